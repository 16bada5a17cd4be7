// Changes of one slot that can be undone. Each starts from what the keyboard holds now, since
// another program may have changed it.
import type { Keyboard } from '../../hub/context';
import {
  BLANK,
  type Entries,
  type EntryKind,
  FIELD_MAXIMUM,
  fieldsOf,
  isSameEntry,
  isUnused,
  valuesOf,
} from '../../layout/entries';
import { slotProblems } from './problems';
import { readAll, readEntry, writeEntry } from './slots';

/** Firmware checks no range, and would store what is left of a number that is too large. */
export function assertInRange(field: string, value: number, max: number, min = 0): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  throw slotProblems.error('out-of-range', { field, value, min, max });
}

/** Writes one slot. If the keyboard stores something else, the slot is put back. */
export async function replaceEntry<Kind extends EntryKind>(
  keyboard: Keyboard,
  kind: Kind,
  index: number,
  before: Entries[Kind],
  after: Entries[Kind],
): Promise<void> {
  const values = valuesOf(kind, after);
  for (const [at, { name, type }] of fieldsOf(kind).entries()) {
    assertInRange(name, values[at] ?? 0, FIELD_MAXIMUM[type]);
  }
  try {
    await writeEntry(keyboard, kind, index, after);
  } catch (error) {
    if (keyboard.ended.aborted) throw error;
    const held = await readEntry(keyboard, kind, index);
    if (!isSameEntry(kind, held, before)) await writeEntry(keyboard, kind, index, before);
    throw error;
  }
}

/** Changes one slot with one write. `change` may refuse by throwing. */
export async function editEntry<Kind extends EntryKind>(
  keyboard: Keyboard,
  kind: Kind,
  index: number,
  change: (held: Entries[Kind]) => Entries[Kind],
): Promise<Entries[Kind]> {
  const before = await readEntry(keyboard, kind, index);
  const after = change(before);
  if (isSameEntry(kind, before, after)) return after;
  const undo = (): Promise<void> => replaceEntry(keyboard, kind, index, after, before);
  const redo = (): Promise<void> => replaceEntry(keyboard, kind, index, before, after);
  await redo();
  keyboard.recordEdit({ kind, undo, redo });
  return after;
}

/** The first of `slots` that names no key and is not reserved. It fails when there is none. */
export function freeSlot<Kind extends EntryKind>(
  { state: { name } }: Keyboard,
  kind: Kind,
  slots: readonly Entries[Kind][],
  isReserved: (index: number) => boolean = () => false,
): number {
  const index = slots.findIndex((held, at) => isUnused(kind, held) && !isReserved(at));
  if (index < 0) throw slotProblems.error(`full-${kind}`, { name, count: slots.length });
  return index;
}

/**
 * Puts an entry in a free slot, and resolves to its index. If a slot holds the same entry already,
 * as after a double click, that one is the answer and nothing is written. Otherwise `check` sees
 * all slots first, and may refuse by throwing.
 */
export async function addEntry<Kind extends EntryKind>(
  keyboard: Keyboard,
  kind: Kind,
  entry: Entries[Kind],
  check?: (slots: readonly Entries[Kind][]) => void,
): Promise<number> {
  const slots = await readAll(keyboard, kind);
  const same = slots.findIndex((held) => isSameEntry(kind, held, entry));
  if (same >= 0) return same;
  check?.(slots);
  const index = freeSlot(keyboard, kind, slots);
  await editEntry(keyboard, kind, index, () => entry);
  return index;
}

/** Makes a slot as a new keyboard has it. One that is unused already is left alone. */
export async function removeEntry(
  keyboard: Keyboard,
  kind: EntryKind,
  index: number,
): Promise<void> {
  await editEntry(keyboard, kind, index, (held) => (isUnused(kind, held) ? held : BLANK[kind]));
}
