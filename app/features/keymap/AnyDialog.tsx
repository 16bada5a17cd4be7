import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import { type ReactNode, useId } from 'react';
import { useController, useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { KeycodeInput, readKeycode } from '../../keycodes/KeycodeInput';
import type { Keycodes } from '../../keycodes/use-keycodes';
import { dropSecondClick } from '../../ui/second-click';

interface AnyDialogProps {
  readonly keycodes: Keycodes;
  readonly current?: number;
  readonly onConfirm: (value: number) => void;
  readonly onClose: () => void;
}

export default function AnyDialog({
  keycodes,
  current,
  onConfirm,
  onClose,
}: AnyDialogProps): ReactNode {
  const { t } = useTranslation('keymap');
  const titleId = useId();
  const { control, handleSubmit } = useForm({
    defaultValues: { text: current === undefined ? '' : keycodes.describe(current).code },
  });
  const { field } = useController({ control, name: 'text' });
  const { value } = readKeycode(keycodes, field.value);
  const submit = handleSubmit(() => {
    if (value === undefined) return;
    onConfirm(value);
    onClose();
  });
  return (
    <Dialog
      open
      fullWidth
      onClose={onClose}
      aria-labelledby={titleId}
      onClickCapture={dropSecondClick}
    >
      <form onSubmit={(event) => void submit(event)}>
        <DialogTitle id={titleId}>{t('anyPrompt')}</DialogTitle>
        {/* Room for the suggestions, which would otherwise cover the buttons. */}
        <DialogContent sx={{ minHeight: 250 }}>
          <KeycodeInput
            autoFocus
            keycodes={keycodes}
            labelId={titleId}
            text={field.value}
            showsProblem={field.value.trim() !== ''}
            onText={field.onChange}
          />
        </DialogContent>
        <DialogActions>
          <Button onClick={onClose}>{t('common:cancel')}</Button>
          <Button type="submit" variant="contained" disabled={value === undefined}>
            {t('common:confirm')}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
