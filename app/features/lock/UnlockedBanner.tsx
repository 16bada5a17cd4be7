import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import LockOpenIcon from 'lucide-react/icons/lock-open';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { run, useConnection } from '../../connection/store';
import { Icon } from '../../ui/Icon';

const BANNER = { flex: 'none', alignItems: 'center', borderRadius: 0, py: 0 };
const BUTTON = { whiteSpace: 'nowrap' };

/** Offers to lock a keyboard again. */
export default function UnlockedBanner({ id }: { id: string }): ReactNode {
  const { t } = useTranslation('lock');
  const name = useConnection(({ hub }) => hub?.keyboards[id]?.name);
  const [isClosed, setClosed] = useState(false);
  if (isClosed) return null;
  const lock = (): void => void run('lock.lock', { keyboard: id });
  const actions = (
    <>
      <Button color="inherit" size="small" sx={BUTTON} onClick={() => setClosed(true)}>
        {t('keepUnlocked')}
      </Button>
      <Button color="inherit" size="small" variant="outlined" sx={BUTTON} onClick={lock}>
        {t('lockAgain')}
      </Button>
    </>
  );
  return (
    <Alert
      role="status"
      severity="info"
      icon={<Icon icon={LockOpenIcon} />}
      sx={BANNER}
      slotProps={{ action: { sx: { gap: 1, pt: 0 } } }}
      action={actions}
    >
      {t('unlocked', { name })}
    </Alert>
  );
}
