import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import Tab from '@mui/material/Tab';
import Tabs from '@mui/material/Tabs';
import { lazy, type ReactNode, Suspense, useEffect, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { macroProblems } from '../../../protocol/features/macros/problems';
import type { Macro, MacroState } from '../../../protocol/features/macros/state';
import {
  type Fault,
  type MacroFormat,
  parseScript,
  printScript,
  scriptToBytes,
  type Step,
  warningsOf,
} from '../../../protocol/macros';
import { type Problem, toProblem } from '../../../protocol/problem';
import { call } from '../../connection/store';
import { useProblemText } from '../../i18n/use-problem-text';
import { ProblemAlert } from '../../ui/ProblemAlert';
import { showError } from '../../ui/toasts';
import type { PaneProps } from '../configure/pane';
import { useHost } from '../host-layout/store';
import { useKeycodes } from '../keymap/use-keycodes';
import { BufferBar } from './BufferBar';
import { changeDesk, type Desk, type Draft, dropSaved, setDraft, useDesk } from './drafts';
import styles from './Macros.module.css';
import { RecorderControls } from './RecorderControls';
import { ScriptHelp } from './ScriptHelp';
import { StepList } from './StepList';
import { TryIt } from './TryIt';

const ScriptEditor = lazy(() => import('./ScriptEditor'));

interface MacroEditorProps extends PaneProps {
  readonly format: MacroFormat;
  readonly state: MacroState;
  readonly index: number;
  /** Its script, like a draft's, has text as the computer types it. */
  readonly macro: Macro;
  readonly isRecording: boolean;
  readonly onRecording: (isRecording: boolean) => void;
}

type Saving =
  | { readonly status: 'saving' | 'saved' }
  | { readonly status: 'refused'; readonly problem: Problem; readonly fault?: Fault };

const TAB = { minHeight: 36, minWidth: 0, px: 1.5, py: 0 };

export function MacroEditor(props: MacroEditorProps): ReactNode {
  const { keyboard, format, state, index, macro, isRecording, onRecording } = props;
  const { id } = keyboard;
  const { t } = useTranslation('macros');
  const problemText = useProblemText();
  const keycodes = useKeycodes(keyboard);
  const host = useHost();
  const { mode, draft, setAside } = useDesk(id);
  const [saving, setSaving] = useState<Saving>();

  const script = draft?.script ?? macro.script ?? '';
  const parsed = useMemo(() => parseScript(script, format, host?.canType), [script, format, host]);
  const steps = draft?.steps ?? parsed.steps;
  const sentSteps = useMemo(() => host?.toKeyboard(steps) ?? steps, [host, steps]);
  const sentScript = host ? printScript(sentSteps, format.numbering) : script;
  const [fault] = parsed.faults;
  const isModified = draft !== undefined && draft.script !== macro.script;
  const sizeBytes =
    isModified && !fault ? scriptToBytes(sentScript, format).length : macro.sizeBytes;
  const refusal = saving?.status === 'refused' ? saving : undefined;
  const isBusy = isRecording || saving?.status === 'saving';

  // A save that was cut off is finished by the next connection, without this editor.
  useEffect(() => {
    if (draft && !isModified) dropSaved(id, index, draft);
  }, [id, index, draft, isModified]);

  function edit(next: Draft | undefined): void {
    setSaving((last) => (last?.status === 'saving' ? last : undefined));
    setDraft(id, next);
  }

  const editSteps = (next: readonly Step[]): void =>
    edit({ script: printScript(next, format.numbering, host?.layout), steps: next });

  async function save(): Promise<void> {
    if (!isModified || isBusy) return;
    if (fault) return setSaving({ status: 'refused', problem: fault.problem, fault });
    setSaving({ status: 'saving' });
    try {
      await call('macros.set', { keyboard: id, index, script: sentScript });
      dropSaved(id, index, draft);
      setSaving({ status: 'saved' });
    } catch (error) {
      const problem = toProblem(error);
      // A lost keyboard takes the editor off the screen, and its message with it.
      if (problem.area === 'link' || problem.code === 'disconnected') showError(error);
      setSaving({ status: 'refused', problem });
    }
  }

  function message(): ReactNode {
    const left = setAside[index];
    const [warning] = isRecording || fault ? [] : warningsOf(steps, format.numbering);
    if (refusal) return <ProblemAlert problem={refusal.problem} />;
    if (left && left.script !== macro.script) {
      const restore = <Button onClick={() => edit(left)}>{t('restore')}</Button>;
      return (
        <Alert severity="info" action={restore}>
          {t('setAside')}
        </Alert>
      );
    }
    return warning && <ProblemAlert severity="warning" problem={warning} />;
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
            onChange={(next) => edit({ script: next })}
            onSave={() => void save()}
          />
        </Suspense>
      );
    }
    if (!fault)
      return <StepList {...{ steps, format, keycodes, isRecording }} onChange={editSteps} />;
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
          onChange={(_, next: Desk['mode']) => changeDesk(id, () => ({ mode: next }))}
        >
          <Tab value="recorder" label={t('recorder')} sx={TAB} />
          <Tab value="script" label={t('script')} disabled={isRecording} sx={TAB} />
        </Tabs>
        <span role="status" className={styles.status}>
          {saving?.status === 'saving' && t('saving')}
          {saving?.status !== 'saving' && isModified && t('modified')}
          {saving?.status === 'saved' && !isModified && t('saved')}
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
      <div className={styles.message}>{message()}</div>
      {mode === 'script' ? (
        <ScriptHelp hasDelays={format.hasDelays} />
      ) : (
        <RecorderControls {...{ format, isRecording, onRecording }} onSteps={editSteps} />
      )}
    </div>
  );
}
