import type { Keyboard } from '../../hub/context';
import { assertLayer } from '../../layout/board';
import type { KeyChange, KeyPosition } from '../../layout/places';
import { assertKept } from './keycode-input';
import { keymapProblems } from './problems';

declare module '../../contract/state' {
  interface FeatureStates {
    /** Per layer, the keycodes row by row; null until that layer is read. */
    keymap: readonly (readonly number[] | null)[];
  }
}

/** Old firmware does not check positions: a bad one would overwrite other data. */
export function assertPosition(keyboard: Keyboard, { layer, row, col }: KeyPosition): void {
  assertLayer(keyboard.state, layer);
  const { rows, cols } = keyboard.definition.matrix;
  if (row < rows && col < cols) return;
  throw keymapProblems.error('no-such-key', { row, col, rows, cols, name: keyboard.state.name });
}

/** Reads a layer from the keyboard and publishes it. */
export async function readLayer(keyboard: Keyboard, layer: number): Promise<number[]> {
  const keycodes = await keyboard.services.keymap.readLayer(layer);
  keyboard.patch({ path: ['keymap', layer], value: keycodes });
  return keycodes;
}

/** Reads one key from the keyboard, which other programs may have changed, and publishes it. */
export async function readKey(keyboard: Keyboard, position: KeyPosition): Promise<number> {
  return publishKey(keyboard, position, await keyboard.services.keymap.readKey(position));
}

function publishKey(keyboard: Keyboard, { layer, row, col }: KeyPosition, value: number): number {
  const at = row * keyboard.definition.matrix.cols + col;
  const known = keyboard.state.keymap?.[layer];
  if (known && known[at] !== value) keyboard.patch({ path: ['keymap', layer, at], value });
  return value;
}

/** Checks every position first, then writes each key and reads it back. */
export async function writeKeys(keyboard: Keyboard, changes: readonly KeyChange[]): Promise<void> {
  for (const change of changes) assertPosition(keyboard, change);
  for (const change of changes) {
    const found = await keyboard.services.keymap.writeKey(change);
    assertKept(keyboard, change.value, publishKey(keyboard, change, found));
  }
}

/** Writes what differs in as few reports as it takes, then reads the whole layer back. */
export async function writeLayer(
  keyboard: Keyboard,
  layer: number,
  from: readonly number[],
  to: readonly number[],
): Promise<void> {
  if (to.every((value, at) => value === from[at])) return;
  const found = await keyboard.services.keymap.writeLayer(layer, from, to);
  keyboard.patch({ path: ['keymap', layer], value: found });
  to.forEach((value, at) => assertKept(keyboard, value, found[at] ?? value));
}
