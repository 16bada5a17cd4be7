import type { Keyboard } from '../../hub/keyboard';
import { readBuffer } from '../../via/buffer';
import { readU16, u16 } from '../../via/bytes';
import { CommandId } from '../../via/ids';
import { assertKept, assertLayer } from './keycode-input';
import { keymapProblems } from './problems';

declare module '../../contract/state' {
  interface FeatureStates {
    /** Per layer, the keycodes row by row; null until that layer is read. */
    keymap: readonly (readonly number[] | null)[];
  }
}

export interface KeyPosition {
  readonly layer: number;
  readonly row: number;
  readonly col: number;
}

export interface KeyChange extends KeyPosition {
  readonly value: number;
}

const KEYCODE_BYTES = 2;
/** Buffer offsets have 16 bits. */
const ADDRESSABLE_BYTES = 0x10000;

/** Old firmware does not check positions: a bad one would overwrite other data. */
export function assertPosition(keyboard: Keyboard, { layer, row, col }: KeyPosition): void {
  assertLayer(keyboard, layer);
  const { rows, cols } = keyboard.definition.matrix;
  if (row < rows && col < cols) return;
  throw keymapProblems.error('no-such-key', { row, col, rows, cols, name: keyboard.state.name });
}

/** Reads a layer from the keyboard and publishes it. */
export async function readLayer(keyboard: Keyboard, layer: number): Promise<number[]> {
  const { rows, cols } = keyboard.definition.matrix;
  const size = rows * cols * KEYCODE_BYTES;
  const keycodes: number[] = [];
  if (keyboard.state.capabilities.keymapBuffer && (layer + 1) * size <= ADDRESSABLE_BYTES) {
    const bytes = await readBuffer(keyboard.link, CommandId.getKeymapBuffer, layer * size, size);
    for (let at = 0; at < size; at += KEYCODE_BYTES) keycodes.push(readU16(bytes, at));
  } else {
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++)
        keycodes.push(await askKey(keyboard, { layer, row, col }));
    }
  }
  keyboard.patch({ path: ['keymap', layer], value: keycodes });
  return keycodes;
}

/** Reads one key from the keyboard, which other programs may have changed, and publishes it. */
export async function readKey(keyboard: Keyboard, position: KeyPosition): Promise<number> {
  const { layer, row, col } = position;
  const value = await askKey(keyboard, position);
  const at = row * keyboard.definition.matrix.cols + col;
  const known = keyboard.state.keymap?.[layer];
  if (known && known[at] !== value) keyboard.patch({ path: ['keymap', layer, at], value });
  return value;
}

/** Checks every position first, then writes each key and reads it back. */
export async function writeKeys(keyboard: Keyboard, changes: readonly KeyChange[]): Promise<void> {
  for (const change of changes) assertPosition(keyboard, change);
  for (const change of changes) {
    const { layer, row, col, value } = change;
    await keyboard.link.request([CommandId.setKeycode, layer, row, col, ...u16(value)], {
      // Locked Vial firmware may alter the keycode in its echo; the read-back tells.
      matches: (reply) => [CommandId.setKeycode, layer, row, col].every((b, at) => reply[at] === b),
    });
    assertKept(keyboard, value, await readKey(keyboard, change));
  }
}

async function askKey({ link }: Keyboard, { layer, row, col }: KeyPosition): Promise<number> {
  return readU16(await link.request([CommandId.getKeycode, layer, row, col]), 4);
}
