import type { Feature, LoadedValue, StoredPart } from '../../hub/context';
import { loadInBackground } from '../../hub/load-in-background';
import { type Entries, type EntryKind, isSameEntry } from '../../layout/entries';
import { knownEntries, readEntries, readEntry, readSlots, slotCount, writeEntry } from './slots';

function partOf<Kind extends EntryKind>(kind: Kind): StoredPart<Kind, readonly Entries[Kind][]> {
  return {
    name: kind,
    shownAs: kind,
    known: (keyboard) => knownEntries(keyboard, kind),
    read: async (keyboard) => (slotCount(keyboard, kind) ? readEntries(keyboard, kind) : undefined),

    async readPlaces(keyboard, changes) {
      for (const change of changes) {
        if ('index' in change) await readEntry(keyboard, kind, change.index);
      }
    },

    async write(keyboard, from, to) {
      for (const [index, entry] of to.entries()) {
        const old = from[index];
        if (old && !isSameEntry(kind, old, entry)) await writeEntry(keyboard, kind, index, entry);
      }
    },
  };
}

/** What each kind of entry needs besides its commands: its first reading, and its backup part. */
export function storedEntries(kind: EntryKind): Pick<Feature, 'part' | 'load'> {
  return {
    part: partOf(kind) as StoredPart,

    async load(keyboard) {
      if (slotCount(keyboard, kind) === 0) return;
      await loadInBackground(
        keyboard,
        kind,
        (services) => readSlots(services, kind) as Promise<LoadedValue<EntryKind>>,
      );
    },
  };
}
