import type { LayoutFile } from '../../../formats/layout-file/schema';
import type { Store, StoreWrite } from '../../../hub/store';
import { Mutex } from '../../../mutex';
import { oncePer } from '../../../once-per';
import { randomId } from '../../../random-id';
import { isSameJson } from '../../../same-json';
import { backupProblems } from '../problems';
import { pack, type StoredSnapshot, unpack } from './packing';
import {
  modelOf,
  type Owner,
  type Privacy,
  readPrivacy,
  storingPrivacy,
  withoutPrivate,
} from './privacy';
import {
  mayBeSameKeyboard,
  type NewSnapshot,
  type Snapshot,
  type SnapshotEntry,
  sortTime,
} from './snapshot';
import { takeOutOfProfiles } from './stored-profiles';

/** Whole snapshots, by id. */
const SNAPSHOTS = 'snapshots';
/** Entries by model and time, so that a page of history costs the same however long it is. */
const ENTRIES = 'snapshot-entries';

const BATCH = 100;

export interface Page {
  readonly entries: readonly SnapshotEntry[];
  /** Gives the next page, when there is one. */
  readonly next?: string;
}

export const archiveOf = oncePer((store: Store): Archive => new Archive(store));

/** The snapshots in a store. None leaves it unless the user asks. */
export class Archive {
  readonly #lock = new Mutex();

  constructor(private readonly store: Store) {}

  async find(id: string): Promise<Snapshot | undefined> {
    const stored = await this.store.get(SNAPSHOTS, id);
    return stored === undefined ? undefined : unpack(stored as StoredSnapshot);
  }

  async get(id: string): Promise<Snapshot> {
    const snapshot = await this.find(id);
    if (!snapshot) throw backupProblems.error('no-such-snapshot', { id });
    return snapshot;
  }

  /** Newest first. Without a model, one model follows another. */
  page(model: string | undefined, limit: number, after?: string): Promise<Page> {
    return this.pageWithPrefix(model && `${model}/`, limit, after);
  }

  /** As `page`, for all models whose names begin alike. */
  async pageWithPrefix(prefix: string | undefined, limit: number, after?: string): Promise<Page> {
    const range = { prefix, after, limit: limit + 1, descending: true };
    const listed = await this.store.list(ENTRIES, range);
    const entries = listed.slice(0, limit).map(({ value }) => value as SnapshotEntry);
    return { entries, next: listed.length > limit ? listed[limit - 1]?.key : undefined };
  }

  /** The newest or oldest snapshot that may be of this very keyboard. */
  async edge(
    end: 'newest' | 'oldest',
    model: string,
    serial?: string,
  ): Promise<SnapshotEntry | undefined> {
    const range = { prefix: `${model}/`, limit: BATCH, descending: end === 'newest' };
    for (let after: string | undefined; ;) {
      const listed = await this.store.list(ENTRIES, { ...range, after });
      const found = listed
        .map(({ value }) => value as SnapshotEntry)
        .find(({ serialNumber }) => mayBeSameKeyboard(serialNumber, serial));
      if (found || listed.length < BATCH) return found;
      after = listed.at(-1)?.key;
    }
  }

  /** The file as it would be stored. */
  async storable(file: LayoutFile, owner: Owner): Promise<LayoutFile> {
    return withoutPrivate(file, await readPrivacy(this.store), owner);
  }

  /** Runs `work` while no choice about macros can change. It must not write snapshots. */
  exclusive<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.#lock.run(work);
  }

  /** Stores it as the newest of its model, whatever the clock says, in one go with `alongside`. */
  add(snapshot: NewSnapshot, alongside: StoreWrite[] = []): Promise<SnapshotEntry> {
    return this.addRun([snapshot], () => alongside);
  }

  /**
   * As `add`, for snapshots of one keyboard, oldest first. Resolves to the last. The first one's
   * layout goes into `growing` instead, unless that snapshot was named, marked or deleted.
   */
  addRun(
    [first, ...rest]: readonly [NewSnapshot, ...NewSnapshot[]],
    alongside: (last: SnapshotEntry) => StoreWrite[],
    growing?: SnapshotEntry,
  ): Promise<SnapshotEntry> {
    return this.#lock.run(async () => {
      let [newest] = (await this.page(first.entry.model ?? modelOf(first.file), 1)).entries;
      const asNewest = async ({ entry, file }: NewSnapshot): Promise<Snapshot> => {
        const sorted = {
          entry: { ...entry, sortedAt: sortTimeAfter(newest, entry.takenAt) },
          file,
        };
        const snapshot = await this.#complete(entry.id ?? randomId(), sorted);
        newest = snapshot.entry;
        return snapshot;
      };
      let last = (growing && (await this.#grown(growing, first.file))) ?? (await asNewest(first));
      const writes = storing(last);
      for (const snapshot of rest) writes.push(...storing((last = await asNewest(snapshot))));
      await this.store.write([...writes, ...alongside(last.entry)]);
      return last.entry;
    });
  }

  /** Stores one from another store, at its own time. One that arrives twice is stored once. */
  adopt({ entry, file }: NewSnapshot): Promise<void> {
    return this.#lock.run(async () => {
      const namesake = entry.id === undefined ? undefined : await this.find(entry.id);
      if (namesake?.entry.takenAt === entry.takenAt) {
        const name = namesake.entry.name ?? entry.name;
        return this.#put(namesake.entry.id, { entry: { ...namesake.entry, name }, file });
      }
      // A browser's clock that runs ahead must not put its snapshots on top for good.
      const now = new Date().toISOString();
      const sortedAt = sortTime(entry) > now ? now : entry.sortedAt;
      const id = (!namesake && entry.id) || randomId();
      await this.#put(id, { entry: { ...entry, sortedAt }, file });
    });
  }

  update(
    id: string,
    change: Partial<Pick<SnapshotEntry, 'name' | 'isKept' | 'unsavedIn'>>,
  ): Promise<void> {
    return this.#lock.run(async () => {
      const { entry, file } = await this.get(id);
      await this.store.write(storing({ entry: { ...entry, ...change }, file }));
    });
  }

  /** Another tab may have removed them already. */
  remove(entries: readonly SnapshotEntry[]): Promise<void> {
    return this.#lock.run(() => this.store.write(entries.flatMap(removing)));
  }

  /**
   * Changes which macros are stored, and takes those that no longer are out of every snapshot and
   * profile, as it does with `secrets`. The choice is stored last, so it never claims more than was done.
   */
  changePrivacy(
    change: (old: Privacy) => Privacy,
    secrets: readonly string[] = [],
  ): Promise<{ choices: Privacy; isStricter: boolean }> {
    return this.#lock.run(async () => {
      const old = await readPrivacy(this.store);
      const choices = change(old);
      const isStricter =
        secrets.length > 0 || limitsOf(choices).some((l) => !limitsOf(old).includes(l));
      if (isStricter) await this.#takeOut(choices, secrets);
      if (!isSameJson(choices, old)) {
        await this.store.write(storingPrivacy(choices));
      }
      return { choices, isStricter };
    });
  }

  async #takeOut(choices: Privacy, secrets: readonly string[]): Promise<void> {
    await takeOutOfProfiles(this.store, choices, secrets);
    for (let after: string | undefined; ;) {
      const listed = await this.store.list(SNAPSHOTS, { after, limit: BATCH });
      const writes = listed.flatMap(({ value }) => {
        if (!(value as StoredSnapshot).entry.hasMacros) return [];
        const { entry, file: whole } = unpack(value as StoredSnapshot);
        const file = withoutPrivate(whole, choices, entry, secrets);
        return file === whole
          ? []
          : storing({ entry: { ...entry, hasMacros: hasMacros(file) }, file });
      });
      if (writes.length > 0) await this.store.write(writes);
      if (listed.length < BATCH) return;
      after = listed.at(-1)?.key;
    }
  }

  async #grown(entry: SnapshotEntry, newer: LayoutFile): Promise<Snapshot | undefined> {
    const now = (await this.store.get(ENTRIES, keyOf(entry))) as SnapshotEntry | undefined;
    if (!now || now.name !== undefined || now.isKept) return undefined;
    const file = await this.storable(newer, now);
    return hasMacros(file) === now.hasMacros ? { entry: now, file } : undefined;
  }

  async #complete(id: string, given: NewSnapshot): Promise<Snapshot> {
    const model = given.entry.model ?? modelOf(given.file);
    const file = await this.storable(given.file, { ...given.entry, model });
    const about = { id, model, keyboardName: file.name, hasMacros: hasMacros(file) };
    return { entry: { ...given.entry, ...about }, file };
  }

  async #put(id: string, given: NewSnapshot): Promise<void> {
    await this.store.write(storing(await this.#complete(id, given)));
  }
}

/** A time that sorts after `newest`, if `takenAt` does not. */
function sortTimeAfter(newest: SnapshotEntry | undefined, takenAt: string): string | undefined {
  if (!newest || sortTime(newest) < takenAt) return undefined;
  return new Date(Date.parse(sortTime(newest)) + 1).toISOString();
}

const hasMacros = ({ macros }: LayoutFile): boolean => macros !== undefined;

/** Each of the user's requests not to store something, with its time. */
const limitsOf = ({ macros, chosenAt, marks }: Privacy): string[] => [
  ...(macros === 'omit' ? [`omit ${chosenAt}`] : []),
  ...marks.filter(({ isPrivate }) => isPrivate).map((mark) => JSON.stringify(mark)),
];

const keyOf = (entry: SnapshotEntry): string => `${entry.model}/${sortTime(entry)}/${entry.id}`;

export function storing(snapshot: Snapshot): StoreWrite[] {
  const { entry } = snapshot;
  return [
    { collection: SNAPSHOTS, key: entry.id, value: pack(snapshot) },
    { collection: ENTRIES, key: keyOf(entry), value: entry },
  ];
}

function removing(entry: SnapshotEntry): StoreWrite[] {
  return [
    { collection: SNAPSHOTS, key: entry.id, value: undefined },
    { collection: ENTRIES, key: keyOf(entry), value: undefined },
  ];
}
