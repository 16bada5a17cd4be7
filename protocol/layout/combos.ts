// A combo names keycodes and not keys. So it works on each layer that has all of them, wherever
// they are, and no longer once one of them is remapped.
import { KC_NO, KC_TRNS } from '../keycodes';
import { type Combo, entryOf } from './entries';

export const [MIN_COMBO_KEYS, MAX_COMBO_KEYS] = [2, 4];

/** Firmware ignores what follows the first empty field. */
export function keysOf({ key1, key2, key3, key4 }: Combo): number[] {
  const keys = [key1, key2, key3, key4, KC_NO];
  return keys.slice(0, keys.indexOf(KC_NO));
}

export const comboOf = (keys: readonly number[], output: number): Combo => ({
  ...entryOf('combos', keys),
  output,
});

/** Equal for the same keys in any order. */
export const chordOf = (keys: readonly number[]): string => String([...keys].sort((a, b) => a - b));

/** The slot of the combo that has these keys, besides the slot `except`; -1 if there is none. */
export const slotWithKeys = (
  combos: readonly Combo[],
  keys: readonly number[],
  except?: number,
): number =>
  combos.findIndex((combo, index) => index !== except && chordOf(keysOf(combo)) === chordOf(keys));

export type KeysFault = 'combo-key-count' | 'combo-blank-key' | 'combo-key-twice';

/** Why these keycodes cannot be the keys of a combo, if they cannot. */
export function faultOfKeys(keys: readonly number[]): KeysFault | undefined {
  if (keys.length < MIN_COMBO_KEYS || keys.length > MAX_COMBO_KEYS) return 'combo-key-count';
  if (keys.some((key) => key <= KC_TRNS)) return 'combo-blank-key';
  return new Set(keys).size < keys.length ? 'combo-key-twice' : undefined;
}

/** A key as it acts while one layer is on. */
export interface ActingKey {
  /** Its place in the matrix, as `row,col`. */
  readonly id: string;
  readonly value: number;
  /** The key is transparent, and `value` is that of a layer below. */
  readonly isInherited: boolean;
}

export type ActingLayer = readonly ActingKey[];

/** For each of a combo's keycodes, the keys that send it. Undefined unless the layer has them all. */
export function findKeys(layer: ActingLayer, keys: readonly number[]): ActingKey[][] | undefined {
  const found = keys.map((wanted) => layer.filter(({ value }) => value === wanted));
  const isWhole = found.length > 0 && found.every(({ length }) => length > 0);
  return isWhole && new Set(keys).size === keys.length ? found : undefined;
}

/** The layers on which a combo works, and not just because a layer below shows through. */
export const homeLayers = (layers: readonly ActingLayer[], keys: readonly number[]): number[] =>
  [...layers.entries()].flatMap(([number, layer]) =>
    findKeys(layer, keys)?.some((twins) => twins.some(({ isInherited }) => !isInherited))
      ? number
      : [],
  );
