import Button from '@mui/material/Button';
import NativeSelect from '@mui/material/NativeSelect';
import OutlinedInput from '@mui/material/OutlinedInput';
import { type ReactNode, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { Pair, PairRule } from '../../../protocol/layout/analog/profiles';
import { keyAt, ruleWords } from '../../../protocol/layout/analog/words';
import { capitalized } from '../../../protocol/layout/words/wording';
import { type RowCol, rowColOf } from '../../../protocol/row-col';
import { run } from '../../connection/store';
import { useAnalogWording } from '../../keycodes/use-analog-wording';
import { onFirstClick } from '../../ui/second-click';
import styles from './Actuation.module.css';
import { activeProfileOf, indexOf, type MenuProps, useBaseLayer } from './menu';

/** The usual one comes first, and is what a new pair gets. */
const RULES = ['last', 'deeper', 'deeperOrBoth', 'first', 'second', 'neither'] as const;

type Keys = Pick<Pair, 'first' | 'second'>;

export function PairsMenu({ keyboard, actuation, keys }: MenuProps): ReactNode {
  const { t } = useTranslation('actuation');
  const wording = useAnalogWording(keyboard, useBaseLayer(keyboard));
  const list = useRef<HTMLDivElement>(null);
  const slots = activeProfileOf(actuation)?.pairs ?? [];
  const pairs = slots.flatMap((pair, slot) => (pair ? { ...pair, slot } : []));
  const inputOf = ({ first, second }: Keys): { keyboard: string } & Record<keyof Keys, RowCol> => ({
    keyboard: keyboard.id,
    first: rowColOf(first, wording.cols),
    second: rowColOf(second, wording.cols),
  });
  const namesOf = ({ first, second }: Keys): { replace: Record<keyof Keys, string> } => ({
    replace: { first: keyAt(first, wording), second: keyAt(second, wording) },
  });
  const set = (pair: Keys, rule: PairRule): Promise<boolean> =>
    run('actuation.setPair', { ...inputOf(pair), rule });

  const chosen = [...new Set(keys.map((key) => indexOf(keyboard, key)))];
  const [first, second] = chosen;
  const candidate = chosen.length === 2 && { first: first ?? 0, second: second ?? 0 };
  const paired = chosen.find((at) => pairs.some((pair) => [pair.first, pair.second].includes(at)));

  /** The button that had the focus is gone afterwards. */
  async function thenFocusList(work: Promise<boolean>): Promise<void> {
    if (await work) list.current?.focus();
  }

  function hint(): string {
    const isListed = pairs.some(
      (pair) => chosen.includes(pair.first) && chosen.includes(pair.second),
    );
    if (!candidate || isListed) return t('pairs.choose');
    return paired === undefined
      ? ''
      : t('pairs.taken', { replace: { key: keyAt(paired, wording) } });
  }

  return (
    <div className={styles.lines}>
      <p>
        {t('pairs.about')} <b>{t('pairs.banned')}</b>
      </p>
      <div className={styles.bar}>
        {candidate && paired === undefined && (
          <Button
            size="small"
            variant="contained"
            onClick={() => void thenFocusList(set(candidate, RULES[0]))}
          >
            {t('pairs.add', namesOf(candidate))}
          </Button>
        )}
        <span role="status" className={styles.soft}>
          {hint()} {t('pairs.count', { used: pairs.length, slots: slots.length })}
        </span>
      </div>
      <div ref={list} role="group" aria-label={t('pairs.list')} tabIndex={-1}>
        {pairs.map((pair) => (
          <div
            key={pair.slot}
            role="group"
            aria-label={t('pairs.keys', namesOf(pair))}
            className={styles.entry}
          >
            <b>{t('pairs.keys', namesOf(pair))}</b>
            <NativeSelect
              value={pair.rule}
              input={<OutlinedInput size="small" className={styles.choice} />}
              inputProps={{ 'aria-label': t('pairs.rule') }}
              onChange={({ target }) => void set(pair, target.value as PairRule)}
            >
              {RULES.map((rule) => (
                <option key={rule} value={rule}>
                  {capitalized(ruleWords({ ...pair, rule }, wording))}
                </option>
              ))}
            </NativeSelect>
            <Button
              size="small"
              // The second click of a double click would land on the next pair's button.
              onClick={onFirstClick(() => thenFocusList(run('actuation.clearPair', inputOf(pair))))}
            >
              {t('pairs.remove')}
            </Button>
          </div>
        ))}
      </div>
    </div>
  );
}
