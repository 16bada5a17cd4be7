import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import { type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { hubProblems } from '../../../protocol/contract/problems';
import { lockProblems } from '../../../protocol/firmware/problems';
import { linkProblems } from '../../../protocol/link/problems';
import { KeywrightError } from '../../../protocol/problem';
import { call, useConnection } from '../../connection/store';
import { settleUnlockRequests } from '../../connection/unlock-requests';
import styles from './Lock.module.css';
import UnlockKeys from './UnlockKeys';

/** Asks before an unlock, and shows it to its end. From the start on, it needs no key press. */
export default function UnlockDialog({ id }: { id: string }): ReactNode {
  const { t } = useTranslation('lock');
  const [titleId, warningId] = [useId(), useId()];
  const keyboard = useConnection(({ hub }) => hub?.keyboards[id]);
  const isLost = useConnection(({ kind, hub }) => kind === 'lost' || !hub);
  const status = keyboard?.lock?.status;
  const isUnlocking = status === 'unlocking';
  const [step, setStep] = useState<'asking' | 'starting' | 'started'>('asking');
  const isAsking = step === 'asking' && !isUnlocking;

  const isGone = !keyboard;
  const problem = keyboard?.status === 'ready' || isUnlocking ? undefined : keyboard?.problem;
  useEffect(() => {
    const fail = (error: unknown): void => settleUnlockRequests(id, error);
    if (isLost) fail(hubProblems.error('disconnected'));
    else if (isGone) fail(linkProblems.error('unplugged'));
    else if (problem) fail(new KeywrightError(problem));
    else if (status === 'unlocked' || status === 'none') settleUnlockRequests(id);
    else if (status === 'locked' && step === 'started') fail(lockProblems.error('unlock-failed'));
  }, [id, isLost, isGone, problem, status, step]);

  function start(): void {
    setStep('starting');
    call('lock.unlock', { keyboard: id }).then(
      () => setStep('started'),
      (error: unknown) => settleUnlockRequests(id, error),
    );
  }

  function decline(): void {
    if (isAsking) settleUnlockRequests(id, lockProblems.error('unlock-declined'));
  }

  if (!keyboard) return null;
  return (
    <Dialog open fullWidth aria-labelledby={titleId} aria-describedby={warningId} onClose={decline}>
      <DialogTitle id={titleId}>
        {t(isAsking ? 'ask' : 'unlocking', { name: keyboard.name })}
      </DialogTitle>
      <DialogContent className={styles.content}>
        {isAsking && <p>{t('why')}</p>}
        <Alert id={warningId} role="note" severity={isAsking ? 'warning' : 'info'} sx={{ py: 0 }}>
          {isAsking ? t('warning') : t('meanwhile')}
        </Alert>
        <UnlockKeys keyboard={keyboard} />
      </DialogContent>
      {isAsking && (
        <DialogActions>
          <Button autoFocus onClick={decline}>
            {t('notNow')}
          </Button>
          <StartButton onStart={start} />
        </DialogActions>
      )}
    </Dialog>
  );
}

/**
 * Enter acts when it is released. Once the unlock has begun, the keyboard would never report that
 * release, and the computer would repeat the key.
 */
function StartButton({ onStart }: { onStart: () => void }): ReactNode {
  const { t } = useTranslation('lock');
  const isEnterDown = useRef(false);
  return (
    <Button
      variant="contained"
      onClick={onStart}
      onBlur={() => (isEnterDown.current = false)}
      onKeyDown={(event) => {
        if (event.key !== 'Enter') return;
        event.preventDefault();
        isEnterDown.current = true;
      }}
      onKeyUp={({ key }) => key === 'Enter' && isEnterDown.current && onStart()}
    >
      {t('start')}
    </Button>
  );
}
