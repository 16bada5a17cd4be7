import type { Board } from './board';
import type { Change } from './change';
import type { Layout } from './layout';
import { PART_FORMATS } from './parts';

/** Parts that either side lacks are not compared. */
export function diffLayouts(board: Board, from: Layout, to: Layout): Change[] {
  return PART_FORMATS.flatMap((part) => {
    const [old, wanted] = [from[part.name], to[part.name]];
    const isComparable = old !== undefined && wanted !== undefined && old !== wanted;
    return isComparable ? part.diff(old, wanted, board, from) : [];
  });
}
