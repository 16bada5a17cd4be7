import { readU16, startsWith, u16 } from '../../bytes';
import type { KeyChange, KeyPosition } from '../../layout/places';
import { rowColOf } from '../../row-col';
import type { ServiceContext } from '../driver';
import type { KeymapService } from '../services';
import { readBuffer } from './buffer';
import { CHUNK_BYTES, CommandId } from './ids';
import { viaProblems } from './problems';
import { askTwice, readValue } from './requests';

const KEYCODE_BYTES = 2;
/** Buffer offsets have 16 bits. */
const ADDRESSABLE_BYTES = 0x10000;

/** Keys can be reached one by one, or as a stretch of the keymap buffer. */
type Way = 'key' | 'buffer';

/** What a connection has found out about the two ways. All its keymap services share this. */
export interface KeymapWays {
  readonly hasBuffer: boolean;
  /** Old firmware checks the bounds of the buffer, but takes any layer for a single key. */
  readonly takesAnyLayer?: boolean;
  /** Set once a reading has worked this way after it failed the other way. */
  reading?: Way;
  /** The same for writes. */
  writing?: Way;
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

export function keymapService(context: ServiceContext, ways: KeymapWays): KeymapService {
  const { wire, beforeWrite, lacks } = context;
  const { rows, cols } = context.definition.matrix;
  const layerBytes = rows * cols * KEYCODE_BYTES;
  const addressOf = (layer: number, at: number): number[] => [
    layer,
    Math.floor(at / cols),
    at % cols,
  ];
  const offsetOf = (layer: number, at: number): number => layer * layerBytes + at * KEYCODE_BYTES;

  /** The macros lie behind the last layer, so a single key of a layer too many would land on them. */
  const mayHitMacros = (layer: number): boolean =>
    layer > 0 && Boolean(ways.takesAnyLayer) && lacks.list().includes('layerCount');

  /** The ways to a layer's keys, in the order in which to try them. */
  function waysTo(layer: number, first: Way): [Way] | [Way, Way] {
    if (!ways.hasBuffer || (layer + 1) * layerBytes > ADDRESSABLE_BYTES) return ['key'];
    if (mayHitMacros(layer) && ways.reading !== 'key') return ['buffer'];
    return first === 'key' ? ['key', 'buffer'] : ['buffer', 'key'];
  }

  async function readBy(
    way: Way,
    layer: number,
    at: number,
    count: number,
  ): Promise<number[] | undefined> {
    if (way === 'buffer') {
      const id = CommandId.getKeymapBuffer;
      const bytes = await readBuffer(wire, id, offsetOf(layer, at), count * KEYCODE_BYTES);
      return bytes && Array.from({ length: count }, (_, n) => readU16(bytes, n * KEYCODE_BYTES));
    }
    const keycodes: number[] = [];
    for (let next = at; next < at + count; next++) {
      const bytes = await readValue(wire, [CommandId.getKeycode, ...addressOf(layer, next)]);
      if (!bytes) return undefined;
      keycodes.push(readU16(bytes, 0));
    }
    return keycodes;
  }

  async function read(usual: Way, layer: number, at: number, count: number): Promise<number[]> {
    for (const [tries, way] of waysTo(layer, ways.reading ?? usual).entries()) {
      const keycodes = await readBy(way, layer, at, count);
      if (keycodes && tries > 0) ways.reading = way;
      if (keycodes) return keycodes;
    }
    throw viaProblems.error('keys-unreadable');
  }

  async function readKey({ layer, row, col }: KeyPosition): Promise<number> {
    const [keycode = 0] = await read('key', layer, row * cols + col, 1);
    return keycode;
  }

  const readLayer = (layer: number): Promise<number[]> => read('buffer', layer, 0, rows * cols);

  /** Resolves to whether the keyboard answered as if it had done it. */
  async function writeBy(way: Way, layer: number, { at, values }: Run): Promise<boolean> {
    const bytes = values.flatMap(u16);
    const header =
      way === 'key'
        ? [CommandId.setKeycode, ...addressOf(layer, at)]
        : [CommandId.setKeymapBuffer, ...u16(offsetOf(layer, at)), bytes.length];
    lacks.assertHas('keyWriting');
    await beforeWrite({ part: 'keys', layer });
    // Locked Vial firmware may alter a keycode in its echo; the read-back tells.
    const matches = (reply: Uint8Array): boolean => startsWith(reply, header);
    return Boolean(await askTwice(wire, [...header, ...bytes], { matches, always: true }));
  }

  async function writeKey(change: KeyChange): Promise<number> {
    const { layer, row, col, value } = change;
    const at = row * cols + col;
    const [first, second] = waysTo(layer, ways.writing ?? 'key');
    let isAnswered = await writeBy(first, layer, { at, values: [value] });
    let found = await readKey(change);
    if (found !== value && second) {
      // Under a definition with another matrix, the two ways lead to different keys. So what the
      // second one replaces is put back, unless it proves to be the key that was meant.
      const replaced = await readBy(second, layer, at, 1);
      if (await writeBy(second, layer, { at, values: [value] })) isAnswered = true;
      found = await readKey(change);
      if (found === value) ways.writing = second;
      else if (replaced) {
        await writeBy(second, layer, { at, values: replaced });
        found = await readKey(change);
      }
    }
    return found === value || isAnswered ? found : lacks.found('keyWriting');
  }

  async function writeLayer(
    layer: number,
    from: readonly number[],
    to: readonly number[],
  ): Promise<number[]> {
    const [way] = waysTo(layer, ways.writing ?? 'buffer');
    for (const run of changedRuns(from, to, way === 'key' ? 1 : CHUNK_BYTES / KEYCODE_BYTES)) {
      const isSingle = run.values.length === 1 && !ways.writing && !mayHitMacros(layer);
      if (!(await writeBy(isSingle ? 'key' : way, layer, run))) break;
    }
    const found = await readLayer(layer);
    const missed = [...to.entries()].filter(([at, key]) => key !== from[at] && key !== found[at]);
    if (missed.length === 0) return found;
    for (const [at, value] of missed) {
      const key = { layer, ...rowColOf(at, cols), value };
      if ((await writeKey(key)) !== value) break;
      if (!mayHitMacros(layer)) ways.writing ??= 'key';
    }
    return readLayer(layer);
  }

  return { hasBuffer: ways.hasBuffer, readKey, readLayer, writeKey, writeLayer };
}
