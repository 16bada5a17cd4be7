import Button from '@mui/material/Button';
import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Mascot } from '../../ui/Mascot';
import { onKeyEvent } from '../tester/key-events';
import styles from './Kiosk.module.css';
import { useUpdate } from './use-lockdown';

export function Invitation({ onStart }: { onStart: () => void }): ReactNode {
  const { t } = useTranslation('kiosk');
  useUpdate();
  useEffect(
    () => onKeyEvent(({ type, repeat }) => type === 'keydown' && !repeat && onStart()),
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
