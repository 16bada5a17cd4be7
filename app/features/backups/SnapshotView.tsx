import Button from '@mui/material/Button';
import NativeSelect from '@mui/material/NativeSelect';
import OutlinedInput from '@mui/material/OutlinedInput';
import TextField from '@mui/material/TextField';
import { type ReactNode, useCallback, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { SnapshotEntry } from '../../../protocol/features/backups';
import type { LoadResult } from '../../../protocol/features/backups/preview';
import type { QmkChoice } from '../../../protocol/features/qmk-files';
import type { SaveFormat } from '../../../protocol/formats/layout-file/schema';
import { openInEditor } from '../../connection/open-in-editor';
import { call, run } from '../../connection/store';
import { ProblemAlert } from '../../ui/ProblemAlert';
import { Question } from '../../ui/Question';
import { onFirstClick } from '../../ui/second-click';
import { showToast } from '../../ui/toasts';
import { useTypedText } from '../../ui/use-typed-text';
import type { PaneProps } from '../../workbench/pane';
import styles from './Backups.module.css';
import { Differences } from './Differences';
import { TaskMessage } from './TaskMessage';
import { warnIfCutOff } from './cut-off';
import { saveFile } from './save-file';
import { useAnswer } from './use-answer';
import { unseenNotes, useDoneToast } from './use-done-toast';
import { useQmkQuestion } from './use-qmk-question';
import { useRiskQuestion } from './use-risk-question';
import { useSnapshotTexts } from './use-snapshots';
import { useTask } from './use-task';

interface SnapshotViewProps extends PaneProps {
  readonly entry: SnapshotEntry;
  readonly others: readonly SnapshotEntry[];
}

function NameField({ entry: { id, name = '' } }: Pick<SnapshotViewProps, 'entry'>): ReactNode {
  const { t } = useTranslation('saving');
  const { text, setText, onBlur, onKeyDown } = useTypedText(
    t('history.name'),
    name,
    (typed) => typed.trim() === name || run('history.rename', { id, name: typed }),
  );
  return (
    <div className={styles.heading}>
      <TextField
        {...{ onBlur, onKeyDown }}
        fullWidth
        value={text}
        onChange={({ target }) => setText(target.value)}
        label={t('history.name')}
        placeholder={t('history.nameHint')}
        slotProps={{
          inputLabel: { shrink: true },
          htmlInput: {
            maxLength: 200,
            title: t('history.nameHint'),
            sx: { textOverflow: 'ellipsis' },
          },
        }}
      />
    </div>
  );
}

/** One snapshot on the keyboard picture, how it differs, and what can be done with it. */
export function SnapshotView({ keyboard, entry, others }: SnapshotViewProps): ReactNode {
  const { t } = useTranslation('saving');
  const textsOf = useSnapshotTexts();
  const [task, start] = useTask();
  const [againstId, setAgainstId] = useState('');
  const [isDeleting, setDeleting] = useState(false);
  const [restoreCount, setRestoreCount] = useState(0);
  const [askFirst, riskQuestion] = useRiskQuestion();
  const [askForChoice, qmkQuestion] = useQmkQuestion();
  const tellDone = useDoneToast();
  const { id } = entry;
  const { id: keyboardId, edits, history } = keyboard;
  const against = others.find((other) => other.id === againstId)?.id;
  const answer = useAnswer(
    useCallback(
      async () => ({
        against,
        preview: await call('history.preview', { keyboard: keyboardId, id, against }),
      }),
      [keyboardId, id, against],
    ),
    useMemo(
      () => [edits, history?.revision, restoreCount],
      [edits, history?.revision, restoreCount],
    ),
  );

  const preview = answer.status === 'ready' ? answer.value.preview : undefined;
  const isAgainstKeyboard = answer.status === 'ready' && !(against ?? answer.value.against);

  const restore = (force?: boolean): void =>
    start(async () => {
      const input = { keyboard: keyboardId, id, partial: preview?.refusal !== undefined, force };
      const result = await warnIfCutOff(call('history.restore', input))
        .catch(askFirst(() => restore(true)))
        // Even a restore that failed may have changed the keyboard, so the differences are read
        // again.
        .finally(() => setRestoreCount((count) => count + 1));
      if (result) tellRestored(result);
      return undefined;
    });

  function tellRestored({ changeCount, notes }: LoadResult): void {
    if (changeCount === 0) showToast({ severity: 'info', text: t('nothingToChange') });
    else tellDone(t('history.restored'), unseenNotes(notes, preview?.notes));
  }

  const save = (format?: SaveFormat, choice?: QmkChoice): void =>
    start(async () => {
      const saved = await call('history.export', { id, format, ...choice }).catch(
        askForChoice((answer) => save(format, answer)),
      );
      if (!saved) return undefined;
      const { fileName, text, warnings } = saved;
      const file = await saveFile(fileName, text);
      return file ? { text: t('saved', { replace: { file } }), notes: warnings } : undefined;
    });

  const open = (): void =>
    start(async () => {
      const { fileName, text } = await call('history.export', { id });
      await openInEditor(entry.name ?? fileName, text);
      return undefined;
    });

  return (
    <div className={styles.pane}>
      <div className={styles.bar}>
        <NameField entry={entry} />
        <NativeSelect
          value={against ?? ''}
          input={<OutlinedInput size="small" className={styles.against} />}
          inputProps={{ 'aria-label': t('history.against') }}
          onChange={({ target }) => setAgainstId(target.value)}
        >
          <option value="">{t('history.now')}</option>
          {others.map((other) => (
            <option key={other.id} value={other.id}>
              {Object.values(textsOf(other)).join(' · ')}
            </option>
          ))}
        </NativeSelect>
        <Button onClick={() => setDeleting(true)}>{t('history.delete')}</Button>
        <Button onClick={open}>{t('editor:openCopy')}</Button>
        <Button onClick={() => save()}>{t('history.export')}</Button>
        {keyboard.vial && <Button onClick={() => save('vil')}>{t('history.exportVil')}</Button>}
        <Button onClick={() => save('qmk')}>{t('qmk:export')}</Button>
        <Button
          variant="contained"
          // A restore is offered only while the list shows what it would change on the keyboard.
          disabled={!isAgainstKeyboard || preview?.changes.length === 0}
          onClick={onFirstClick(restore)}
        >
          {preview?.refusal ? t('history.restoreAnyway') : t('history.restore')}
        </Button>
      </div>
      {preview ? (
        <Differences
          keyboard={keyboard}
          preview={preview}
          noneText={isAgainstKeyboard ? t('nothingToChange') : undefined}
        >
          <TaskMessage task={task} />
        </Differences>
      ) : (
        <div className={styles.differences}>
          {answer.status === 'failed' && <ProblemAlert problem={answer.problem} />}
          <TaskMessage task={answer.status === 'waiting' ? { status: 'busy' } : task} />
        </div>
      )}
      {riskQuestion}
      {qmkQuestion}
      {isDeleting && (
        <Question
          text={t('history.deleteQuestion')}
          action={t('history.delete')}
          onConfirm={() => void run('history.delete', { id })}
          onClose={() => setDeleting(false)}
        />
      )}
    </div>
  );
}
