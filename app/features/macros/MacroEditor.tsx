import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import Tab from '@mui/material/Tab';
import Tabs from '@mui/material/Tabs';
import { lazy, type ReactNode, Suspense, useEffect, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { macroProblems } from '../../../protocol/features/macros/problems';
import type { Macro, MacroState } from '../../../protocol/features/macros/state';
import { decodeKeycode } from '../../../protocol/keycodes';
import { type MacroFormat, printScript, type Step, warningsOf } from '../../../protocol/macros';
import { lastingId } from '../../connection/lasting-id';
import { useProblemText } from '../../i18n/use-problem-text';
import { useHost } from '../../keycodes/host-layout';
import { useKeycodes } from '../../keycodes/use-keycodes';
import { ProblemAlert } from '../../ui/ProblemAlert';
import type { PaneProps } from '../../workbench/pane';
import { askName } from '../names/Naming';
import { BufferBar } from './BufferBar';
import { readContent } from './draft-script';
import {
  changeSession,
  type Content,
  type EditSession,
  dropDraft,
  editDraft,
  type Slot,
  stepDraft,
  useEditSession,
} from './drafts';
import styles from './Macros.module.css';
import { PrivateSwitch } from './PrivateSwitch';
import { RecorderControls } from './RecorderControls';
import { ScriptHelp } from './ScriptHelp';
import { SetAsideOffer } from './SetAsideOffer';
import { StepList } from './StepList';
import { TryIt } from './TryIt';
import { useSave } from './use-save';
import { useShortcuts } from './use-shortcuts';
import { VersionsDialog } from './VersionsDialog';

const ScriptEditor = lazy(() => import('./ScriptEditor'));

interface MacroEditorProps extends PaneProps {
  readonly format: MacroFormat;
  readonly state: MacroState;
  readonly index: number;
  /**
   * The saved macro. Like a draft, its script shows text as the computer's keyboard layout types
   * it.
   */
  readonly macro: Macro;
  readonly isRecording: boolean;
  readonly onRecording: (isRecording: boolean) => void;
}

/** The script editor has an undo of its own, so here a run of typing is one step. */
const TYPING = Symbol('typing');
const TAB = { minHeight: 36, minWidth: 0, px: 1.5, py: 0 };

const isOnAKey = ({ keymap = [], numbering }: PaneProps['keyboard'], index: number): boolean =>
  keymap.flat().some((value) => {
    const parts = decodeKeycode(value ?? 0, numbering);
    return parts.kind === 'macro' && parts.index === index;
  });

export function MacroEditor(props: MacroEditorProps): ReactNode {
  const { keyboard, format, state, index, macro, isRecording, onRecording } = props;
  const id = lastingId(keyboard);
  const { t } = useTranslation('macros');
  const problemText = useProblemText();
  const keycodes = useKeycodes(keyboard);
  const host = useHost();
  const { mode, draft, setAside } = useEditSession(id);
  const { saving, save, compare, clear } = useSave(keyboard, format);

  const saved = state.macros[index]?.script ?? null;
  const shown = macro.script ?? '';
  const slot: Slot = { keyboardId: id, keyboardName: keyboard.name, index, saved, shown };
  const script = draft?.script ?? shown;
  const { steps, sentSteps, fault, stored } = useMemo(
    () => readContent({ script, steps: draft?.steps }, format, host),
    [script, draft?.steps, format, host],
  );
  const isSaving = saving?.status === 'saving';
  const isBusy = isRecording || isSaving;
  const isOutdated = draft !== undefined && draft.slot.saved !== saved;
  // A save that was cut off is finished by the next connection, in the keyboard's own spelling.
  const isOnKeyboard = script === macro.script || (isOutdated && stored?.script === saved);
  const isModified = draft !== undefined && !isOnKeyboard;
  const hasConflict = isModified && isOutdated && !isBusy;
  const sizeBytes = isModified && stored ? stored.sizeBytes : macro.sizeBytes;
  const isJustSaved = saving?.status === 'saved' && saving.script === macro.script && !isModified;
  const refusal = saving?.status === 'refused' ? saving : undefined;
  const setAsideDraft = setAside.find((each) => each.slot.index === index);

  useEffect(() => {
    if (draft && !isModified && !isBusy) dropDraft(draft);
  }, [draft, isModified, isBusy]);

  useShortcuts({
    save: () => void save(),
    step: (direction) => (clear(), stepDraft(slot, direction)),
  });

  function edit(next: Content | undefined, undoGroup?: symbol): void {
    clear();
    editDraft(slot, next, undoGroup);
  }

  const editSteps = (next: readonly Step[], undoGroup?: symbol): void =>
    edit({ script: printScript(next, format, host?.layout), steps: next }, undoGroup);

  function message(): ReactNode {
    const [warning] = isRecording || fault ? [] : warningsOf(sentSteps, keyboard);
    if (refusal) return <ProblemAlert problem={refusal.problem} />;
    if (hasConflict) {
      const action = (
        <Button size="small" color="inherit" onClick={compare}>
          {t('conflict.compare')}
        </Button>
      );
      return (
        <Alert severity="warning" action={action}>
          {t('conflict.title', { index })}
        </Alert>
      );
    }
    if (warning) return <ProblemAlert severity="warning" problem={warning} />;
    if (!isJustSaved || !macro.script || isOnAKey(keyboard, index)) return null;
    return <small>{t('putOnKey', { name: `M${index}` })}</small>;
  }

  function content(): ReactNode {
    if (macro.problem && !draft) {
      return (
        <div className={styles.blocked}>
          <p>{problemText(macroProblems.problem('macro-unreadable', { index }))}</p>
          <small>{problemText(macro.problem)}</small>
          <Button variant="outlined" size="small" onClick={() => edit({ script: '' })}>
            {t('replace')}
          </Button>
        </div>
      );
    }
    if (mode === 'script') {
      return (
        <Suspense fallback={<p className={styles.blocked}>{t('common:loading')}</p>}>
          <ScriptEditor
            {...{ script, format, keycodes }}
            label={t('scriptOf', { index })}
            shownFault={refusal?.fault}
            onChange={(next) => edit({ script: next }, TYPING)}
          />
        </Suspense>
      );
    }
    if (!fault) {
      return (
        <StepList
          {...{ steps, format, keycodes, isRecording }}
          onChange={editSteps}
          onSave={() => void save()}
        />
      );
    }
    return (
      <div className={styles.blocked}>
        <p>{problemText(fault.problem)}</p>
        <small>{t('fixScript')}</small>
      </div>
    );
  }

  return (
    <div className={styles.editor}>
      <div className={styles.bar}>
        <Tabs
          value={mode}
          aria-label={t('modes')}
          sx={{ minHeight: 36, flex: 'none' }}
          onChange={(_, next: EditSession['mode']) => changeSession(id, () => ({ mode: next }))}
        >
          <Tab value="recorder" label={t('recorder')} sx={TAB} />
          <Tab value="script" label={t('script')} disabled={isRecording} sx={TAB} />
        </Tabs>
        <span role="status" className={styles.status}>
          {isSaving && t('saving')}
          {!isSaving && isModified && t('modified')}
          {isJustSaved && t('saved')}
        </span>
        <BufferBar
          usedBytes={state.usedBytes - macro.sizeBytes + sizeBytes}
          bufferBytes={state.bufferBytes}
        />
        <Button size="small" disabled={!isModified || isBusy} onClick={() => edit(undefined)}>
          {t('undo')}
        </Button>
        <Button
          size="small"
          variant="contained"
          aria-keyshortcuts="Control+S Meta+S"
          disabled={!isModified || isBusy}
          onClick={() => void save()}
        >
          {t('save')}
        </Button>
      </div>
      <div className={styles.columns}>
        <div
          role="group"
          aria-label={t('editorOf', { index })}
          className={styles.sheet}
          data-state={refusal ? 'invalid' : isModified || isRecording ? 'modified' : 'saved'}
        >
          {content()}
        </div>
        <TryIt steps={fault ? undefined : sentSteps} context={keycodes.context} />
      </div>
      <div className={styles.message}>
        {message()}
        {setAsideDraft && <SetAsideOffer draft={setAsideDraft} disabled={isBusy} />}
      </div>
      {mode === 'script' ? (
        <ScriptHelp hasDelays={format.hasDelays} />
      ) : (
        <RecorderControls {...{ format, isRecording, onRecording }} onSteps={editSteps} />
      )}
      <div className={styles.about}>
        <Button
          size="small"
          data-names
          sx={{ py: 0 }}
          disabled={isRecording}
          onClick={() => askName('macros', index)}
        >
          {keyboard.names?.macros[index] ? t('names:rename') : t('names:nameMacro')}
        </Button>
        <PrivateSwitch {...{ keyboard, index }} disabled={isRecording} />
      </div>
      {hasConflict && saving?.status === 'conflict' && (
        <VersionsDialog
          title={t('conflict.title', { index })}
          detail={t('conflict.detail')}
          versions={[
            { label: t('conflict.held'), script: macro.script },
            { label: t('conflict.mine'), script },
          ]}
          choices={[
            { label: t('conflict.keep'), choose: () => edit(undefined) },
            { label: t('conflict.save'), choose: () => void save(saved) },
          ]}
          onClose={clear}
        />
      )}
    </div>
  );
}
