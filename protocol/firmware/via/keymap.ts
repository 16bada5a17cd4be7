import { readU16, startsWith, u16 } from '../../bytes';
import type { KeyPosition } from '../../layout/places';
import type { ServiceContext } from '../driver';
import type { KeymapService } from '../services';
import { readBuffer } from './buffer';
import { CHUNK_BYTES, CommandId } from './ids';

const KEYCODE_BYTES = 2;
/** Buffer offsets have 16 bits. */
const ADDRESSABLE_BYTES = 0x10000;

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

export function keymapService(context: ServiceContext, hasBuffer: boolean): KeymapService {
  const { wire, beforeWrite } = context;
  const { rows, cols } = context.definition.matrix;
  const layerBytes = rows * cols * KEYCODE_BYTES;
  const isInBuffer = (layer: number): boolean =>
    hasBuffer && (layer + 1) * layerBytes <= ADDRESSABLE_BYTES;

  async function readKey({ layer, row, col }: KeyPosition): Promise<number> {
    return readU16(await wire.request([CommandId.getKeycode, layer, row, col]), 4);
  }

  async function writeRun(layer: number, { at, values }: Run): Promise<void> {
    const bytes = values.flatMap(u16);
    const header =
      values.length === 1
        ? [CommandId.setKeycode, layer, Math.floor(at / cols), at % cols]
        : [
            CommandId.setKeymapBuffer,
            ...u16(layer * layerBytes + at * KEYCODE_BYTES),
            bytes.length,
          ];
    await beforeWrite({ part: 'keys', layer });
    // Locked Vial firmware may alter a keycode in its echo; the read-back tells.
    await wire.request([...header, ...bytes], { matches: (reply) => startsWith(reply, header) });
  }

  return {
    hasBuffer,
    readKey,

    async readLayer(layer) {
      const keycodes: number[] = [];
      if (isInBuffer(layer)) {
        const id = CommandId.getKeymapBuffer;
        const bytes = await readBuffer(wire, id, layer * layerBytes, layerBytes);
        for (let at = 0; at < layerBytes; at += KEYCODE_BYTES) keycodes.push(readU16(bytes, at));
        return keycodes;
      }
      for (let row = 0; row < rows; row++) {
        for (let col = 0; col < cols; col++) keycodes.push(await readKey({ layer, row, col }));
      }
      return keycodes;
    },

    writeKey: ({ layer, row, col, value }) =>
      writeRun(layer, { at: row * cols + col, values: [value] }),

    async writeLayer(layer, from, to) {
      const maxLength = isInBuffer(layer) ? CHUNK_BYTES / KEYCODE_BYTES : 1;
      for (const run of changedRuns(from, to, maxLength)) await writeRun(layer, run);
    },
  };
}
