import type { Keyboard } from '../../hub/context';
import { type Entries, type EntryKind, fieldsOf, valuesOf } from '../../layout/entries';
import { named } from '../keymap/keycode-input';

/** An entry as commands answer with it: its slot, and its fields with each keycode as its name. */
export type NamedEntry<Kind extends EntryKind = EntryKind> = Kind extends EntryKind
  ? { readonly index: number } & Readonly<Record<keyof Entries[Kind], string | number>>
  : never;

export function namedEntry<Kind extends EntryKind>(
  keyboard: Keyboard,
  kind: Kind,
  index: number,
  entry: Entries[Kind],
): NamedEntry<Kind> {
  const values = valuesOf(kind, entry);
  const members = fieldsOf(kind).map(({ name, type }, at) => {
    const value = values[at] ?? 0;
    return [name, type === 'keycode' ? named(keyboard, value).name : value];
  });
  return { index, ...Object.fromEntries(members) } as NamedEntry<Kind>;
}
