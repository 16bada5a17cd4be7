import type { FeatureStates } from '../contract/state';
import type { Additions, LayoutFile } from '../formats/layout-file/schema';
import type { Keyboard } from '../hub/context';
import type { Problem } from '../problem';

export type PartName = 'keys' | 'encoders' | 'layoutOptions' | 'macros' | 'settings' | 'actuation';

type Place =
  | { readonly part: 'keys'; readonly layer: number; readonly row: number; readonly col: number }
  | {
      readonly part: 'encoders';
      readonly layer: number;
      readonly encoder: number;
      readonly clockwise: boolean;
    }
  | { readonly part: 'macros'; readonly index: number }
  | { readonly part: 'layoutOptions' | 'settings' | 'actuation'; readonly label: string };

/** One difference, with both values as text. */
export type Change = Place & {
  readonly from: string;
  readonly to: string;
  /** The values are 0 and 1, for off and on. */
  readonly isSwitch?: boolean;
};

/** Equal for two changes of the same key, macro or value. */
export const placeOf = (change: Change): string =>
  JSON.stringify({ ...change, from: undefined, to: undefined, isSwitch: undefined });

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

/** A layout file that is being held against a keyboard. */
export interface Fitting {
  readonly keyboard: Keyboard;
  readonly fileName: string;
  readonly file: LayoutFile;
  /** Something that the user should know, and that does not stop the load. */
  readonly note: Warn;
  /** Something that cannot be loaded. The rest is loaded only when the user insists. */
  readonly leaveOut: (what: Problem, refusal?: Problem) => void;
}

/** One kind of thing that a backup holds. Whoever calls `read` or `write` holds the lock. */
export interface Part<Value = unknown> {
  readonly name: PartName;
  /** Whether the keyboard should have it, so that its lack is worth a word. */
  isExpected(keyboard: Keyboard): boolean;
  /** From the keyboard itself; undefined when the firmware cannot report it. */
  read(keyboard: Keyboard): Promise<Value | undefined>;
  /** What the hub last saw. It sends no report. */
  known(keyboard: Keyboard): Value | undefined;
  /** The member of the keyboard's state that changes whenever `known` does. */
  readonly shownAs: keyof FeatureStates;
  save(value: Value, keyboard: Keyboard, warn: Warn): Members;
  /**
   * What the keyboard holds once the file is loaded, or undefined to leave it alone. It throws
   * when the file is at fault, and sends no report.
   */
  check(fitting: Fitting, current: Value | undefined): Value | undefined;
  diff(from: Value, to: Value, keyboard: Keyboard): Change[];
  /** Builds a value place by place, with what `choose` says for each. */
  merge(versions: Versions<Value>, choose: Choose): Value;
  /** Writes what differs, and reads it back. `warn` is for what is not worth failing a load. */
  write(keyboard: Keyboard, from: Value, to: Value, warn: Warn): Promise<void>;
}

/** The value of each part that a keyboard has. */
export type Contents = Readonly<Partial<Record<PartName, unknown>>>;
