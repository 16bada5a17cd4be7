// Reads and writes the slots of tap dances, combos, key overrides and alternate repeat keys.
import type { Loaded } from '../../contract/state';
import type { EntryService, Services } from '../../firmware/services';
import type { Keyboard } from '../../hub/context';
import { type Entries, type EntryKind, isSameEntry } from '../../layout/entries';
import { isSameJson } from '../../same-json';
import { slotProblems } from './problems';

type EntryStates = { [Kind in EntryKind]: Loaded<readonly Entries[Kind][]> };

declare module '../../contract/state' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface FeatureStates extends EntryStates {}
}

export const slotCount = ({ services }: Keyboard, kind: EntryKind): number =>
  services.entries?.counts[kind] ?? 0;

/** What the hub last saw. */
export function knownEntries<Kind extends EntryKind>(
  { state }: Keyboard,
  kind: Kind,
): readonly Entries[Kind][] | undefined {
  const loaded = state[kind] as Loaded<readonly Entries[Kind][]> | undefined;
  return loaded?.status === 'ready' ? loaded.value : undefined;
}

/** Undefined where the firmware has no slot of this kind. */
export async function readSlots<Kind extends EntryKind>(
  { entries }: Services,
  kind: Kind,
): Promise<Entries[Kind][] | undefined> {
  if (!entries?.counts[kind]) return undefined;
  const slots: Entries[Kind][] = [];
  while (slots.length < entries.counts[kind]) slots.push(await entries.read(kind, slots.length));
  return slots;
}

/** Reads all slots of a kind, and publishes them. */
export async function readEntries<Kind extends EntryKind>(
  keyboard: Keyboard,
  kind: Kind,
): Promise<Entries[Kind][] | undefined> {
  const value = await readSlots(keyboard.services, kind);
  const loaded = value ? { status: 'ready', value } : { status: 'unsupported' };
  if (!isSameJson(loaded, keyboard.state[kind])) {
    keyboard.patch({ path: [kind], value: loaded });
  }
  return value;
}

/** As `readEntries`, but it fails where the firmware has no slot of this kind. */
export async function readAll<Kind extends EntryKind>(
  keyboard: Keyboard,
  kind: Kind,
): Promise<Entries[Kind][]> {
  serviceFor(keyboard, kind);
  return (await readEntries(keyboard, kind)) ?? [];
}

/** Reads one slot, and publishes it. */
export async function readEntry<Kind extends EntryKind>(
  keyboard: Keyboard,
  kind: Kind,
  index: number,
): Promise<Entries[Kind]> {
  return publish(keyboard, kind, index, await serviceFor(keyboard, kind, index).read(kind, index));
}

/** Writes one slot, and fails unless it reads back. */
export async function writeEntry<Kind extends EntryKind>(
  keyboard: Keyboard,
  kind: Kind,
  index: number,
  entry: Entries[Kind],
): Promise<void> {
  const found = await serviceFor(keyboard, kind, index).write(kind, index, entry);
  publish(keyboard, kind, index, found);
  if (!isSameEntry(kind, found, entry)) throw slotProblems.error('entry-not-kept');
}

/** Fails where the firmware has no such slot. */
export function serviceFor(keyboard: Keyboard, kind: EntryKind, index = 0): EntryService {
  const { entries } = keyboard.services;
  const count = slotCount(keyboard, kind);
  const { name } = keyboard.state;
  if (!entries || count === 0) throw slotProblems.error(`lacks-${kind}`, { name });
  if (index >= count) throw slotProblems.error('no-such-slot', { index, name, count });
  return entries;
}

function publish<Kind extends EntryKind>(
  keyboard: Keyboard,
  kind: Kind,
  index: number,
  value: Entries[Kind],
): Entries[Kind] {
  const shown = knownEntries(keyboard, kind)?.[index];
  if (shown && !isSameEntry(kind, shown, value)) {
    keyboard.patch({ path: [kind, 'value', index], value });
  }
  return value;
}
