import type { Keyboard } from '../../../hub/keyboard';
import { KeywrightError, type Problem, withCause } from '../../../problem';
import { u16 } from '../../../via/bytes';
import { CHUNK_BYTES, CommandId } from '../../../via/ids';
import { assertKept, named } from '../../keymap/keycode-input';
import { type KeyPosition, readLayer } from '../../keymap/keys';
import type { Change, Fitting, Part } from '../part';
import { backupProblems as problems } from '../problems';
import { isBlank, loadKeycode, parseSaved, saveKeycode } from './keycode-text';

export type Layers = readonly (readonly number[])[];

const KEYCODE_BYTES = 2;
const ADDRESSABLE_BYTES = 0x10000;
const HEADER_BYTES = 4;

function positionOf({ definition }: Keyboard, layer: number, at: number): KeyPosition {
  const { cols } = definition.matrix;
  return { layer, row: Math.floor(at / cols), col: at % cols };
}

const placeOf = (keyboard: Keyboard, layer: number, at: number) => (): Problem =>
  problems.problem('at-key', { ...positionOf(keyboard, layer, at) });

/** Why the file's layers do not have the shape of the keyboard's, if they do not. */
export function shapeFault({ keyboard, file }: Fitting): Problem | undefined {
  const { rows, cols } = keyboard.definition.matrix;
  const { rows: fileRows = rows, cols: fileCols = cols } = file.keywright?.matrix ?? {};
  if (fileRows !== rows || fileCols !== cols) {
    return problems.problem('matrix-size', { fileRows, fileCols, rows, cols });
  }
  const count = rows * cols;
  const isSurplus = (layer: number): boolean => layer >= keyboard.state.layerCount;
  const layer = file.layers.findIndex(
    (keys, at) => keys.length !== count && !(isSurplus(at) && keys.length === 0),
  );
  const found = file.layers[layer]?.length;
  return found === undefined ? undefined : problems.problem('layer-size', { layer, found, count });
}

export const keysPart: Part<Layers> = {
  name: 'keys',
  isExpected: () => true,

  async read(keyboard) {
    const layers: number[][] = [];
    while (layers.length < keyboard.state.layerCount) {
      layers.push(await readLayer(keyboard, layers.length));
    }
    return layers;
  },

  known: ({ state: { keymap } }) => (keymap?.every((layer) => layer !== null) ? keymap : undefined),

  save: (layers, keyboard, warn) => ({
    layers: layers.map((keys, layer) =>
      keys.map((value, at) => saveKeycode(keyboard, value, placeOf(keyboard, layer, at), warn)),
    ),
  }),

  check(fitting, current = []) {
    const { keyboard, file } = fitting;
    const refusal = problems.problem('wrong-key-count');
    const fault = shapeFault(fitting);
    if (fault) throw new KeywrightError(withCause(refusal, fault));
    const count = current.length;
    if (file.layers.length < count) {
      fitting.note(problems.problem('layers-stay', { layer: file.layers.length }));
    }
    for (const [layer, keys] of [...file.layers.entries()].slice(count)) {
      const values = keys.map((text, at) =>
        parseSaved(fitting, text, placeOf(keyboard, layer, at)),
      );
      if (values.every(isBlank)) continue;
      fitting.leaveOut(problems.problem('surplus-layer', { layer, count }), refusal);
    }
    return current.map((keys, layer) =>
      keys.map((value, at) => {
        const text = file.layers[layer]?.[at];
        if (text === undefined) return value;
        return loadKeycode(fitting, text, placeOf(keyboard, layer, at)) ?? value;
      }),
    );
  },

  diff: (from, to, keyboard) =>
    to.flatMap((keys, layer) =>
      keys.flatMap((value, at): Change[] => {
        const old = from[layer]?.[at] ?? value;
        if (old === value) return [];
        const names = { from: named(keyboard, old).name, to: named(keyboard, value).name };
        return [{ part: 'keys', ...positionOf(keyboard, layer, at), ...names }];
      }),
    ),

  async write(keyboard, from, to) {
    for (const [layer, keys] of to.entries()) {
      const isAddressable = (layer + 1) * keys.length * KEYCODE_BYTES <= ADDRESSABLE_BYTES;
      const hasBuffer = keyboard.state.capabilities.keymapBuffer && isAddressable;
      const runs = changedRuns(
        from[layer] ?? [],
        keys,
        hasBuffer ? CHUNK_BYTES / KEYCODE_BYTES : 1,
      );
      if (runs.length === 0) continue;
      for (const run of runs) await writeRun(keyboard, layer, run);
      const found = await readLayer(keyboard, layer);
      keys.forEach((value, at) => assertKept(keyboard, value, found[at] ?? value));
    }
  },
};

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
  await keyboard.link.request([...header, ...bytes], {
    // Locked Vial firmware may alter a keycode in its echo; the read-back tells.
    matches: (reply) => reply.subarray(0, HEADER_BYTES).every((byte, i) => byte === header[i]),
  });
}
