import Button from '@mui/material/Button';
import CircularProgress from '@mui/material/CircularProgress';
import { Link } from '@remix-run/react';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { authorizeDevice } from '../../connection/authorize';
import { useConnection } from '../../connection/store';
import { Message } from '../../ui/Message';
import { DemoPicker } from '../demo/DemoPicker';
import { OpenFiles } from '../editor/OpenFiles';

const HINT_AFTER_MS = 3000;

/** Shown until a keyboard can be edited. `isConnecting` says that one was found. */
export function Loader({ isConnecting }: { isConnecting: boolean }): ReactNode {
  const { t } = useTranslation('devices');
  const kind = useConnection((state) => state.kind);
  const hasHub = useConnection(({ hub }) => hub !== undefined);
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), HINT_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);

  if (kind === 'lost') {
    return (
      <Message title={t('waitingForDaemon')} mood="asleep">
        <p>{t('startDaemon')}</p>
        <pre>keywright</pre>
        <OpenFiles />
      </Message>
    );
  }
  const title = isConnecting ? t('common:loading') : t('searching');
  return (
    <Message title={title} isBusy>
      <CircularProgress aria-label={title} size={24} />
      {hasHub && !isConnecting && <p>{t(`plugIn.${kind}`)}</p>}
      {kind === 'webhid' && (isSlow || !isConnecting) && (
        <Button variant="contained" onClick={() => void authorizeDevice()}>
          {t('authorizeDevice')}
        </Button>
      )}
      {hasHub && !isConnecting && <OpenFiles />}
      {hasHub && !isConnecting && <DemoPicker />}
      {hasHub && !isConnecting && <Link to="/boot">{t('transfers:stuck')}</Link>}
    </Message>
  );
}
