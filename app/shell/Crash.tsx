import Button from '@mui/material/Button';
import { isRouteErrorResponse } from '@remix-run/react';
import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { messageOf } from '../../protocol/problem';
import { useReporting } from '../features/errors/use-reporting';
import { Message } from '../ui/Message';
import { logFault } from '../ui/page-faults';
import styles from './Crash.module.css';

const focus = (element: HTMLElement | null): void => element?.focus();

/** Takes the place of the whole app. Its buttons load a new page, which has none of this one's state. */
export function Crash({ error }: { error: unknown }): ReactNode {
  const { t } = useTranslation('shell');
  const text = isRouteErrorResponse(error)
    ? `${error.status} ${error.statusText}`
    : messageOf(error);
  useReporting();
  useEffect(() => logFault(error instanceof Error ? error : text), [error, text]);
  return (
    <div role="alertdialog" aria-modal aria-label={t('crash.title')} className={styles.crash}>
      <Message title={t('crash.title')} mood="puzzled">
        <p>{t('crash.advice')}</p>
        <pre>{text}</pre>
        <Button ref={focus} variant="contained" href="/">
          {t('reload')}
        </Button>
        <Button href="/errors">{t('errors:show')}</Button>
      </Message>
    </div>
  );
}
