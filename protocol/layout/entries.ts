// Entries are numbered records that a keyboard stores beside its keymap. A keycode of 0 is none. A
// modifier mask has Ctrl, Shift, Alt and GUI in bits 0 to 3 for the left hand, and 4 to 7 for the right.

/** What the keycode `TD(n)` does. */
export interface TapDance {
  readonly tap: number;
  readonly hold: number;
  readonly doubleTap: number;
  readonly tapHold: number;
  readonly termMs: number;
}

/** The keys are keycodes as the keymap has them, and the first 0 ends them. */
export interface Combo {
  readonly key1: number;
  readonly key2: number;
  readonly key3: number;
  readonly key4: number;
  readonly output: number;
}

export interface KeyOverride {
  readonly trigger: number;
  readonly replacement: number;
  /** Bit n is layer n. */
  readonly layers: number;
  readonly requiredMods: number;
  readonly forbiddenMods: number;
  /** The computer does not see these while the override is active. */
  readonly hiddenMods: number;
  readonly options: number;
}

export interface AltRepeatKey {
  readonly lastKey: number;
  readonly altKey: number;
  /** These may be held besides the last key's own. */
  readonly allowedMods: number;
  readonly options: number;
}

export interface Entries {
  readonly tapDances: TapDance;
  readonly combos: Combo;
  readonly keyOverrides: KeyOverride;
  readonly altRepeatKeys: AltRepeatKey;
}

export type EntryKind = keyof Entries;

/** How many slots a keyboard has of each kind. */
export type EntryCounts = Readonly<Record<EntryKind, number>>;

export const ENTRY_KINDS = ['tapDances', 'combos', 'keyOverrides', 'altRepeatKeys'] as const;

export type FieldType = 'keycode' | 'word' | 'byte';

export const FIELD_MAXIMUM = { keycode: 0xffff, word: 0xffff, byte: 0xff } as const;

/** In the order in which keyboards and Vial's files have them. */
const FIELDS: { [Kind in EntryKind]: Record<keyof Entries[Kind], FieldType> } = {
  tapDances: {
    tap: 'keycode',
    hold: 'keycode',
    doubleTap: 'keycode',
    tapHold: 'keycode',
    termMs: 'word',
  },
  combos: { key1: 'keycode', key2: 'keycode', key3: 'keycode', key4: 'keycode', output: 'keycode' },
  keyOverrides: {
    trigger: 'keycode',
    replacement: 'keycode',
    layers: 'word',
    requiredMods: 'byte',
    forbiddenMods: 'byte',
    hiddenMods: 'byte',
    options: 'byte',
  },
  altRepeatKeys: { lastKey: 'keycode', altKey: 'keycode', allowedMods: 'byte', options: 'byte' },
};

export interface Field {
  readonly name: string;
  readonly type: FieldType;
}

export const fieldsOf = (kind: EntryKind): Field[] =>
  Object.entries<FieldType>(FIELDS[kind]).map(([name, type]) => ({ name, type }));

/** The values of an entry, in the order of its fields. */
export function valuesOf<Kind extends EntryKind>(kind: Kind, entry: Entries[Kind]): number[] {
  return fieldsOf(kind).map(({ name }) => Number(entry[name as keyof Entries[Kind]]));
}

export function entryOf<Kind extends EntryKind>(
  kind: Kind,
  values: readonly number[],
): Entries[Kind] {
  const members = fieldsOf(kind).map(({ name }, at) => [name, values[at] ?? 0]);
  return Object.fromEntries(members) as Entries[Kind];
}

/** A slot as a new keyboard has it. Keyboards differ in a tap dance's term, and this is the usual one. */
export const BLANK: Entries = {
  tapDances: { ...entryOf('tapDances', []), termMs: 200 },
  combos: entryOf('combos', []),
  keyOverrides: { ...entryOf('keyOverrides', []), layers: 0xffff, options: 7 },
  altRepeatKeys: entryOf('altRepeatKeys', []),
};

export function keycodesIn<Kind extends EntryKind>(kind: Kind, entry: Entries[Kind]): number[] {
  const fields = fieldsOf(kind);
  return valuesOf(kind, entry).filter((_, at) => fields[at]?.type === 'keycode');
}

/** Whether the slot names no key, whatever its other fields hold. */
export const isUnused = <Kind extends EntryKind>(kind: Kind, entry: Entries[Kind]): boolean =>
  keycodesIn(kind, entry).every((keycode) => keycode === 0);

export const isSameEntry = <Kind extends EntryKind>(
  kind: Kind,
  one: Entries[Kind],
  other: Entries[Kind],
): boolean => String(valuesOf(kind, one)) === String(valuesOf(kind, other));
