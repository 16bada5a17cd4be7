import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import Snackbar from '@mui/material/Snackbar';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useProblemText } from '../i18n/use-problem-text';
import { showToast, useToast } from './toasts';

const NOTE_MS = 5000;

/** The latest message. An error or a warning stays until it is closed. */
export function Toaster(): ReactNode {
  const { t, i18n } = useTranslation();
  const problemText = useProblemText();
  const { toast, serial } = useToast();
  // A note comes as finished text, so it would stay in the language that the user has just left.
  const language = useRef(i18n.language);
  useLayoutEffect(() => {
    const isNote = toast?.severity === 'info' || toast?.severity === 'success';
    if (isNote && language.current !== i18n.language) showToast(undefined);
    language.current = i18n.language;
  }, [toast, i18n.language]);
  if (!toast) return null;
  const close = (): void => showToast(undefined);
  const action = 'action' in toast && toast.action;
  return (
    <Snackbar
      key={serial}
      open
      anchorOrigin={{ vertical: 'bottom', horizontal: 'right' }}
      autoHideDuration={toast.severity === 'error' || toast.severity === 'warning' ? null : NOTE_MS}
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
