import Button from '@mui/material/Button';
import { type ReactNode, useEffect, useLayoutEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Mascot } from '../../ui/Mascot';
import { onKeyEvent } from '../tester/key-events';
import { isPressKey, isNavigationKey, stopNavigating, useKeyNavigation } from './key-navigation';
import styles from './Kiosk.module.css';
import { isFiringByItself } from './use-idle';
import { useUpdate } from './use-lockdown';

export function Invitation({ onStart }: { onStart: () => void }): ReactNode {
  const { t } = useTranslation('kiosk');
  useUpdate();
  useEffect(stopNavigating, []);
  const pressed = useRef<string>();
  // From the moment that the invitation shows, so that no first key press is missed.
  useLayoutEffect(
    () =>
      onKeyEvent((event) => {
        const isNavigating = useKeyNavigation.getState().status !== 'off';
        if (event.type === 'keydown' && isFiringByItself(event)) return;
        if (event.repeat || (isNavigating && isNavigationKey(event))) return;
        // Holding Enter or Space turns on navigation by keys, so these two start the test only when
        // they are released.
        if (event.type === 'keydown' && isPressKey(event)) pressed.current = event.key;
        else if (event.type === 'keydown' || event.key === pressed.current) onStart();
      }),
    [onStart],
  );
  return (
    <div className={styles.centre}>
      <Mascot size={140} />
      <h1 className={styles.huge}>{t('invite')}</h1>
      <p>{t('inviteHow')}</p>
      <Button variant="contained" onClick={onStart}>
        {t('start')}
      </Button>
      <small>{t('promise')}</small>
    </div>
  );
}
