import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import Snackbar from '@mui/material/Snackbar';
import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useProblemText } from '../i18n/use-problem-text';
import { closeToast, isNote, useToast } from './toasts';

const NOTE_MS = 5000;
/** A tall dialog has its buttons in the toast's usual corner. */
const BESIDE_DIALOG = {
  'body:has(> .MuiDialog-root) &': {
    justifyContent: 'flex-start',
    left: { sm: 24 },
    right: { sm: 'auto' },
  },
};

/** Shows the latest message. */
export function Toaster(): ReactNode {
  const { t, i18n } = useTranslation();
  const problemText = useProblemText();
  const { toast, serial } = useToast();
  // A note comes as finished text, so it would stay in the language that the user has just left.
  useEffect(() => () => closeToast(isNote), [i18n.language]);
  if (!toast) return null;
  const close = (): void => closeToast();
  const action = 'action' in toast && toast.action;
  return (
    <Snackbar
      key={serial}
      open
      anchorOrigin={{ vertical: 'bottom', horizontal: 'right' }}
      sx={BESIDE_DIALOG}
      autoHideDuration={isNote(toast) ? NOTE_MS : null}
      onClose={(_, reason) => reason !== 'clickaway' && close()}
    >
      <Alert
        severity={toast.severity}
        closeText={t('close')}
        onClose={close}
        sx={{ maxWidth: 560 }}
      >
        {toast.severity === 'error' ? problemText(toast.problem) : toast.text}
        {action && (
          <Button
            color="inherit"
            size="small"
            variant="outlined"
            sx={{ ml: 1.5 }}
            onClick={() => (close(), action.act())}
          >
            {action.label}
          </Button>
        )}
      </Alert>
    </Snackbar>
  );
}
