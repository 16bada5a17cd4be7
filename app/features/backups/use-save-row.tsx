import Button from '@mui/material/Button';
import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import NativeSelect from '@mui/material/NativeSelect';
import OutlinedInput from '@mui/material/OutlinedInput';
import DownloadIcon from 'lucide-react/icons/download';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ReadyKeyboard } from '../../../protocol/contract/state';
import type { QmkChoice } from '../../../protocol/features/qmk-files';
import type { SaveFormat } from '../../../protocol/formats/layout-file/schema';
import { call, useConnection } from '../../connection/store';
import { Icon } from '../../ui/Icon';
import { Question } from '../../ui/Question';
import { Row } from '../../ui/Rows';
import styles from './Backups.module.css';
import { saveLayoutFile } from './save-layout';
import { useQmkQuestion } from './use-qmk-question';
import type { StartTask } from './use-task';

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
 * The row that saves the layout as a file, and the questions that it may ask. It is a hook so that
 * the chosen format outlasts a preview, which takes the row's place.
 */
export function useSaveRow(
  keyboard: ReadyKeyboard,
  start: StartTask,
): [row: ReactNode, questions: ReactNode] {
  const { t } = useTranslation('saving');
  const [macros, setMacros] = useState(true);
  const [format, setFormat] = useState<SaveFormat>(keyboard.file?.format ?? 'keywright');
  const [askedToSave, setAskedToSave] = useState<QmkChoice>();
  const [askForChoice, qmkQuestion] = useQmkQuestion();

  const save = (choice: QmkChoice = {}, isSure?: boolean): void =>
    start(async () => {
      const input = { keyboard: keyboard.id, macros, format, ...choice };
      const saved = await call('layout.save', input).catch(askForChoice(save));
      if (!saved) return undefined;
      // Saving reads the whole keyboard, which may only now have revealed that it was wiped.
      if (!isSure && hasLostLayout(keyboard.id)) return void setAskedToSave(choice);
      const file = await saveLayoutFile(keyboard, input, saved);
      return file ? { text: t('saved', { replace: { file } }), notes: saved.warnings } : undefined;
    });

  const row = (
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
  );
  const questions = (
    <>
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
    </>
  );
  return [row, questions];
}
