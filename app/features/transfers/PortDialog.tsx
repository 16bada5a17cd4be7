import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PortQuestion } from './store';
import styles from './Transfers.module.css';

export function PortDialog({ ports, answer }: PortQuestion): ReactNode {
  const { t } = useTranslation('transfers');
  return (
    <Dialog open onClose={() => answer(undefined)}>
      <DialogTitle>{t('whichPort')}</DialogTitle>
      <DialogContent className={styles.ports}>
        <span>{t('whichPortHint')}</span>
        {ports.map(({ id, name }) => (
          <Button key={id} variant="outlined" onClick={() => answer(id)}>
            {name}
          </Button>
        ))}
      </DialogContent>
      <DialogActions>
        <Button onClick={() => answer(undefined)}>{t('common:cancel')}</Button>
      </DialogActions>
    </Dialog>
  );
}
