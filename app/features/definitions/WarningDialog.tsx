import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import { type ReactNode, useEffect, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';

const DISMISSED_KEY = 'keywright-design-warning-dismissed';
const VIEWS_KEY = 'keywright-design-warning-views';
const MAX_EARLIER_VIEWS = 4;

const views = (): number => Number(localStorage.getItem(VIEWS_KEY)) || 0;

function isDue(): boolean {
  try {
    return sessionStorage.getItem(DISMISSED_KEY) === null && views() <= MAX_EARLIER_VIEWS;
  } catch {
    return true;
  }
}

function countView(): void {
  try {
    sessionStorage.setItem(DISMISSED_KEY, '1');
    localStorage.setItem(VIEWS_KEY, String(views() + 1));
  } catch {
    // Without storage the warning comes again, which harms nothing.
  }
}

/** The warning is shown once in each browser session, for the first five sessions. */
export function WarningDialog(): ReactNode {
  const { t } = useTranslation('design');
  const id = useId();
  const [isOpen, setOpen] = useState(false);
  useEffect(() => setOpen(isDue()), []);
  if (!isOpen) return null;
  const dismiss = (): void => {
    countView();
    setOpen(false);
  };
  return (
    <Dialog open onClose={dismiss} aria-labelledby={id} aria-describedby={`${id}-text`}>
      <DialogTitle id={id}>{t('warning.title')}</DialogTitle>
      <DialogContent id={`${id}-text`}>{t('warning.text')}</DialogContent>
      <DialogActions>
        <Button autoFocus variant="contained" onClick={dismiss}>
          {t('warning.dismiss')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
