import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import TextField from '@mui/material/TextField';
import { type FormEvent, type ReactNode, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { drawQmkLayout } from '../../../protocol/definitions/from-qmk';
import type { QmkChoice } from '../../../protocol/features/qmk-files';
import { layoutOf, type QmkKeyboard, shortLayoutName } from '../../../protocol/formats/qmk/data';
import type { Problem } from '../../../protocol/problem';
import { call } from '../../connection/store';
import { ProblemAlert } from '../../ui/ProblemAlert';
import { Preview } from '../definitions/Preview';
import { useCall } from '../definitions/use-call';

interface QmkQuestionProps {
  /** It says what is to be chosen, and from what. */
  readonly problem: Problem;
  readonly onChoose: (choice: QmkChoice) => unknown;
  readonly onClose: () => void;
}

const SELECT = { select: { native: true }, inputLabel: { shrink: true } };

/** Asks which of QMK's keyboards, or which of its layouts, a keymap is to be written for. */
export default function QmkQuestion({ problem, onChoose, onClose }: QmkQuestionProps): ReactNode {
  const { t } = useTranslation('qmk');
  const { name, folder, choices: list } = problem.params;
  const choices = list === undefined ? [] : String(list).split(', ');
  const [answer, setAnswer] = useState(choices[0] ?? '');
  const kind = folder !== undefined ? 'layout' : choices[0] ? 'keyboard' : 'name';
  const shownFolder = { layout: String(folder), keyboard: answer, name: '' }[kind];
  const { value: keyboard, problem: failure } = useCall(shownFolder, async () =>
    shownFolder ? call('qmk.keyboard', { name: shownFolder }) : undefined,
  );

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (!answer.trim()) return;
    onClose();
    onChoose(
      kind === 'layout' ? { qmkKeyboard: shownFolder, qmkLayout: answer } : { qmkKeyboard: answer },
    );
  }

  function labelOf(choice: string): string {
    const total = keyboard?.layouts.find((each) => each.name === choice)?.keys.length;
    if (kind !== 'layout' || !total) return choice;
    return t('finding:layoutChoice', { name: shortLayoutName(choice), total });
  }

  return (
    <Dialog open fullWidth onClose={onClose}>
      <form onSubmit={submit} style={{ display: 'contents' }}>
        <DialogTitle>{t(`ask.${kind}.title`)}</DialogTitle>
        <DialogContent sx={{ display: 'grid', gap: 2, gridTemplateColumns: 'minmax(0, 1fr)' }}>
          <span>{t(`ask.${kind}.detail`, { replace: { name } })}</span>
          <TextField
            autoFocus
            select={kind !== 'name'}
            label={t(`ask.${kind}.label`)}
            placeholder="crkbd/rev1"
            helperText={kind === 'keyboard' && (keyboard ? fullName(keyboard) : ' ')}
            value={answer}
            onChange={({ target }) => setAnswer(target.value)}
            slotProps={{ ...SELECT, htmlInput: { maxLength: 200, spellCheck: false } }}
          >
            {choices.map((choice) => (
              <option key={choice} value={choice}>
                {labelOf(choice)}
              </option>
            ))}
          </TextField>
          {failure && <ProblemAlert problem={failure} />}
          {kind !== 'name' && !failure && <Picture keyboard={keyboard} layoutName={answer} />}
        </DialogContent>
        <DialogActions>
          <Button onClick={onClose}>{t('common:cancel')}</Button>
          <Button
            type="submit"
            variant="contained"
            disabled={!answer.trim()}
            // The second click of a double click may land on the next question.
            onClick={(event) => event.detail > 1 && event.preventDefault()}
          >
            {t('ask.take')}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}

const fullName = ({ name, manufacturer }: QmkKeyboard): string =>
  [name, manufacturer].filter(Boolean).join(' · ');

/** It keeps its room while the next keyboard is fetched, so that the buttons stay in place. */
function Picture(props: { keyboard?: QmkKeyboard; layoutName: string }): ReactNode {
  const { keyboard, layoutName } = props;
  const { t } = useTranslation('finding');
  const layouts = useMemo(() => {
    const named = keyboard?.layouts.find(({ name }) => name === layoutName);
    return keyboard && drawQmkLayout(keyboard, named ?? layoutOf(keyboard));
  }, [keyboard, layoutName]);
  return (
    <div style={{ height: 200 }}>
      {layouts && <Preview layouts={layouts} label={t('picture', { name: keyboard?.name })} />}
    </div>
  );
}
