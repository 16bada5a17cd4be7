import type { Problem } from '../../problem';
import type { Board } from '../board';
import type { Layout } from '../layout';
import type { Only } from '../only';

/** One end of a move. */
export interface Side {
  readonly board: Board;
  readonly layout: Layout;
}

/** A key or a turn of the source has this where its file gives none. The target's then stays. */
export const UNSET = -1;

export interface Source extends Side {
  /** These are empty in the layout only because it has no copy of them. */
  readonly privateMacros?: readonly number[];
  /** It is the target's own model, so its keys keep their places and its maker's keys their numbers. */
  readonly isSameModel?: boolean;
  /** Nothing says where its keys are, so none of them can be matched. */
  readonly isShapeless?: boolean;
}

/** What every part of a move works from. */
export interface Move {
  readonly source: Source;
  readonly target: Side;
  readonly only?: Only;
  /** From each matched key of the source to its key of the target, as row × columns + column. */
  readonly pairs: ReadonlyMap<number, number>;
  /** From each layer of the source that is taken to its layer of the target. */
  readonly layers: ReadonlyMap<number, number>;
  readonly note: (problem: Problem) => void;
}

/** The target's keys after the move, while keys are put back or added so that it stays usable. */
export interface Draft {
  readonly move: Move;
  /** They are changed in place. */
  readonly keys: number[][];
  /** The target with those keys. */
  readonly after: Side;
  /** The keys that the user has placed by hand. */
  readonly corrected: ReadonlySet<number>;
}
