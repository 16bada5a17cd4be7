import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import FileIcon from 'lucide-react/icons/file';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { FileState } from '../../../protocol/features/editor/open-file';
import type { QmkChoice } from '../../../protocol/features/qmk-files';
import { isRiskyKey } from '../../../protocol/layout/share/is-risk';
import { hasCode } from '../../../protocol/problem';
import { call, leaveKeyboard, run, selectKeyboard } from '../../connection/store';
import { useProblemText } from '../../i18n/use-problem-text';
import { FileChooser } from '../../ui/FileChooser';
import { Icon } from '../../ui/Icon';
import { Question } from '../../ui/Question';
import { readTextFile } from '../../ui/read-file';
import { onFirstClick } from '../../ui/second-click';
import { attempt } from '../../ui/toasts';
import type { PaneProps } from '../../workbench/pane';
import { saveLayoutFile } from '../backups/save-layout';
import { Notes } from '../backups/TaskMessage';
import { useDoneToast } from '../backups/use-done-toast';
import { useQmkQuestion } from '../backups/use-qmk-question';
import { draftsFor, dropDraft } from '../macros/drafts';
import { RiskyKeys } from '../share/RiskyKeys';
import styles from './Editor.module.css';
import { SendButton } from './SendButton';

const SQUARE = { borderRadius: 0, py: 0, flex: 'none' };

/** Says that the editor shows a file and no keyboard, and offers what can be done with it. */
export default function FileBar({ keyboard, file }: PaneProps & { file: FileState }): ReactNode {
  const { t } = useTranslation('editor');
  const problemText = useProblemText();
  const tellDone = useDoneToast();
  const [isClosing, setClosing] = useState(false);
  const [askForChoice, qmkQuestion] = useQmkQuestion();
  const { name, format, isUnsaved, problem, shape } = file;
  const notes = file.notes.filter((note) => !isRiskyKey(note));
  const target = { keyboard: keyboard.id };

  async function save(choice?: QmkChoice): Promise<void> {
    const input = { ...target, format };
    const saved = await call('layout.save', { ...input, ...choice }).catch(
      askForChoice((answer) => attempt(() => save(answer))),
    );
    if (!saved) return;
    const savedAs = await saveLayoutFile(keyboard, input, saved);
    if (savedAs) tellDone(t('saving:saved', { replace: { file: savedAs } }), saved.warnings);
  }

  async function close(): Promise<void> {
    if (draftsFor(keyboard).length > 0) return setClosing(true);
    try {
      await call('files.close', target);
      leaveKeyboard(keyboard.id);
    } catch (error) {
      if (!hasCode(error, 'file-unsaved')) throw error;
      setClosing(true);
    }
  }

  async function closeWithoutSaving(): Promise<void> {
    if (!(await run('files.close', { ...target, force: true }))) return;
    // A closed file does not come back, so its macro edits would wait for it for ever.
    draftsFor(keyboard).forEach(dropDraft);
    leaveKeyboard(keyboard.id);
  }

  async function takeDefinition(chosen: File): Promise<void> {
    const text = await readTextFile(chosen);
    await call('files.useDefinition', { ...target, fileName: chosen.name, text });
    selectKeyboard(keyboard.id);
  }

  const definitionButton = (
    <FileChooser onFiles={([chosen]) => void attempt(() => takeDefinition(chosen))}>
      {(choose) => (
        <Button color="inherit" sx={{ whiteSpace: 'nowrap' }} onClick={choose}>
          {t('chooseDefinition')}
        </Button>
      )}
    </FileChooser>
  );

  return (
    <section aria-label={t('title')} className={styles.file}>
      <div className={styles.bar}>
        <div className={styles.about}>
          <Icon icon={FileIcon} />
          <strong className={styles.name} title={name}>
            {name}
          </strong>
          <span role="status" className={styles.state} data-unsaved={isUnsaved}>
            {isUnsaved ? t('unsaved') : t('nothingUnsaved')}
          </span>
          <span className={styles.hint}>{t('isFile')}</span>
        </div>
        <div className={styles.actions}>
          <Button
            variant={isUnsaved ? 'contained' : 'outlined'}
            onClick={onFirstClick(() => attempt(save))}
          >
            {t('save')}
          </Button>
          <SendButton keyboard={keyboard} name={name} />
          <Button onClick={onFirstClick(() => attempt(close))}>{t('close')}</Button>
        </div>
      </div>
      {shape === 'grid' && (
        <Alert severity="info" sx={SQUARE} action={definitionButton}>
          {t('isGrid')}
        </Alert>
      )}
      {problem && (
        <Alert severity="warning" sx={SQUARE}>
          {problemText(problem)}
        </Alert>
      )}
      <RiskyKeys isBanner notes={file.notes} />
      {notes[0] && (
        <details className={styles.notes} open={notes.length === 1}>
          <summary>{t('notes', { total: notes.length })}</summary>
          <Notes notes={notes} />
          {shape !== 'grid' && definitionButton}
        </details>
      )}
      {isClosing && (
        <Question
          text={t('closeQuestion', { replace: { file: name } })}
          detail={t('closeDetail')}
          action={t('discard')}
          onConfirm={() => void closeWithoutSaving()}
          onClose={() => setClosing(false)}
        />
      )}
      {qmkQuestion}
    </section>
  );
}
