import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import TextField from '@mui/material/TextField';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './VersionsDialog.module.css';

interface VersionsDialogProps {
  readonly title: string;
  readonly detail: string;
  /** A macro that cannot be read has no script. */
  readonly versions: readonly { readonly label: string; readonly script: string | undefined }[];
  readonly choices: readonly { readonly label: string; readonly choose: () => void }[];
  readonly onClose: () => void;
}

/** Shows macros side by side, ready to be copied, before one of them is given up. */
export function VersionsDialog(props: VersionsDialogProps): ReactNode {
  const { title, detail, versions, choices, onClose } = props;
  const { t } = useTranslation('macros');
  return (
    <Dialog open fullWidth onClose={onClose}>
      <DialogTitle>{title}</DialogTitle>
      <DialogContent>
        {detail}
        <div className={styles.versions}>
          {versions.map(({ label, script }, at) => (
            <TextField
              key={at}
              multiline
              minRows={3}
              maxRows={10}
              label={label}
              value={script ?? ''}
              placeholder={script === undefined ? t('unreadable') : t('blank')}
              slotProps={{
                inputLabel: { shrink: true },
                htmlInput: { readOnly: true, spellCheck: false },
              }}
            />
          ))}
        </div>
      </DialogContent>
      <DialogActions>
        <Button autoFocus onClick={onClose}>
          {t('common:cancel')}
        </Button>
        {choices.map(({ label, choose }) => (
          <Button key={label} variant="outlined" onClick={() => (onClose(), choose())}>
            {label}
          </Button>
        ))}
      </DialogActions>
    </Dialog>
  );
}
