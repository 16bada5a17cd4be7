import Checkbox from '@mui/material/Checkbox';
import Slider from '@mui/material/Slider';
import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { FULL_TRAVEL_MM, type Mm } from '../../../protocol/layout/actuation';
import type { TravelRange } from '../../../protocol/layout/analog/limits';
import { NumberField } from '../../ui/NumberField';
import { useDrag } from '../../ui/use-drag';
import styles from './Actuation.module.css';
import { decimalsOf, type Limits, snapTravel } from './limits';
import { type TravelName, useDraggedTravels } from './menu';

const DEBOUNCE_MS = 100;

interface ControlProps<Value> {
  readonly label: string;
  /** One for each selected key. */
  readonly values: readonly Value[];
  readonly onChange: (value: Value) => Promise<unknown>;
}

const shared = <Value,>(values: readonly Value[]): Value | undefined =>
  new Set(values).size === 1 ? values[0] : undefined;

interface TravelFieldProps extends ControlProps<Mm> {
  readonly range: TravelRange;
}

/**
 * Accepts any distance that the keyboard can hold. The hub checks the other limits, and says which
 * was broken.
 */
export function TravelField({ label, values, range, onChange }: TravelFieldProps): ReactNode {
  const { t } = useTranslation('actuation');
  return (
    <span className={styles.field}>
      <NumberField
        label={`${label} (mm)`}
        value={shared(values)}
        min={range.minMm}
        max={range.maxMm}
        decimals={decimalsOf(range)}
        step={range.stepMm}
        unit="mm"
        disabled={values.length === 0}
        placeholder={values.length > 0 ? t('mixed') : ''}
        onChange={onChange}
      />{' '}
      mm
    </span>
  );
}

interface TravelRowProps extends Omit<TravelFieldProps, 'label'> {
  readonly name: TravelName;
  readonly limits: Limits;
}

const shareOf = (travel: Mm): string => `${(100 * travel) / FULL_TRAVEL_MM}%`;

/** A drag is written once, when it ends, so that it is one step of undo. */
export function TravelRow({ name, values, range, limits, onChange }: TravelRowProps): ReactNode {
  const { t } = useTranslation('actuation');
  const [draft, slide] = useDrag<Mm>(async (travel, isOngoing) => {
    if (!isOngoing) await onChange(travel);
    return true;
  }, DEBOUNCE_MS);
  useEffect(() => {
    if (draft === undefined) return;
    useDraggedTravels.setState({ [name]: draft }, true);
    return () => useDraggedTravels.setState({}, true);
  }, [name, draft]);
  const hasRoom = limits.min < limits.max;
  const { min, max } = hasRoom ? limits : { min: 0, max: FULL_TRAVEL_MM };
  return (
    <div className={styles.travel}>
      <span>{t(name)}</span>
      {/* The slider covers only its part of the whole travel, so that all rows have one scale. */}
      <div className={styles.scale}>
        <Slider
          {...{ min, max }}
          size="small"
          aria-label={t(name)}
          style={{ marginInlineStart: shareOf(min), width: shareOf(max - min) }}
          step={limits.step}
          shiftStep={0.5}
          disabled={values.length === 0 || !hasRoom}
          value={draft ?? values[0] ?? 0}
          onChange={(_, travel) => slide(snapTravel(travel, limits))}
        />
      </div>
      <TravelField
        label={t(name)}
        range={range}
        values={draft === undefined ? values : [draft]}
        onChange={onChange}
      />
    </div>
  );
}

export function Flag({ label, values, onChange }: ControlProps<boolean>): ReactNode {
  const { t } = useTranslation('actuation');
  const isMixed = new Set(values).size > 1;
  return (
    <label>
      <Checkbox
        size="small"
        disabled={values.length === 0}
        checked={shared(values) ?? false}
        onChange={(_, checked) => void onChange(checked)}
      />
      {label} {isMixed && <i className={styles.soft}>{t('mixed')}</i>}
    </label>
  );
}
