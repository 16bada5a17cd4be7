import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import NativeSelect from '@mui/material/NativeSelect';
import OutlinedInput from '@mui/material/OutlinedInput';
import DownloadIcon from 'lucide-react/icons/download';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  doubtsKeyboard,
  isForOtherKeyboard,
} from '../../../protocol/features/backups/move/other-keyboard';
import { needsForce } from '../../../protocol/features/backups/needs-force';
import type { Preview } from '../../../protocol/features/backups/preview';
import type { QmkChoice } from '../../../protocol/features/qmk-files';
import type { SaveFormat } from '../../../protocol/formats/layout-file/schema';
import { BEHAVIOR_PARTS } from '../../../protocol/layout/places';
import { hasCode, type Problem, toProblem } from '../../../protocol/problem';
import { call, useConnection } from '../../connection/store';
import { FileButton } from '../../ui/FileDrop';
import { Icon } from '../../ui/Icon';
import { Question } from '../../ui/Question';
import { readTextFile } from '../../ui/read-file';
import { Row, Rows } from '../../ui/Rows';
import { useFileDrop } from '../../ui/use-file-drop';
import { useLatest } from '../../ui/use-latest';
import type { PaneProps } from '../../workbench/pane';
import { PasteRow } from '../share/PasteRow';
import { ShareRow } from '../share/ShareRow';
import styles from './Backups.module.css';
import { warnIfCutOff } from './cut-off';
import { Differences } from './Differences';
import { MoveOffer } from './move/MoveOffer';
import { OtherKeyboards } from './move/OtherKeyboards';
import { PartChooser } from './move/PartChooser';
import { type Choosable, choosableIn, type Chosen, isNothing, textOf } from './move/parts';
import { useOfferedFile } from './offered-file';
import { saveLayoutFile } from './save-layout';
import { TaskMessage } from './TaskMessage';
import { useQmkQuestion } from './use-qmk-question';
import { useRiskQuestion } from './use-risk-question';
import { useTask } from './use-task';

interface Pending {
  readonly layout: { readonly fileName: string; readonly text: string };
  readonly preview: Preview;
  readonly choosable: Choosable;
  /** The parts that the preview is of, if not of all. */
  readonly only?: string;
}

/** A file that is, or may be, for another keyboard. */
interface Foreign {
  readonly file: Pending['layout'];
  readonly refusal?: Problem;
}

const FORMAT_NAMES: Record<SaveFormat, string> = {
  keywright: 'Keywright (.json)',
  vil: 'Vial (.vil)',
  qmk: 'QMK (keymap.json)',
};

const FORMAT_HINTS = { keywright: 'saveHint', vil: 'saveHintVil', qmk: 'qmk:saveHint' } as const;

/** Whether a file saved now would lack what an older one may still have. */
function hasLostLayout(id: string): boolean {
  const keyboard = useConnection.getState().hub?.keyboards[id];
  const history = keyboard?.status === 'ready' ? keyboard.history : undefined;
  return Boolean(history?.looksWiped) || history?.interruptedLoad !== undefined;
}

/**
 * Returns a function that tells whether the keyboard's contents are still the same as at this call.
 */
function watchContents(id: string): () => boolean {
  const contents = (): string => {
    const keyboard = useConnection.getState().hub?.keyboards[id];
    if (keyboard?.status !== 'ready') return '';
    const { keymap, encoders, macros, layoutOptions, menuValues, actuation } = keyboard;
    const parts = [keymap, encoders, macros, layoutOptions, menuValues, actuation];
    return JSON.stringify([...parts, ...BEHAVIOR_PARTS.map((part) => keyboard[part])]);
  };
  const before = contents();
  return () => contents() === before;
}

export default function SaveLoadPane({ keyboard }: PaneProps): ReactNode {
  const { t } = useTranslation('saving');
  const isAllowed = useConnection(({ hub }) => hub?.allows.includes('secrets'));
  const [task, start] = useTask();
  const [macros, setMacros] = useState(true);
  const [format, setFormat] = useState<SaveFormat>(keyboard.file?.format ?? 'keywright');
  const [pending, setPending] = useState<Pending>();
  const [foreign, setForeign] = useState<Foreign>();
  const [chosen, setChosen] = useState<Chosen>();
  const isNoneChosen = chosen !== undefined && isNothing(chosen);
  const only = chosen && !isNoneChosen ? textOf(chosen) : undefined;
  const [askedToSave, setAskedToSave] = useState<QmkChoice>();
  const [askForChoice, qmkQuestion] = useQmkQuestion();
  const [askFirst, riskQuestion] = useRiskQuestion();
  const pane = useRef<HTMLDivElement>(null);
  const target = { keyboard: keyboard.id };

  // The button that had the focus goes away whenever the preview opens or closes.
  const shown = useRef(pending?.layout);
  useEffect(() => {
    if (shown.current !== pending?.layout) pane.current?.focus();
    shown.current = pending?.layout;
  }, [pending]);

  const save = (choice: QmkChoice = {}, isSure?: boolean): void =>
    start(async () => {
      const input = { ...target, macros, format, ...choice };
      const saved = await call('layout.save', input).catch(askForChoice(save));
      if (!saved) return undefined;
      // Saving reads the whole keyboard, which may only now have revealed that it was wiped.
      if (!isSure && hasLostLayout(keyboard.id)) return void setAskedToSave(choice);
      const file = await saveLayoutFile(keyboard, input, saved);
      return file ? { text: t('saved', { replace: { file } }), notes: saved.warnings } : undefined;
    });

  function close(): void {
    setPending(undefined);
    setForeign(undefined);
    setChosen(undefined);
  }

  /** The preview may have been closed by the time that the answer comes. */
  async function showAgain(layout: Pending['layout']): Promise<void> {
    const preview = await call('layout.preview', { ...target, ...layout, only });
    setPending((open) => (open?.layout === layout ? { ...open, preview, only } : open));
  }

  async function show(layout: Pending['layout']): Promise<void> {
    try {
      const preview = await call('layout.preview', { ...target, ...layout });
      setPending({ layout, preview, choosable: choosableIn(preview) });
      const { refusal, notes } = preview;
      if (isForOtherKeyboard(refusal)) setForeign({ file: layout, refusal });
      else if (notes.some(doubtsKeyboard)) setForeign({ file: layout });
    } catch (error) {
      if (!isForOtherKeyboard(toProblem(error))) throw error;
      setForeign({ file: layout, refusal: toProblem(error) });
    }
  }

  function open([file]: readonly File[]): void {
    if (!file) return;
    start(async () => {
      close();
      await show({ fileName: file.name, text: await readTextFile(file) });
      return undefined;
    });
  }

  const openLink = (read: () => Pending['layout']): void =>
    start(async () => {
      close();
      await show(read());
      return undefined;
    });

  const load = (accepted: Pending, force?: boolean): void =>
    start(async () => {
      const { layout, preview } = accepted;
      const input = {
        ...target,
        ...layout,
        only: accepted.only,
        partial: preview.refusal !== undefined,
        force,
      };
      try {
        const { changeCount, notes } = await warnIfCutOff(call('layout.load', input));
        close();
        const text = changeCount > 0 ? t('loaded') : t('nothingToChange');
        return { text, notes, isStillTrue: watchContents(keyboard.id) };
      } catch (error) {
        if (hasCode(error, 'preview-outdated')) await showAgain(layout);
        else if (!needsForce(error)) close();
        return askFirst(() => load(accepted, true))(error);
      }
    });

  // An undo, or an edit in another tab, changes what the file differs from.
  const refresh = useLatest(() => {
    if (!pending) return;
    const { layout } = pending;
    start(async () => {
      await showAgain(layout);
      return undefined;
    });
  });
  useEffect(() => refresh.current(), [refresh, keyboard.edits, only]);
  // A choice that was made while the last one's preview was on its way is asked for after that.
  const isStale = pending !== undefined && pending.only !== only;
  const isDue = isStale && task.status === 'idle';
  useEffect(() => void (isDue && refresh.current()), [refresh, isDue]);

  useFileDrop(({ files }) => open([...files]));
  useOfferedFile(keyboard.id, open);

  if (!isAllowed) return <Alert severity="info">{t('notAllowed')}</Alert>;
  const refusal = pending?.preview.refusal;
  return (
    <div ref={pane} tabIndex={-1} className={styles.pane}>
      {foreign && (
        <MoveOffer
          {...{ keyboard, ...foreign }}
          isLoadable={pending !== undefined}
          onMoved={() => [close(), pane.current?.focus()]}
        />
      )}
      {pending ? (
        <>
          <div className={styles.bar}>
            <div className={styles.heading} role="status">
              <h2>{t('previewOf', { replace: { file: pending.layout.fileName } })}</h2>
              <span className={styles.soft}>{t('nothingWritten')}</span>
            </div>
            {!foreign?.refusal && (
              <PartChooser
                choosable={pending.choosable}
                layerCount={keyboard.layerCount}
                chosen={chosen}
                onChange={setChosen}
              />
            )}
            <Button disabled={task.status === 'busy'} onClick={close}>
              {t('common:cancel')}
            </Button>
            <Button
              variant={foreign?.refusal ? 'outlined' : 'contained'}
              disabled={
                isStale || isNoneChosen || (refusal && pending.preview.changes.length === 0)
              }
              onClick={({ detail }) => detail < 2 && load(pending)}
            >
              {refusal ? t('loadAnyway') : t('load')}
            </Button>
          </div>
          <Differences
            keyboard={keyboard}
            preview={pending.preview}
            isRefusalTold={foreign?.refusal !== undefined}
            noneText={refusal ? t('nothingMoreToLoad') : t('nothingToChange')}
          >
            <TaskMessage task={task} />
            {isNoneChosen && <Alert severity="info">{t('move:takeNothing')}</Alert>}
          </Differences>
        </>
      ) : (
        <Rows>
          <Row label={t('saveRow')} hint={t(FORMAT_HINTS[format])}>
            {() => (
              <div className={styles.saving}>
                <NativeSelect
                  value={format}
                  input={<OutlinedInput size="small" className={styles.format} />}
                  inputProps={{ 'aria-label': t('format') }}
                  onChange={({ target }) => setFormat(target.value as SaveFormat)}
                >
                  {Object.entries(FORMAT_NAMES).map(([each, name]) => (
                    <option key={each} value={each}>
                      {name}
                    </option>
                  ))}
                </NativeSelect>
                {keyboard.capabilities.macros && (
                  <FormControlLabel
                    label={t('withMacros')}
                    slotProps={{ typography: { variant: 'body2' } }}
                    control={<Checkbox checked={macros} onChange={(_, isOn) => setMacros(isOn)} />}
                  />
                )}
                <Button
                  variant="outlined"
                  startIcon={<Icon icon={DownloadIcon} />}
                  onClick={() => save()}
                >
                  {t('save')}
                </Button>
              </div>
            )}
          </Row>
          <Row label={t('loadRow')} hint={t('loadHint')}>
            {() => <FileButton label={t('load')} onFiles={open} />}
          </Row>
          <PasteRow onLink={openLink} />
          <TaskMessage task={task} />
          <OtherKeyboards keyboard={keyboard} />
          <ShareRow keyboard={keyboard} watchContents={watchContents} />
        </Rows>
      )}
      {riskQuestion}
      {qmkQuestion}
      {askedToSave && (
        <Question
          text={t('wiped.question')}
          detail={t('wiped.detail')}
          action={t('wiped.save')}
          onConfirm={() => save(askedToSave, true)}
          onClose={() => setAskedToSave(undefined)}
        />
      )}
    </div>
  );
}
