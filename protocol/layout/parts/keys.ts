import { formatKeycode } from '../../keycodes';
import { KeywrightError, type Problem, withCause } from '../../problem';
import { toVendorProductId } from '../../usb-id';
import { type Board, matrixOf, positionOf } from '../board';
import type { Change } from '../change';
import type { Layers } from '../layout';
import { type FileCheck, mergeLists, type PartFormat } from '../part-format';
import { layoutProblems as problems } from '../problems';
import { isBlank, loadKeycode, parseSaved, saveKeycode } from './keycode-text';

const placeOf = (board: Board, layer: number, at: number) => (): Problem =>
  problems.problem('at-key', { ...positionOf(board, layer, at) });

/** Why the file's layers do not have the shape of the keyboard's, if they do not. */
export function shapeFault({ board, file }: FileCheck): Problem | undefined {
  const { rows, cols } = matrixOf(board);
  const { rows: fileRows = rows, cols: fileCols = cols } = file.keywright?.matrix ?? {};
  if (fileRows !== rows || fileCols !== cols) {
    return problems.problem('matrix-size', { fileRows, fileCols, rows, cols });
  }
  const count = rows * cols;
  const isSurplus = (layer: number): boolean => layer >= board.layerCount;
  const layer = file.layers.findIndex(
    (keys, at) => keys.length !== count && !(isSurplus(at) && keys.length === 0),
  );
  const found = file.layers[layer]?.length;
  return found === undefined ? undefined : problems.problem('layer-size', { layer, found, count });
}

/** Whether the file is whole, and of this model from when its firmware had another matrix. */
export function hasOtherMatrix({ board, file }: FileCheck): boolean {
  const matrix = matrixOf(board);
  const { rows, cols } = file.keywright?.matrix ?? matrix;
  return (
    (rows !== matrix.rows || cols !== matrix.cols) &&
    file.vendorProductId === toVendorProductId(board) &&
    file.layers.every((keys) => keys.length === rows * cols)
  );
}

/** Where the file has the key of the same row and column; negative when it has no such column. */
function indexInFile({ board, file }: FileCheck, at: number): number {
  const { cols } = file.keywright?.matrix ?? matrixOf(board);
  const { row, col } = positionOf(board, 0, at);
  return col < cols ? row * cols + col : -1;
}

export const keysFormat: PartFormat<Layers> = {
  name: 'keys',
  isExpected: () => true,

  save: (layers, board, warn) => ({
    layers: layers.map((keys, layer) =>
      keys.map((value, at) => saveKeycode(board, value, placeOf(board, layer, at), warn)),
    ),
  }),

  check(fileCheck, current = []) {
    const { board, file } = fileCheck;
    const refusal = problems.problem('wrong-key-count');
    const fault = shapeFault(fileCheck);
    if (fault && !hasOtherMatrix(fileCheck)) throw new KeywrightError(withCause(refusal, fault));
    if (fault) fileCheck.leaveOut(fault, problems.problem('other-matrix'));
    const count = current.length;
    if (file.layers.length < count) {
      fileCheck.note(problems.problem('layers-stay', { layer: file.layers.length }));
    }
    for (const [layer, keys] of [...file.layers.entries()].slice(count)) {
      const values = keys.map((text, at) => parseSaved(fileCheck, text, placeOf(board, layer, at)));
      if (values.every(isBlank)) continue;
      fileCheck.leaveOut(problems.problem('surplus-layer', { layer, count }), refusal);
    }
    return current.map((keys, layer) =>
      keys.map((value, at) => {
        const text = file.layers[layer]?.[indexInFile(fileCheck, at)];
        if (text === undefined) return value;
        return loadKeycode(fileCheck, text, placeOf(board, layer, at)) ?? value;
      }),
    );
  },

  diff: (from, to, board) =>
    to.flatMap((keys, layer) =>
      (keys === from[layer] ? [] : keys).flatMap((value, at): Change[] => {
        const old = from[layer]?.[at] ?? value;
        if (old === value) return [];
        const names = {
          from: formatKeycode(old, board.numbering),
          to: formatKeycode(value, board.numbering),
        };
        return [{ part: 'keys', ...positionOf(board, layer, at), ...names }];
      }),
    ),

  merge: (layers, choose) => mergeLists(layers, (keys) => mergeLists(keys, choose)),
};
