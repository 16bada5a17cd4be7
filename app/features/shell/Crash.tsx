import Button from '@mui/material/Button';
import { isRouteErrorResponse } from '@remix-run/react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { messageOf } from '../../../protocol/problem';
import { Message } from '../../ui/Message';

export function Crash({ error }: { error: unknown }): ReactNode {
  const { t } = useTranslation('shell');
  return (
    <div role="alertdialog" aria-label={t('crash.title')}>
      <Message title={t('crash.title')} mood="puzzled">
        <p>{t('crash.advice')}</p>
        <pre>
          {isRouteErrorResponse(error) ? `${error.status} ${error.statusText}` : messageOf(error)}
        </pre>
        <Button variant="contained" href="/">
          {t('reload')}
        </Button>
      </Message>
    </div>
  );
}
