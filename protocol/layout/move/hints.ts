import { decodeKeycode, KC_NO, KC_TRNS } from '../../keycodes';

/**
 * What a keycode says about its key's place. Keys with the same hint do the same job. Most hints
 * are HID usages; all letters share one, since they may be in any order.
 */
export type Hint = number;

export const HINTS = {
  none: KC_NO,
  letter: 0x04,
  enter: 0x28,
  escape: 0x29,
  backspace: 0x2a,
  tab: 0x2b,
  space: 0x2c,
  backslash: 0x31,
  right: 0x4f,
  left: 0x50,
  down: 0x51,
  up: 0x52,
  leftCtrl: 0xe0,
  leftShift: 0xe1,
  rightCtrl: 0xe4,
  layer: -1,
} as const;

const LAST_LETTER = 0x1d;
const ISO_HASH = 0x32;
const GRAVE_ESCAPE = 0x7c16;
/** Fn 1 (3) and Fn 2 (3), which are QMK's tri-layer keys. */
const TRI_LAYER_KEYS = [0x7c77, 0x7c78];
/** ; ' , . / are the marks that Dvorak, Colemak and their kin put among the letters. */
const MARKS_AMONG_LETTERS = [0x33, 0x34, 0x36, 0x37, 0x38];

function hintOfPlain(keycode: number): Hint {
  if (keycode === KC_TRNS) return HINTS.none;
  if (keycode >= HINTS.letter && keycode <= LAST_LETTER) return HINTS.letter;
  if (keycode === GRAVE_ESCAPE) return HINTS.escape;
  if (keycode === ISO_HASH) return HINTS.backslash;
  return TRI_LAYER_KEYS.includes(keycode) ? HINTS.layer : keycode;
}

/** `keycode` is in protocol 12's numbering. A key that is tapped or held counts as what it taps. */
export function hintOf(keycode: number): Hint {
  const { kind } = decodeKeycode(keycode, 12);
  switch (kind) {
    case 'mod-tap':
    case 'layer-tap':
      return hintOfPlain(keycode & 0xff);
    case 'layer-action':
    case 'layer-mod':
      return HINTS.layer;
    // The numbers of these mean something else on each keyboard.
    case 'custom':
    case 'macro':
    case 'tap-dance':
      return HINTS.none;
    default:
      return hintOfPlain(keycode);
  }
}

export const isMarkAmongLetters = (hint: Hint): boolean => MARKS_AMONG_LETTERS.includes(hint);

/** From `-` to `/`. */
export const isMark = (hint: Hint): boolean => hint >= 0x2d && hint <= 0x38;

export const isArrow = (hint: Hint): boolean => hint >= HINTS.right && hint <= HINTS.up;

export const isKeypad = (hint: Hint): boolean => hint >= 0x53 && hint <= 0x63;

/** Whether the two keys do the same job. Two letters never say so. */
export const agree = (a: Hint, b: Hint): boolean =>
  a === b && a !== HINTS.none && a !== HINTS.letter;
