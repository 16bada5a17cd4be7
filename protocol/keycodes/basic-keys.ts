// The basic keys have USB's numbers, which are the same in every numbering.
import { decodeKeycode } from './codec';
import { type Modifier, RIGHT_HAND, unpackModifiers } from './modifiers';
import type { Numbering } from './numbering';
import { KC_TRNS } from './parts';

export const KC_A = 0x04;
const KC_Z = 0x1d;
const [KC_LCTL, KC_RCTL, KC_RGUI] = [0xe0, 0xe4, 0xe7];

/** Whether the key does nothing of its own: it is empty or transparent. */
export const isBlank = (keycode: number | undefined): boolean =>
  keycode !== undefined && keycode <= KC_TRNS;

export const isLetter = (keycode: number): boolean => keycode >= KC_A && keycode <= KC_Z;

export const isModifier = (keycode: number): boolean => keycode >= KC_LCTL && keycode <= KC_RGUI;

/** The modifier that a key such as Left Shift presses. It is undefined for any other key. */
export function modifierOf(keycode: number): Modifier | undefined {
  if (!isModifier(keycode)) return undefined;
  const position = (keycode - KC_LCTL) % 4;
  return unpackModifiers((1 << position) | (keycode >= KC_RCTL ? RIGHT_HAND : 0))[0];
}

/** What a tap sends, for a key that is a modifier or a layer while held. Any other is left as it is. */
export function withoutHold(keycode: number, numbering: Numbering): number {
  const parts = decodeKeycode(keycode, numbering);
  return parts.kind === 'mod-tap' || parts.kind === 'layer-tap' ? parts.key : keycode;
}
