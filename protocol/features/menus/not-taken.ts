import { isPoweredBy, isPowerSwitch } from '../../definitions/menus/quirks';
import type { Bytes, Control } from '../../definitions/menus/types';
import { bytesIn, isOn, toHueSat, toNumber } from '../../definitions/menus/values';
import type { Problem } from '../../problem';
import { sameBytes } from '../../bytes';
import { menuProblems } from './problems';
import type { ValueStore } from './store';

/** A step of up to this part of a span may be rounded away. Some firmware has only 12 hues. */
const ROUNDING = 1 / 8;
const BYTE_SPAN = 256;

export interface Attempt {
  readonly control: Control;
  readonly before: Bytes;
  readonly wanted: Bytes;
  /** What the keyboard reported after the write. */
  readonly after: Bytes;
}

/** Whether the keyboard took a value. Firmware may round or cap an amount, but not a choice. */
export function isTaken({ control, before, wanted, after }: Attempt): boolean {
  if (sameBytes(after, wanted)) return true;
  const hasMoved = !sameBytes(after, before);
  switch (control.type) {
    case 'range': {
      const gap = Math.abs(toNumber(wanted) - toNumber(after));
      return hasMoved || gap <= ROUNDING * (control.max - control.min);
    }
    case 'color': {
      const [[hue, saturation], [heldHue, heldSaturation]] = [toHueSat(wanted), toHueSat(after)];
      const turn = Math.abs(hue - heldHue);
      const gaps = [Math.min(turn, BYTE_SPAN - turn), Math.abs(saturation - heldSaturation)];
      return hasMoved || Math.max(...gaps) <= ROUNDING * BYTE_SPAN;
    }
    case 'toggle':
      return isOn(control, after) === isOn(control, wanted);
    default:
      return false;
  }
}

/** What to tell the user about a write of their own, if the keyboard did not take it. */
export async function whyNotTaken(
  store: ValueStore,
  attempt: Attempt,
): Promise<Problem | undefined> {
  const { control, before, wanted, after } = attempt;
  const { label } = control;
  const isIgnored = sameBytes(after, before) && !sameBytes(after, wanted);
  if (isIgnored && (await isDark(store, control))) {
    return menuProblems.problem('lights-off', { label });
  }
  return isTaken(attempt) ? undefined : menuProblems.problem('value-not-taken', { label });
}

/** Asks the keyboard, whose own keys may have turned the lights off. */
async function isDark(store: ValueStore, control: Control): Promise<boolean> {
  const { controls } = store.model;
  const effect = controls.find((each) => isPowerSwitch(each) && isPoweredBy(control, each));
  const bytes = effect && bytesIn(await store.read([effect]), effect);
  return bytes !== undefined && toNumber(bytes) === 0;
}
