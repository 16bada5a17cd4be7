import Button from '@mui/material/Button';
import { Link } from '@remix-run/react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Message } from '../ui/Message';

export function NotFound(): ReactNode {
  const { t } = useTranslation('shell');
  return (
    <Message title={t('notFound')} mood="puzzled">
      <Button component={Link} to="/" variant="contained">
        {t('configure')}
      </Button>
    </Message>
  );
}
