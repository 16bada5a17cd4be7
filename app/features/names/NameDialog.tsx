import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import TextField from '@mui/material/TextField';
import { type FormEvent, type ReactNode, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type NameKind, readName } from '../../../protocol/layout/names';
import { type Problem, toProblem } from '../../../protocol/problem';
import { call } from '../../connection/store';
import { useProblemText } from '../../i18n/use-problem-text';
import type { PaneProps } from '../../workbench/pane';

interface NameDialogProps extends PaneProps {
  readonly kind: NameKind;
  readonly index: number;
  readonly onClose: () => void;
}

export default function NameDialog({ keyboard, kind, index, onClose }: NameDialogProps): ReactNode {
  const { t } = useTranslation('names');
  const problemText = useProblemText();
  const held = keyboard.names?.[kind][index] ?? '';
  const [text, setText] = useState(held);
  const [problem, setProblem] = useState<Problem>();
  const isSaving = useRef(false);

  async function save(name: string): Promise<void> {
    if (isSaving.current) return;
    isSaving.current = true;
    try {
      await call('names.set', { keyboard: keyboard.id, kind, index, name: readName(name, kind) });
      onClose();
    } catch (error) {
      isSaving.current = false;
      setProblem(toProblem(error));
    }
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    void save(text);
  }

  return (
    // The second half of a double click lands beside the dialog that the first has opened.
    <Dialog
      open
      fullWidth
      maxWidth="xs"
      onClose={(event: { detail?: number }) => (event.detail ?? 0) < 2 && onClose()}
    >
      <form onSubmit={submit}>
        <DialogTitle>{t(`title.${kind}`, { index })}</DialogTitle>
        <DialogContent>
          <TextField
            autoFocus
            fullWidth
            margin="dense"
            autoComplete="off"
            label={t('label')}
            value={text}
            error={problem !== undefined}
            helperText={problem ? problemText(problem) : t(`hint.${kind}`)}
            slotProps={{ formHelperText: { 'aria-live': 'polite' } }}
            onFocus={({ target }) => target.select()}
            // Enter may still be down from the menu item or the button that opened this.
            onKeyDown={(event) => event.key === 'Enter' && event.repeat && event.preventDefault()}
            onChange={({ target }) => (setText(target.value), setProblem(undefined))}
          />
        </DialogContent>
        <DialogActions>
          {held && (
            <Button sx={{ mr: 'auto' }} onClick={() => void save('')}>
              {t('remove')}
            </Button>
          )}
          <Button onClick={onClose}>{t('common:cancel')}</Button>
          <Button type="submit" variant="contained">
            {t('save')}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
