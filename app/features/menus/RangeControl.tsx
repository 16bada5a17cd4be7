import Slider from '@mui/material/Slider';
import { type ReactNode, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { constrain } from '../../../protocol/definitions/menus/constraints';
import type { MenuModel } from '../../../protocol/definitions/menus/model';
import type { ControlOf } from '../../../protocol/definitions/menus/types';
import { bytesIn, toNumber } from '../../../protocol/definitions/menus/values';
import { NumberField } from '../../ui/NumberField';
import { useDrag } from '../../ui/use-drag';
import styles from './Menus.module.css';
import { type ControlProps, useControl } from './use-control';

const MAX_MARKED_STEPS = 10;

export function RangeControl(
  props: ControlProps<ControlOf<'range'>> & { model: MenuModel },
): ReactNode {
  const { keyboard, control, labelId, model } = props;
  const { t } = useTranslation('menus');
  const { label, bytes, set } = useControl(keyboard, control);
  const lastPress = useRef<{ from: number; to: number }>();
  const [draft, step] = useDrag<number>(async (wanted, isOngoing) => {
    const isSet = await set(wanted, isOngoing);
    if (!isSet) lastPress.current = undefined;
    return isSet;
  });
  const { min, max, unit } = control;
  const value = draft ?? (bytes ? toNumber(bytes) : min);

  /**
   * Applies the limits that other controls set. The hub enforces them too; this only keeps the
   * thumb from overshooting until it answers.
   */
  const bounded = (wanted: number): number =>
    constrain(control, wanted, (name) => {
      const other = model.named(name);
      const held = other && bytesIn(keyboard.menuValues ?? {}, other);
      return other?.type === 'range' && held
        ? { control: other, value: toNumber(held) }
        : undefined;
    }).at(-1)?.value ?? wanted;

  /**
   * Firmware may round a small step back to where it began. The next press of the same arrow key
   * then goes on from the value that was asked for, or the slider would never move.
   */
  function slide({ type }: Event, wanted: number): void {
    const { from, to = value } = lastPress.current ?? {};
    const isPress = type === 'keydown' || type === 'change';
    const isRetry = isPress && from === value && (to - value) * (wanted - value) > 0;
    const next = bounded(Math.min(max, Math.max(min, isRetry ? wanted + to - value : wanted)));
    if (!isPress) lastPress.current = undefined;
    else lastPress.current = { from: bytes ? toNumber(bytes) : value, to: next };
    step(next);
  }

  const isTimeout = control.name === 'id_disable_after_timeout';
  const timeout = value === 0 ? t('never') : t('afterMinutes', { minutes: value });
  return (
    <>
      {isTimeout && <span className={styles.note}>{timeout}</span>}
      <Slider
        {...{ min, max, value }}
        className={styles.slider}
        marks={max - min <= MAX_MARKED_STEPS}
        disabled={!bytes}
        aria-labelledby={labelId}
        aria-valuetext={isTimeout ? timeout : undefined}
        onChange={slide}
      />
      <NumberField
        {...{ label, value, unit }}
        min={bounded(min)}
        max={bounded(max)}
        disabled={!bytes}
        onChange={step}
      />
      {unit && !isTimeout && <span className={styles.note}>{unit}</span>}
    </>
  );
}
