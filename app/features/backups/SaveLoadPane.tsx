import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import NativeSelect from '@mui/material/NativeSelect';
import OutlinedInput from '@mui/material/OutlinedInput';
import DownloadIcon from 'lucide-react/icons/download';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { needsForce } from '../../../protocol/features/backups/needs-force';
import type { Preview } from '../../../protocol/features/backups/preview';
import type { QmkChoice } from '../../../protocol/features/qmk-files';
import type { SaveFormat } from '../../../protocol/formats/layout-file/schema';
import { BEHAVIOR_PARTS } from '../../../protocol/layout/places';
import { hasCode } from '../../../protocol/problem';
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
import { useOfferedFile } from './offered-file';
import { saveLayoutFile } from './save-layout';
import { TaskMessage } from './TaskMessage';
import { useQmkQuestion } from './use-qmk-question';
import { useRiskQuestion } from './use-risk-question';
import { useTask } from './use-task';

interface Pending {
  readonly layout: { readonly fileName: string; readonly text: string };
  readonly preview: Preview;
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

  async function showPreview(layout: Pending['layout']): Promise<void> {
    setPending({ layout, preview: await call('layout.preview', { ...target, ...layout }) });
  }

  function open([file]: readonly File[]): void {
    if (!file) return;
    start(async () => {
      setPending(undefined);
      await showPreview({ fileName: file.name, text: await readTextFile(file) });
      return undefined;
    });
  }

  const openLink = (read: () => Pending['layout']): void =>
    start(async () => void (await showPreview(read())));

  const load = ({ layout, preview }: Pending, force?: boolean): void =>
    start(async () => {
      const input = { ...target, ...layout, partial: preview.refusal !== undefined, force };
      try {
        const { changeCount, notes } = await warnIfCutOff(call('layout.load', input));
        setPending(undefined);
        const text = changeCount > 0 ? t('loaded') : t('nothingToChange');
        return { text, notes, isStillTrue: watchContents(keyboard.id) };
      } catch (error) {
        if (hasCode(error, 'preview-outdated')) await showPreview(layout);
        else if (!needsForce(error)) setPending(undefined);
        return askFirst(() => load({ layout, preview }, true))(error);
      }
    });

  // An undo, or an edit in another tab, changes what the file differs from.
  const refresh = useLatest(() => {
    if (!pending) return;
    const { layout } = pending;
    start(async () => {
      await showPreview(layout);
      return undefined;
    });
  });
  useEffect(() => refresh.current(), [refresh, keyboard.edits]);

  useFileDrop(({ files }) => open([...files]));
  useOfferedFile(keyboard.id, open);

  if (!isAllowed) return <Alert severity="info">{t('notAllowed')}</Alert>;
  const refusal = pending?.preview.refusal;
  return (
    <div ref={pane} tabIndex={-1} className={styles.pane}>
      {pending ? (
        <>
          <div className={styles.bar}>
            <div className={styles.heading} role="status">
              <h2>{t('previewOf', { replace: { file: pending.layout.fileName } })}</h2>
              <span className={styles.soft}>{t('nothingWritten')}</span>
            </div>
            <Button disabled={task.status === 'busy'} onClick={() => setPending(undefined)}>
              {t('common:cancel')}
            </Button>
            <Button
              variant="contained"
              disabled={refusal && pending.preview.changes.length === 0}
              onClick={({ detail }) => detail < 2 && load(pending)}
            >
              {refusal ? t('loadAnyway') : t('load')}
            </Button>
          </div>
          <Differences
            keyboard={keyboard}
            preview={pending.preview}
            noneText={refusal ? t('nothingMoreToLoad') : t('nothingToChange')}
          >
            <TaskMessage task={task} />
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
