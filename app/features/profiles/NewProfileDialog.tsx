import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import TextField from '@mui/material/TextField';
import { type FormEvent, type ReactNode, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ProfileEntry } from '../../../protocol/features/backups/history/stored-profiles';
import { isSameName } from '../../../protocol/typed-name';
import type { Saved } from '../../../protocol/features/profiles/save';
import { type Problem, toProblem } from '../../../protocol/problem';
import { call } from '../../connection/store';
import { useProblemText } from '../../i18n/use-problem-text';
import type { PaneProps } from '../../workbench/pane';
import styles from './Profiles.module.css';

interface NewProfileProps extends PaneProps {
  readonly own: readonly ProfileEntry[];
  readonly onSaved: (saved: Saved) => void;
  readonly onReplace: (name: string) => void;
  readonly onClose: () => void;
}

export function NewProfileDialog(props: NewProfileProps): ReactNode {
  const { keyboard, own, onSaved, onReplace, onClose } = props;
  const { t } = useTranslation('profiles');
  const problemText = useProblemText();
  const [name, setName] = useState('');
  const [problem, setProblem] = useState<Problem>();
  const isSaving = useRef(false);
  // The profile that is being saved shows up in the list before the answer comes.
  const namesake = isSaving.current ? undefined : own.find((each) => isSameName(each.name, name));

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (isSaving.current) return;
    isSaving.current = true;
    try {
      if (namesake) onReplace(namesake.name);
      else onSaved(await call('profiles.save', { keyboard: keyboard.id, name }));
      onClose();
    } catch (error) {
      isSaving.current = false;
      setProblem(toProblem(error));
    }
  }

  const hint = namesake ? t('replaces', { replace: { name: namesake.name } }) : t('nameHint');
  return (
    <Dialog open fullWidth maxWidth="xs" onClose={onClose}>
      <form onSubmit={(event) => void submit(event)}>
        <DialogTitle>{t('newTitle')}</DialogTitle>
        <DialogContent>
          <p className={styles.intro}>{t('newIntro')}</p>
          <TextField
            autoFocus
            fullWidth
            autoComplete="off"
            label={t('name')}
            value={name}
            error={problem !== undefined}
            helperText={problem ? problemText(problem) : hint}
            slotProps={{ htmlInput: { maxLength: 200 }, formHelperText: { 'aria-live': 'polite' } }}
            onChange={({ target }) => (setName(target.value), setProblem(undefined))}
          />
        </DialogContent>
        <DialogActions>
          <Button onClick={onClose}>{t('common:cancel')}</Button>
          <Button type="submit" variant="contained">
            {namesake ? t('replace') : t('save')}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
