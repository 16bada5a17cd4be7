import type { Problem } from '../problem';
import type { AnalogChange } from './analog/difference';
import type { Entries, EntryKind } from './entries';
import type { NameKind } from './names';
import type { ControlName } from './qmk-controls';
import type { QmkSettingName } from './qmk-settings';

type DevicePart = 'deviceSettings' | 'keyColors';

/** The place and both values of a change, which a client can translate. */
export type ChangeWords = Readonly<Record<'label' | 'from' | 'to', Problem>>;

type Place =
  | { readonly part: 'keys'; readonly layer: number; readonly row: number; readonly col: number }
  | {
      readonly part: 'encoders';
      readonly layer: number;
      readonly encoder: number;
      readonly clockwise: boolean;
    }
  | { readonly part: 'macros' | EntryKind; readonly index: number }
  | { readonly part: 'names'; readonly kind: NameKind; readonly index: number }
  | { readonly part: 'layoutOptions'; readonly label: string }
  | {
      readonly part: 'settings';
      readonly label: string;
      /** Its name among the values of a layout's settings. */
      readonly setting: string;
    }
  | {
      readonly part: 'actuation';
      readonly label: string;
      readonly key?: Readonly<Record<'row' | 'col', number>>;
    }
  | { readonly part: DevicePart; readonly label: string; readonly place: string }
  | {
      readonly part: 'qmkSettings';
      readonly label: string;
      /** The number or switch that differs, and the setting that stores it. */
      readonly name: ControlName | QmkSettingName;
      readonly storedIn: QmkSettingName;
    };

/** One difference, with both values as text. */
export type Change = Place & {
  readonly from: string;
  readonly to: string;
  /** The values are 0 and 1, for off and on. */
  readonly isSwitch?: boolean;
  /** Both values of an entry as they are, for a client that puts them in its own words. */
  readonly entries?: Readonly<Record<'from' | 'to', Entries[EntryKind]>>;
  /** The same for a difference of analog profiles. */
  readonly analog?: AnalogChange;
  readonly words?: ChangeWords;
};

/** `place` tells it from the part's other places, whatever the words call it. */
export const inWords = (part: DevicePart, place: string, words: ChangeWords): Change => ({
  part,
  place,
  label: words.label.message,
  from: words.from.message,
  to: words.to.message,
  words,
});

/** Equal for two changes of the same key, macro or value. */
export const placeOf = (change: Change): string =>
  JSON.stringify({
    ...change,
    from: undefined,
    to: undefined,
    isSwitch: undefined,
    entries: undefined,
    analog: undefined,
    words: undefined,
    ...('place' in change && { label: undefined }),
  });

/** Keys such as NK_TOGG change these on the keyboard itself. */
const isMagicSwitch = (change: Change): boolean =>
  change.part === 'qmkSettings' && change.storedIn === 'magicSwitches';

/** Keys of the keyboard choose the analog profile too. */
const isProfileSwitch = ({ analog }: Change): boolean => analog?.place === 'active';

export const isLighting = ({ part }: Change): boolean =>
  part === 'settings' || part === 'keyColors';

/** Whether the keyboard's own keys make such a change, so that it tells of no other program or wipe. */
export const isEveryday = (change: Change): boolean =>
  isLighting(change) ||
  isMagicSwitch(change) ||
  isProfileSwitch(change) ||
  ('place' in change && change.place === 'reportRateHz');

/** The layers that these changes are on, each once. */
export const layersOf = (changes: readonly Change[]): number[] => [
  ...new Set(changes.flatMap((change) => ('layer' in change ? change.layer : []))),
];
