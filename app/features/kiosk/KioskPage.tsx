import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { DEFAULT_THRESHOLDS } from '../../../protocol/diagnosis/thresholds';
import { useConnection } from '../../connection/store';
import { isLanguage } from '../../i18n/languages';
import { switchLanguage } from '../../i18n/translator';
import { Waiting } from '../../ui/Boundary';
import { Mascot } from '../../ui/Mascot';
import { attempt } from '../../ui/toasts';
import { useKeptFocus } from '../../ui/use-kept-focus';
import { Invitation } from './Invitation';
import { holdSecondsFor, useKeyNavigation } from './key-navigation';
import styles from './Kiosk.module.css';
import { ResultScreen } from './ResultScreen';
import { StaffPage } from './StaffPage';
import { show, useKiosk } from './store';
import { Testing } from './Testing';
import { nextTurn, startedByHand } from './turns';
import { useLockdown } from './use-lockdown';
import { useStation } from './use-station';

const toIdle = (): void => show({ kind: 'idle' });

export default function KioskPage(): ReactNode {
  const { t } = useTranslation('kiosk');
  const { view, devices } = useStation();
  const isLost = useConnection(({ kind }) => kind === 'lost');
  const { screen, waitingIds } = useKiosk();
  const [isUnlocked, setUnlocked] = useState(false);
  const steering = useKeyNavigation(({ status }) => status);
  const holdSeconds = holdSecondsFor(view?.settings.thresholds ?? DEFAULT_THRESHOLDS);
  const staffLock = isUnlocked ? 'staff' : 'pin';
  useLockdown(screen.kind === 'staff' ? staffLock : 'visitor', holdSeconds);
  // On a visitor's screen, a key that chatters would press the button that got the focus.
  useKeptFocus(screen.kind === 'staff');

  const language = view?.settings.language;
  useEffect(() => {
    const wanted = language === 'auto' ? navigator.language.slice(0, 2) : language;
    if (wanted && isLanguage(wanted)) void attempt(() => switchLanguage(wanted));
  }, [language]);

  useEffect(() => {
    if (devices) useKiosk.setState((turns) => nextTurn(turns, devices));
  }, [devices, screen.kind, screen.guest]);
  const next = devices?.guests.find(({ id }) => id === waitingIds?.[0]);

  const start = (): void => show(startedByHand(devices, screen.guest));

  function content(): ReactNode {
    if (!view) return <Waiting />;
    switch (screen.kind) {
      case 'idle':
        return <Invitation onStart={start} />;
      case 'staff':
        return (
          <StaffPage
            view={view}
            plugged={devices?.plugged ?? []}
            isUnlocked={isUnlocked}
            onUnlocked={setUnlocked}
            onLeave={toIdle}
          />
        );
      case 'outcome':
        return (
          <ResultScreen
            test={screen.report}
            view={view}
            onChange={(report) => show({ ...screen, report })}
            onAgain={start}
            onDone={toIdle}
          />
        );
      case 'testing':
        return (
          <Testing key={screen.uuid} visit={screen} settings={view.settings} devices={devices} />
        );
    }
  }

  return (
    <div className={styles.kiosk} data-steering={steering}>
      <header className={styles.header}>
        <Mascot size={32} />
        <b>{view?.settings.shopName || 'Keywright'}</b>
        {isLost && <Alert severity="warning">{t('reconnecting')}</Alert>}
        {next && screen.kind !== 'staff' && (
          <small role="status" className={styles.next}>
            {t('next', { name: next.name })}
          </small>
        )}
        {screen.kind !== 'staff' && !isLost && (
          <small aria-live="polite" className={styles.steering}>
            {t(`steering.${steering}`, { seconds: holdSeconds })}
          </small>
        )}
        {screen.kind === 'idle' && (
          <Button color="inherit" onClick={() => show({ kind: 'staff' })}>
            {t('staff')}
          </Button>
        )}
        {screen.kind === 'staff' && (
          <Button variant="outlined" onClick={toIdle}>
            {t('leave')}
          </Button>
        )}
      </header>
      <main className={styles.main}>{content()}</main>
    </div>
  );
}
