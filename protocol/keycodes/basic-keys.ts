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
  if (keycode <= KC_RGUI) return keycode;
  const parts = decodeKeycode(keycode, numbering);
  return parts.kind === 'mod-tap' || parts.kind === 'layer-tap' ? parts.key : keycode;
}

const LETTERS_TO_TYPE = 20;

/** Whether a layer has enough letters to type on. Those with home-row modifiers count too. */
export const hasAlphabet = (layer: readonly number[], numbering: Numbering): boolean =>
  layer.filter((keycode) => isLetter(withoutHold(keycode, numbering))).length >= LETTERS_TO_TYPE;

/** Makers give keys of their own to a Mac's modifiers. */
const MAC_MODIFIERS = new Map([
  ['leftoption', 0xe2],
  ['leftcmd', 0xe3],
  ['leftcommand', 0xe3],
  ['rightoption', 0xe6],
  ['rightcmd', KC_RGUI],
  ['rightcommand', KC_RGUI],
]);

/** The ordinary modifier that a maker's key with this name stands for, such as Alt for "Left Option". */
export const macModifierNamed = (name = ''): number | undefined =>
  MAC_MODIFIERS.get(name.toLowerCase().replace(/\s+/g, ''));

/** The other way round, in lower case and without spaces: `leftoption` for Alt. */
export const macNamesOf = (modifier: number): string[] =>
  [...MAC_MODIFIERS].flatMap(([name, keycode]) => (keycode === modifier ? name : []));
