import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { visitorsDaemonOrigin } from '../connection/daemon';
import { startPageHub } from '../connection/manager';
import { OpenFiles } from '../features/editor/OpenFiles';
import { useSite } from '../settings/site';
import { Message } from '../ui/Message';

/** For a browser without WebHID that finds no daemon either. */
export function NoDetection(): ReactNode {
  const { t } = useTranslation('shell');
  const isHosted = useSite().mode === 'hosted';
  const localPage = isHosted ? visitorsDaemonOrigin() : undefined;
  return (
    <Message title={t('noDetection.title')} mood="puzzled">
      <p>{t('noDetection.advice')}</p>
      <pre>{isHosted ? `keywright --allow-origin ${location.origin}` : 'keywright'}</pre>
      {localPage && <p>{t('noDetection.localHint')}</p>}
      <div style={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'center', gap: 12 }}>
        {localPage && (
          <Button variant="contained" href={localPage}>
            {t('noDetection.openLocal')}
          </Button>
        )}
        <Button variant="outlined" onClick={() => void startPageHub()}>
          {t('noDetection.tryDemo')}
        </Button>
      </div>
      <OpenFiles />
    </Message>
  );
}
