import type { Key, Layouts, Matrix } from '../../definitions/types';
import { rowColOf } from '../../row-col';
import type { FileFacts } from './facts';

/** Most keyboards have about three columns for each row. */
const USUAL_ASPECT = 3;
/** A longer row is drawn on several lines. */
const MAX_KEYS_IN_LINE = 24;

/** The file's matrix, or else one with as many places. It depends on no keycode, so edits keep it. */
export function gridMatrix({ matrix, keyCount }: FileFacts): Matrix {
  if (matrix) return matrix;
  const oddness = ({ rows, cols }: Matrix): number =>
    Math.abs(Math.log(cols / rows / USUAL_ASPECT));
  return Array.from({ length: keyCount }, (_, at) => ({ rows: at + 1, cols: keyCount / (at + 1) }))
    .filter(({ cols }) => Number.isInteger(cols))
    .reduce((best, each) => (oddness(each) < oddness(best) ? each : best));
}

/** A key for each place of the matrix, row by row. */
export function gridLayouts({ rows, cols }: Matrix, gaps?: ReadonlySet<number>): Layouts {
  const linesInRow = Math.ceil(cols / MAX_KEYS_IN_LINE);
  const width = Math.ceil(cols / linesInRow);
  const all = Array.from({ length: rows * cols }, (_, at): Key => {
    const { row, col } = rowColOf(at, cols);
    const [x, y] = [col % width, row * linesInRow + Math.floor(col / width)];
    return { row, col, x, y, w: 1, h: 1, r: 0, rx: 0, ry: 0, d: false, color: 'alpha' };
  });
  const keys = all.filter((_, at) => !gaps?.has(at));
  return { width, height: rows * linesInRow, keys: keys[0] ? keys : all, optionKeys: {} };
}
