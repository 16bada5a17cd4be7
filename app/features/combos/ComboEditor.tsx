import Button from '@mui/material/Button';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { comboProblems } from '../../../protocol/features/combos/problems';
import { listOf } from '../../../protocol/features/layers/paths';
import { KC_NO } from '../../../protocol/keycodes';
import {
  type ActingLayer,
  faultOfKeys,
  MIN_COMBO_KEYS,
  slotWithKeys,
} from '../../../protocol/layout/combos';
import { run } from '../../connection/store';
import { useProblemText } from '../../i18n/use-problem-text';
import { useKeycodes } from '../../keycodes/use-keycodes';
import type { PaneProps } from '../../workbench/pane';
import { EditorBox } from '../entries/EditorBox';
import { KeycodePicker } from '../entries/KeycodePicker';
import { useKeyName } from '../../keycodes/use-key-name';
import { ComboKeys } from './ComboKeys';
import styles from './Combos.module.css';
import { useComboText } from './use-combo-text';

interface ComboEditorProps extends PaneProps {
  /** The slot that is being changed; a new combo has none. */
  readonly index?: number;
  /** The shown layer. */
  readonly layer: ActingLayer;
  readonly keys: readonly number[];
  /** The keys are the combo's own, which need no check and no write. */
  readonly areKeysKept: boolean;
  readonly onClose: () => void;
}

/** The keys come from the picture, and the result from the palette. */
export function ComboEditor(props: ComboEditorProps): ReactNode {
  const { keyboard, index, layer, keys, areKeysKept, onClose } = props;
  const { t } = useTranslation('combos');
  const problemText = useProblemText();
  const keycodes = useKeycodes(keyboard);
  const [nameOf, textOf] = [useKeyName(keycodes), useComboText(keycodes)];
  const slots = listOf(keyboard.combos);
  const [chosen, setChosen] = useState<number>();
  const [isSaving, setSaving] = useState(false);
  const output = chosen ?? slots[index ?? -1]?.output ?? KC_NO;

  const isShort = !areKeysKept && keys.length < MIN_COMBO_KEYS;
  const code = areKeysKept || isShort ? undefined : faultOfKeys(keys);
  // Once it is written, a new combo would be reported as a duplicate of itself.
  const other = areKeysKept || isShort || isSaving ? -1 : slotWithKeys(slots, keys, index);
  const twin = slots[other];
  const fault = code
    ? problemText(comboProblems.problem(code))
    : twin && t('exists', { replace: { combo: textOf(twin) } });
  const shared = keys.find((key) => layer.filter(({ value }) => value === key).length > 1);
  const hint = isShort
    ? t('pickKeys')
    : shared !== undefined
      ? t('shared', { replace: { name: nameOf(shared) } })
      : t(output === KC_NO ? 'pickResult' : 'everyLayer');

  async function save(): Promise<void> {
    if (isSaving) return;
    setSaving(true);
    const given = { keyboard: keyboard.id, keys: [...keys], output };
    const isDone = await (index === undefined
      ? run('combos.add', given)
      : run('combos.set', { ...given, index, keys: areKeysKept ? undefined : given.keys }));
    if (isDone) onClose();
    else setSaving(false);
  }

  const actions = (
    <>
      <Button size="small" onClick={onClose}>
        {t('common:cancel')}
      </Button>
      <Button
        size="small"
        variant="contained"
        disabled={isShort || Boolean(fault) || output === KC_NO}
        onClick={() => void save()}
      >
        {t('save')}
      </Button>
    </>
  );

  return (
    <EditorBox title={t(index === undefined ? 'adding' : 'editing')} actions={actions}>
      <div className={styles.fields}>
        <div>
          <b>{t('keys')}</b>
          <div role="status" className={styles.keys}>
            <ComboKeys {...{ keycodes, keys }} />
            {isShort && <span>{keys.length > 0 && '+ '}…</span>}
          </div>
        </div>
        <KeycodePicker
          keycodes={keycodes}
          label={t('result')}
          value={output}
          autoFocus={index !== undefined}
          onChange={setChosen}
        />
      </div>
      <p role="status" className={styles.hint} data-fault={Boolean(fault)}>
        {fault ?? hint}
      </p>
    </EditorBox>
  );
}
