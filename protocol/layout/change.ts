import type { Entries, EntryKind } from './entries';

type Place =
  | { readonly part: 'keys'; readonly layer: number; readonly row: number; readonly col: number }
  | {
      readonly part: 'encoders';
      readonly layer: number;
      readonly encoder: number;
      readonly clockwise: boolean;
    }
  | { readonly part: 'macros' | EntryKind; readonly index: number }
  | {
      readonly part: 'layoutOptions' | 'settings' | 'actuation' | 'qmkSettings';
      readonly label: string;
    };

/** One difference, with both values as text. */
export type Change = Place & {
  readonly from: string;
  readonly to: string;
  /** The values are 0 and 1, for off and on. */
  readonly isSwitch?: boolean;
  /** Both values of an entry as they are, for a client that puts them in its own words. */
  readonly entries?: Readonly<Record<'from' | 'to', Entries[EntryKind]>>;
};

/** Equal for two changes of the same key, macro or value. */
export const placeOf = (change: Change): string =>
  JSON.stringify({
    ...change,
    from: undefined,
    to: undefined,
    isSwitch: undefined,
    entries: undefined,
  });

/** The layers that these changes are on, each once. */
export const layersOf = (changes: readonly Change[]): number[] => [
  ...new Set(changes.flatMap((change) => ('layer' in change ? change.layer : []))),
];
