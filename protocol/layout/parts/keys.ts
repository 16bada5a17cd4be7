import type { Keyboard } from '../../hub/context';
import { KeywrightError, type Problem, withCause } from '../../problem';
import { toVendorProductId } from '../../usb-id';
import { named } from '../../features/keymap/keycode-input';
import { positionOf, readLayer, writeLayer } from '../../features/keymap/keys';
import { type Change, type Fitting, mergeLists, type Part } from '../part';
import { backupProblems as problems } from '../../features/backups/problems';
import { isBlank, loadKeycode, parseSaved, saveKeycode } from './keycode-text';

export type Layers = readonly (readonly number[])[];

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

/** Whether the file is whole, and of this model from when its firmware had another matrix. */
export function hasOtherMatrix({ keyboard, file }: Fitting): boolean {
  const { matrix } = keyboard.definition;
  const { rows, cols } = file.keywright?.matrix ?? matrix;
  return (
    (rows !== matrix.rows || cols !== matrix.cols) &&
    file.vendorProductId === toVendorProductId(keyboard.state) &&
    file.layers.every((keys) => keys.length === rows * cols)
  );
}

/** Where the file has the key of the same row and column; negative when it has no such column. */
function indexInFile({ keyboard, file }: Fitting, at: number): number {
  const { cols } = file.keywright?.matrix ?? keyboard.definition.matrix;
  const { row, col } = positionOf(keyboard, 0, at);
  return col < cols ? row * cols + col : -1;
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

  shownAs: 'keymap',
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
    if (fault && !hasOtherMatrix(fitting)) throw new KeywrightError(withCause(refusal, fault));
    if (fault) fitting.leaveOut(fault, problems.problem('other-matrix'));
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
        const text = file.layers[layer]?.[indexInFile(fitting, at)];
        if (text === undefined) return value;
        return loadKeycode(fitting, text, placeOf(keyboard, layer, at)) ?? value;
      }),
    );
  },

  diff: (from, to, keyboard) =>
    to.flatMap((keys, layer) =>
      (keys === from[layer] ? [] : keys).flatMap((value, at): Change[] => {
        const old = from[layer]?.[at] ?? value;
        if (old === value) return [];
        const names = { from: named(keyboard, old).name, to: named(keyboard, value).name };
        return [{ part: 'keys', ...positionOf(keyboard, layer, at), ...names }];
      }),
    ),

  merge: (layers, choose) => mergeLists(layers, (keys) => mergeLists(keys, choose)),

  async write(keyboard, from, to) {
    for (const [layer, keys] of to.entries()) {
      await writeLayer(keyboard, layer, from[layer] ?? [], keys);
    }
  },
};
