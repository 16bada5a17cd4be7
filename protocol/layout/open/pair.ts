import type { ReadLayout } from '../../formats/layout-file/read';
import { matrixOf } from '../board';
import type { ShapeSource } from './board';
import { keyboardsOf, type Side } from './compare';
import { fitsMatrix } from './facts';
import { openLayout } from './open';

export interface ReadSide extends Side {
  readonly read: ReadLayout;
}

const BEST_FIRST: readonly ShapeSource[] = ['definition', 'geometry', 'grid'];

/**
 * A file, opened again with what another file of its keyboard knows and it does not: the shape, and the
 * numbering. A guess that differs between two files would show as differences.
 */
export function alignedWith(side: ReadSide, other: Side): ReadSide {
  const { fileName, read, facts, board, shape } = side;
  if (keyboardsOf(board, other.board) === 'different') return side;
  const isMatrixGuessed = ({ facts: { matrix, isMatrixLeast } }: Side): boolean =>
    !matrix || Boolean(isMatrixLeast);
  const knowsMore =
    BEST_FIRST.indexOf(other.shape) < BEST_FIRST.indexOf(shape) ||
    (shape === 'grid' && isMatrixGuessed(side) && !isMatrixGuessed(other));
  const takesShape = knowsMore && fitsMatrix(facts, matrixOf(other.board));
  const takesNumbering = !facts.numbering && board.numbering !== other.board.numbering;
  if (!takesShape && !takesNumbering) return side;
  const own = shape === 'definition' ? board.definition : undefined;
  const opened = openLayout(
    fileName,
    read,
    takesShape ? other.board.definition : own,
    other.board.numbering,
  );
  return { ...opened, fileName, read };
}
