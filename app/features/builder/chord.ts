import { isModifier } from '../../../protocol/keycodes';
import { RIGHT_HAND } from '../../../protocol/keycodes/modifiers';

export const [LEFT_CTRL, RIGHT_CTRL] = [0xe0, 0xe4];
const RIGHT_ALT = 0xe6;

/** The keycode for keys that were pressed together, given as HID usages in the order of pressing. */
export function keycodeOfChord(pressed: readonly number[]): number | undefined {
  // Windows sends left Ctrl ahead of AltGr.
  const usages = pressed.filter(
    (usage, at) => usage !== LEFT_CTRL || pressed[at + 1] !== RIGHT_ALT,
  );
  const key = usages.find((usage) => !isModifier(usage)) ?? usages.at(-1);
  const held = usages.filter((usage) => usage !== key && isModifier(usage));
  if (key === undefined || held.length === 0) return key;
  // A keycode's modifiers are all on one side, and AltGr is the one whose side matters.
  const isRight = held.includes(RIGHT_ALT) || held.every((usage) => usage >= RIGHT_CTRL);
  const field = held.reduce((bits, usage) => bits | (1 << (usage % 4)), isRight ? RIGHT_HAND : 0);
  return (field << 8) | key;
}
