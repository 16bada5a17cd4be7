import type { Keyboard } from '../../hub/connected-keyboard';
import { readBuffer } from '../../firmware/via/buffer';
import { readU16, startsWith, u16 } from '../../bytes';
import { CHUNK_BYTES, CommandId } from '../../firmware/via/ids';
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

/** `at` counts a layer's keys row by row. */
export function positionOf({ definition }: Keyboard, layer: number, at: number): KeyPosition {
  const { cols } = definition.matrix;
  return { layer, row: Math.floor(at / cols), col: at % cols };
}

function isInBuffer({ state, definition: { matrix } }: Keyboard, layer: number): boolean {
  const endBytes = (layer + 1) * matrix.rows * matrix.cols * KEYCODE_BYTES;
  return state.capabilities.keymapBuffer && endBytes <= ADDRESSABLE_BYTES;
}

/** Reads a layer from the keyboard and publishes it. */
export async function readLayer(keyboard: Keyboard, layer: number): Promise<number[]> {
  const { rows, cols } = keyboard.definition.matrix;
  const size = rows * cols * KEYCODE_BYTES;
  const keycodes: number[] = [];
  if (isInBuffer(keyboard, layer)) {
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
    await sendKeycodes(keyboard, [CommandId.setKeycode, layer, row, col], u16(value));
    assertKept(keyboard, value, await readKey(keyboard, change));
  }
}

/** Writes what differs in as few reports as it takes, then reads the whole layer back. */
export async function writeLayer(
  keyboard: Keyboard,
  layer: number,
  from: readonly number[],
  to: readonly number[],
): Promise<void> {
  const runs = changedRuns(from, to, isInBuffer(keyboard, layer) ? CHUNK_BYTES / KEYCODE_BYTES : 1);
  if (runs.length === 0) return;
  for (const run of runs) await writeRun(keyboard, layer, run);
  const found = await readLayer(keyboard, layer);
  to.forEach((value, at) => assertKept(keyboard, value, found[at] ?? value));
}

interface Run {
  readonly at: number;
  readonly values: number[];
}

/** Neighbours that all differ share a report. A key that is right already is never written. */
function changedRuns(from: readonly number[], to: readonly number[], maxLength: number): Run[] {
  const runs: Run[] = [];
  for (const [at, value] of to.entries()) {
    if (from[at] === value) continue;
    const last = runs.at(-1);
    const joins = last && last.at + last.values.length === at && last.values.length < maxLength;
    if (joins) last.values.push(value);
    else runs.push({ at, values: [value] });
  }
  return runs;
}

async function writeRun(keyboard: Keyboard, layer: number, { at, values }: Run): Promise<void> {
  const { rows, cols } = keyboard.definition.matrix;
  const { row, col } = positionOf(keyboard, layer, at);
  const bytes = values.flatMap(u16);
  const offsetBytes = (layer * rows * cols + at) * KEYCODE_BYTES;
  const header =
    values.length === 1
      ? [CommandId.setKeycode, layer, row, col]
      : [CommandId.setKeymapBuffer, ...u16(offsetBytes), bytes.length];
  await sendKeycodes(keyboard, header, bytes);
}

/** Locked Vial firmware may alter a keycode in its echo; the read-back tells. */
async function sendKeycodes(
  { link }: Keyboard,
  header: readonly number[],
  bytes: readonly number[],
): Promise<void> {
  await link.request([...header, ...bytes], { matches: (reply) => startsWith(reply, header) });
}

async function askKey({ link }: Keyboard, { layer, row, col }: KeyPosition): Promise<number> {
  return readU16(await link.request([CommandId.getKeycode, layer, row, col]), 4);
}
