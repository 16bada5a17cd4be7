import Button from '@mui/material/Button';
import { type ReactNode, useId, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { parseKeycode } from '../../../protocol/keycodes';
import { isSnapKey, SNAP_RULES, type SnapPair } from '../../../protocol/layout/device/settings';
import { pairWords } from '../../../protocol/layout/device/words';
import { keyLabel, type Wording } from '../../../protocol/layout/words/wording';
import { run } from '../../connection/store';
import { useProblemText } from '../../i18n/use-problem-text';
import { useKeycodes } from '../../keycodes/use-keycodes';
import { useWording } from '../../keycodes/use-wording';
import { Dropdown } from '../../ui/controls';
import { onFirstClick } from '../../ui/second-click';
import type { PaneProps } from '../../workbench/pane';
import styles from './DeviceSettings.module.css';

/** The pairs that games steer with, which are offered first. */
const USUAL_PAIRS = [
  ['KC_A', 'KC_D'],
  ['KC_W', 'KC_S'],
  ['KC_LEFT', 'KC_RGHT'],
  ['KC_UP', 'KC_DOWN'],
] as const;
const USUAL_RULE = 2;
const KEY_WIDTH_PX = 104;

export function SnapClickRows({
  keyboard,
  pairs,
}: PaneProps & { pairs: readonly (SnapPair | null)[] }): ReactNode {
  const { t } = useTranslation('device-settings');
  const wording = useWording(useKeycodes(keyboard));
  const [draft, setDraft] = useState<SnapPair>();
  const addButton = useRef<HTMLButtonElement>(null);
  const { id, keymap = [], numbering } = keyboard;
  const mapped = keymap.flatMap((layer) => layer ?? []).filter(isSnapKey);
  const isFull = pairs.every(Boolean);

  const usual = USUAL_PAIRS.map(([first, second]): SnapPair['keys'] => [
    parseKeycode(first, numbering),
    parseKeycode(second, numbering),
  ]);
  const isFree = (key: number): boolean => !pairs.some((pair) => pair?.keys.includes(key));
  const [first = 0, second = 0] =
    usual.find((keys) => keys.every(isFree)) ?? [...new Set(mapped)].filter(isFree);
  const fresh = draft ?? { keys: [first, second], rule: USUAL_RULE };

  const set = ({ keys, rule }: SnapPair, slot?: number): Promise<boolean> =>
    run('deviceSettings.setSnapClick', { keyboard: id, slot, keys: [...keys], rule });
  function remove(slot: number): void {
    addButton.current?.focus();
    void run('deviceSettings.clearSnapClick', { keyboard: id, slot });
  }
  return (
    <>
      <p className={styles.about}>
        <strong>{t('snap.banned')}</strong>
      </p>
      {pairs.map(
        (pair, slot) =>
          pair && (
            <PairRow
              key={slot}
              name={t('snap.pair', { number: slot + 1 })}
              {...{ pair, mapped, wording }}
              onChange={(changed) => void set(changed, slot)}
            >
              {/* The second click of a double click would land on the next pair. */}
              <Button onClick={onFirstClick(() => remove(slot))}>{t('snap.remove')}</Button>
            </PairRow>
          ),
      )}
      {isFull ? (
        <p className={styles.about}>{t('snap.full', { slots: pairs.length })}</p>
      ) : (
        <PairRow name={t('snap.new')} pair={fresh} {...{ mapped, wording }} onChange={setDraft}>
          <Button
            ref={addButton}
            variant="outlined"
            onClick={onFirstClick(() => set(fresh).then((isSet) => isSet && setDraft(undefined)))}
          >
            {t('snap.add')}
          </Button>
        </PairRow>
      )}
    </>
  );
}

interface PairRowProps {
  readonly name: string;
  readonly pair: SnapPair;
  /** The keycodes of the keymap that a pair can have. */
  readonly mapped: readonly number[];
  readonly wording: Wording;
  readonly onChange: (pair: SnapPair) => void;
  readonly children: ReactNode;
}

function PairRow({ name, pair, mapped, wording, onChange, children }: PairRowProps): ReactNode {
  const { t } = useTranslation('device-settings');
  const say = useProblemText();
  const id = useId();
  const { keys, rule } = pair;
  const choices = [...new Set([...mapped, ...keys])]
    .sort((one, other) => one - other)
    .map((value) => ({ value, label: keyLabel(value, wording) }));
  return (
    <div role="group" aria-labelledby={id} className={styles.pair}>
      <span id={id}>{name}</span>
      {(['first', 'second', 'rule'] as const).map((field) => (
        <span key={field} id={`${id}-${field}`} hidden>
          {t(`snap.${field}`)}
        </span>
      ))}
      {(['first', 'second'] as const).map((field, at) => (
        <Dropdown
          key={field}
          labelId={`${id}-${field}`}
          width={KEY_WIDTH_PX}
          value={keys[at] ?? 0}
          choices={choices.filter(({ value }) => value !== keys[1 - at] || value === keys[at])}
          onChange={(key) => onChange({ rule, keys: at === 0 ? [key, keys[1]] : [keys[0], key] })}
        />
      ))}
      <Dropdown<number>
        labelId={`${id}-rule`}
        value={rule}
        choices={SNAP_RULES.map((value) => ({
          value,
          label: say(pairWords({ keys, rule: value }, wording)),
        }))}
        otherLabel={say(pairWords(pair, wording))}
        onChange={(chosen) => onChange({ keys, rule: chosen })}
      />
      {children}
    </div>
  );
}
