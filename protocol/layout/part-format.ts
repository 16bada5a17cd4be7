import type { LoadableFile } from '../formats/layout-file/loadable';
import type { Additions, LayoutFile } from '../formats/layout-file/schema';
import type { Problem } from '../problem';
import type { Board } from './board';
import type { Change } from './change';
import type { Layout } from './layout';
import type { Only } from './only';
import type { PartName } from './places';

/** Gives a place its value, from those that it had, is to have, and has now. */
export type Choose = <Value>(values: Versions<Value>) => Value;

export interface Versions<Value> {
  readonly from: Value;
  readonly to: Value;
  readonly held: Value;
}

/** Applies `merge` to the items at each index of three lists. */
export const mergeLists = <Item>(
  { from, to, held }: Versions<readonly Item[]>,
  merge: (items: Versions<Item>) => Item,
): Item[] =>
  held.map((item, at) => merge({ from: from[at] ?? item, to: to[at] ?? item, held: item }));

/** What a part adds to a layout file. */
export type Members = Partial<Omit<LayoutFile, 'keywright'>> & {
  readonly keywright?: Partial<Additions>;
};

export type Warn = (problem: Problem) => void;

/** A layout file that is being checked against a board. */
export interface FileCheck {
  readonly board: Board;
  readonly fileName: string;
  readonly file: LoadableFile;
  /** The user brought it. Any other is Keywright's own record of what a keyboard held. */
  readonly isBrought?: boolean;
  /** What is taken, if not all. `file` has lost the rest, except for its names. */
  readonly only?: Only;
  /** How many macros the keyboard has room for. */
  readonly macroCount?: number;
  /** Something that the user should know, and that does not stop the load. */
  readonly note: Warn;
  /** Something that cannot be loaded. The rest is loaded only when the user insists. */
  readonly leaveOut: (what: Problem, refusal?: Problem) => void;
}

/** How one part of a layout is saved, loaded and compared. */
export interface PartFormat<Value = unknown> {
  readonly name: PartName;
  /** Whether the board should have it, so that its lack is worth a word. */
  isExpected(board: Board): boolean;
  save(value: Value, board: Board, warn: Warn): Members;
  /**
   * What the board holds once the file is loaded, or undefined to leave it alone. A place
   * that cannot be loaded keeps its value from `current`.
   */
  check(fileCheck: FileCheck, current: Value | undefined): Value | undefined;
  /** `whole` is the layout that `from` is part of, by which places can be named. */
  diff(from: Value, to: Value, board: Board, whole: Layout): Change[];
  /** Builds a value place by place, with what `choose` says for each. */
  merge(versions: Versions<Value>, choose: Choose): Value;
}
