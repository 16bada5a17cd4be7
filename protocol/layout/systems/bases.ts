// No definition says whether a keyboard has a Mac/Windows switch, so this goes by maker and keymap.
import { decodeKeycode, hasAlphabet, macModifierNamed } from '../../keycodes';
import type { Board } from '../board';

export type System = 'mac' | 'windows';

/** The layer that the switch turns on for each system. */
export type SystemBases = Readonly<Record<System, number>>;

/** Row by row, for each layer. A layer that has not been read is null. */
export type KnownKeys = readonly (readonly number[] | null | undefined)[];

export type SystemBoard = Pick<Board, 'vendorId' | 'layerCount' | 'numbering' | 'definition'> & {
  /** What the hub knows better: from the user, from the firmware, or from an earlier keymap. */
  readonly systems?: { readonly bases?: SystemBases; readonly isChosen?: boolean };
};

const KEYCHRON = 0x3434;
const LEMOKEY = 0x362d;
const NUPHY = 0x19f5;

/** Keychron's number pads have a smaller matrix than this, and no switch. */
const MIN_POSITIONS = 48;
const MAX_COMPACT_ROWS = 5;
const [KC_LALT, KC_LGUI] = [0xe2, 0xe3];

/** Whether this is one of Keychron's whole keyboards, which all start on Mac's layer. */
export function isKeychronKeyboard({ vendorId, definition }: SystemBoard): boolean {
  const { rows, cols } = definition.definition.matrix;
  return vendorId === KEYCHRON && rows * cols >= MIN_POSITIONS;
}

/** Every Keychron with a row of function keys and four layers has Windows on layer 2. */
export function fixedBases(board: SystemBoard): SystemBases | undefined {
  const isFullHeight = board.definition.definition.matrix.rows > MAX_COMPACT_ROWS;
  const isFixed = isKeychronKeyboard(board) && isFullHeight && board.layerCount === 4;
  return isFixed ? { mac: 0, windows: 2 } : undefined;
}

/** Those of `layers` that one can type on. Undefined until all of them are read. */
function typingLayers(board: SystemBoard, keys: KnownKeys, layers: number[]): number[] | undefined {
  const present = layers.filter((layer) => layer < board.layerCount);
  if (!present.every((layer) => keys[layer])) return undefined;
  return present.filter((layer) => hasAlphabet(keys[layer] ?? [], board.numbering));
}

/** Left of the space bar, a Mac has Option and then Cmd, and a PC has Win and then Alt. */
function systemByModifiers(board: SystemBoard, keys: KnownKeys[number]): System | undefined {
  const { matrix, customKeycodes } = board.definition.definition;
  const placeOf = (keycode: number): number =>
    (keys ?? []).findIndex((value) => {
      const parts = decodeKeycode(value, board.numbering);
      const name = parts.kind === 'custom' ? customKeycodes?.[parts.index]?.name : undefined;
      return value === keycode || macModifierNamed(name) === keycode;
    });
  const [alt, gui] = [placeOf(KC_LALT), placeOf(KC_LGUI)];
  const rowOf = (at: number): number => Math.floor(at / matrix.cols);
  if (alt < 0 || gui < 0 || rowOf(alt) !== rowOf(gui)) return undefined;
  return alt < gui ? 'mac' : 'windows';
}

function keychronBases(board: SystemBoard, keys: KnownKeys): SystemBases | undefined {
  const typing = typingLayers(board, keys, [1, 2]);
  if (!typing) return undefined;
  const [only] = typing;
  if (only !== undefined && typing.length === 1) return { mac: 0, windows: only };
  // Five layers are a compact model's two base layers, an Fn layer for each, and a shared one.
  const isCompact = board.definition.definition.matrix.rows <= MAX_COMPACT_ROWS;
  return isCompact && board.layerCount === 5 ? { mac: 0, windows: 1 } : undefined;
}

/** Which layers are the two systems' own. It is undefined wherever that would be a guess. */
export function findBases(board: SystemBoard, keys: KnownKeys): SystemBases | undefined {
  if (isKeychronKeyboard(board)) return fixedBases(board) ?? keychronBases(board, keys);
  if (board.vendorId !== LEMOKEY && board.vendorId !== NUPHY) return undefined;
  // Only some of these makers' models have two systems, and the facts do not say in which order.
  const [first, second, third] = typingLayers(board, keys, [0, 1, 2, 3]) ?? [];
  if (first !== 0 || second === undefined || third !== undefined) return undefined;
  const [ofFirst, ofSecond] = [first, second].map((at) => systemByModifiers(board, keys[at]));
  if (ofFirst === 'mac' && ofSecond === 'windows') return { mac: first, windows: second };
  if (ofFirst === 'windows' && ofSecond === 'mac') return { mac: second, windows: first };
  return undefined;
}
