import { formatKeycode } from '../../keycodes';
import { type Problem, withCause } from '../../problem';
import { type Board, matrixOf, positionOf } from '../board';
import type { Change } from '../change';
import type { Layers } from '../layout';
import { type FileCheck, mergeLists, type PartFormat } from '../part-format';
import { layoutProblems as problems } from '../problems';
import { isOfModel } from '../same-model';
import { areBlank, loadKeycode, saveKeycode } from './keycode-text';

const placeOf = (board: Board, layer: number, at: number) => (): Problem =>
  problems.problem('at-key', { ...positionOf(board, layer, at) });

type Fit = Pick<FileCheck, 'board' | 'file'>;

/** The layers that have more or fewer keys than the keyboard's. */
function oddLayers({ board, file }: Fit): { layer: number; found: number; count: number }[] {
  const { rows, cols } = matrixOf(board);
  const count = rows * cols;
  return file.layers.flatMap((keys, layer) => {
    const found = keys?.length ?? count;
    const isEmptySurplus = layer >= board.layerCount && found === 0;
    return found === count || isEmptySurplus ? [] : { layer, found, count };
  });
}

/** Why the file's layers do not have the shape of the keyboard's, if they do not. */
export function shapeFault(fit: Fit): Problem | undefined {
  const { rows, cols } = matrixOf(fit.board);
  const { rows: fileRows = rows, cols: fileCols = cols } = fit.file.keywright?.matrix ?? {};
  if (fileRows !== rows || fileCols !== cols) {
    return problems.problem('matrix-size', { fileRows, fileCols, rows, cols });
  }
  const [odd] = oddLayers(fit);
  return odd && problems.problem('layer-size', odd);
}

function leaveOutOddEnds(fileCheck: FileCheck): void {
  const { board, leaveOut } = fileCheck;
  for (const odd of oddLayers(fileCheck).filter(({ layer }) => layer < board.layerCount)) {
    const effect =
      odd.found < odd.count
        ? problems.problem('layer-short', { ...positionOf(board, odd.layer, odd.found) })
        : problems.problem('layer-long');
    const what = withCause(problems.problem('layer-size', odd), effect);
    leaveOut(what, problems.problem('wrong-key-count'));
  }
}

/** Whether the file is whole, and of this model from when its firmware had another matrix. */
export function hasOtherMatrix({ board, file }: Fit): boolean {
  const matrix = matrixOf(board);
  const { rows, cols } = file.keywright?.matrix ?? matrix;
  return (
    (rows !== matrix.rows || cols !== matrix.cols) &&
    isOfModel(file, board) &&
    file.layers.every((keys) => keys?.length === rows * cols)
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
    const fault = shapeFault(fileCheck);
    if (fault?.code === 'matrix-size') fileCheck.leaveOut(fault, problems.problem('other-matrix'));
    else leaveOutOddEnds(fileCheck);
    const count = current.length;
    if (file.layers.length < count) {
      fileCheck.note(problems.problem('layers-stay', { layer: file.layers.length }));
    }
    for (const [layer, keys] of [...file.layers.entries()].slice(count)) {
      if (areBlank(fileCheck, keys ?? [])) continue;
      const what = problems.problem('surplus-layer', { layer, count });
      fileCheck.leaveOut(what, problems.problem('wrong-key-count'));
    }
    return current.map((keys, layer) =>
      keys.map((value, at) => {
        const text = file.layers[layer]?.[indexInFile(fileCheck, at)];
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
