import * as z from 'zod/mini';
import { quote } from '../../definitions/findings';
import { constrain, type RangeValue } from '../../definitions/menus/constraints';
import type { Control, ControlOf } from '../../definitions/menus/types';
import { allowsNumber, fromNumber, fromSwitch, toNumber } from '../../definitions/menus/values';
import { byte } from '../../formats/numbers';
import type { Keyboard } from '../../hub/context';
import { hasCode } from '../../problem';
import { keycodeInput, toKeycode } from '../keymap/keycode-input';
import type { Gesture } from './gestures';
import { menuProblems } from './problems';
import { storeOf } from './store';

export const hueSat = z.readonly(z.tuple([byte, byte]));

/** A switch's state, a number, a keycode, or hue and saturation. */
export const controlValue = z.union([z.boolean(), keycodeInput, hueSat]);
export type ControlValue = z.output<typeof controlValue>;

/** Checks the value at once, and returns the step that writes it. */
export function planChange(
  keyboard: Keyboard,
  gesture: Gesture,
  control: Control,
  given: ControlValue,
): () => Promise<void> {
  const value =
    control.type === 'keycode' && typeof given === 'string' ? toKeycode(keyboard, given) : given;
  if (typeof value === 'boolean' && (control.type === 'toggle' || control.type === 'flag')) {
    return async () =>
      gesture.write(control, fromSwitch(control, value, await gesture.current(control)));
  }
  if (typeof value === 'object' && control.type === 'color') {
    return () => gesture.write(control, value);
  }
  if (typeof value === 'number' && allowsNumber(control, value)) {
    if (control.type === 'range') return () => moveRange(keyboard, gesture, control, value);
    return () => gesture.write(control, fromNumber(control, value));
  }
  const params = { label: control.label, value: quote(given), expected: expectation(control) };
  throw menuProblems.error('bad-control-value', params);
}

async function moveRange(
  keyboard: Keyboard,
  gesture: Gesture,
  control: ControlOf<'range'>,
  wanted: number,
): Promise<void> {
  const others = new Map<string, RangeValue>();
  for (const { reference } of control.constraints) {
    const other = storeOf(keyboard).model.named(reference);
    if (other?.type !== 'range') continue;
    try {
      others.set(reference, { control: other, value: toNumber(await gesture.current(other)) });
    } catch (error) {
      // A range that the firmware lacks bounds nothing.
      if (!hasCode(error, 'control-not-handled')) throw error;
    }
  }
  for (const move of constrain(control, wanted, (name) => others.get(name))) {
    await gesture.write(move.control, fromNumber(move.control, move.value));
  }
}

function expectation(control: Control): string {
  if (control.type === 'range') return `${control.min}–${control.max}`;
  if (control.type === 'dropdown') return control.choices.map(({ value }) => value).join(', ');
  if (control.type === 'color') return '[0–255, 0–255]';
  return control.type === 'keycode' ? 'KC_A, 0x0004, …' : 'true, false';
}
