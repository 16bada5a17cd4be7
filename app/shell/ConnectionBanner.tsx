import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { VERSION } from '../../protocol/contract/version';
import { hasWebHid, startPageHub } from '../connection/manager';
import { useConnection } from '../connection/store';
import { useSite } from '../settings/site';

const SQUARE = { borderRadius: 0, py: 0.25 };

/** Says when the daemon is gone, or is of another version than this page. */
export function ConnectionBanner(): ReactNode {
  const { t } = useTranslation('shell');
  const { mode } = useSite();
  const isLost = useConnection(({ kind }) => kind === 'lost');
  const daemonVersion = useConnection(({ hub }) => hub?.version ?? VERSION);

  if (isLost) {
    const offer = mode !== 'kiosk' && hasWebHid() && (
      <Button color="inherit" variant="outlined" onClick={() => void startPageHub()}>
        {t('useWebHid')}
      </Button>
    );
    return (
      <Alert severity="warning" sx={SQUARE} action={offer}>
        {t('daemonLost')}
      </Alert>
    );
  }
  if (daemonVersion === VERSION) return null;
  const reload = (
    <Button color="inherit" variant="outlined" onClick={() => location.reload()}>
      {t('reload')}
    </Button>
  );
  return (
    <Alert severity="warning" sx={SQUARE} action={reload}>
      {t('otherVersion', { page: VERSION, daemon: daemonVersion })}
    </Alert>
  );
}
