import Button from '@mui/material/Button';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { run } from '../../connection/store';
import { Row } from '../../ui/Rows';
import { showToast } from '../../ui/toasts';
import type { PaneProps } from '../../workbench/pane';
import styles from './Menus.module.css';

export function Clock({ keyboard }: PaneProps): ReactNode {
  const { t, i18n } = useTranslation('menus');
  const [now, setNow] = useState(() => new Date());
  useEffect(() => {
    const timer = setTimeout(() => setNow(new Date()), 1000 - (Date.now() % 1000));
    return () => clearTimeout(timer);
  }, [now]);

  async function sync(): Promise<void> {
    // The offset is read at the click, because daylight saving may have begun since the page was
    // opened.
    const utcOffsetMinutes = -Math.round(new Date().getTimezoneOffset());
    if (await run('menus.syncTime', { keyboard: keyboard.id, utcOffsetMinutes })) {
      showToast({ severity: 'success', text: t('timeSynced') });
    }
  }

  const date = now.toLocaleDateString(i18n.language, { dateStyle: 'full' });
  return (
    <Row label={t('computerTime')} hint={date}>
      {() => (
        <>
          <span role="timer" className={styles.clock}>
            {now.toLocaleTimeString(i18n.language)}
          </span>
          <Button variant="contained" onClick={() => void sync()}>
            {t('timeSync')}
          </Button>
        </>
      )}
    </Row>
  );
}
