import type { LayoutFile } from '../../../formats/layout-file/schema';
import type { Store, StoreWrite } from '../../../hub/store';
import { Mutex } from '../../../mutex';
import { oncePer } from '../../../once-per';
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
  randomId,
  type Snapshot,
  type SnapshotEntry,
  sortTime,
} from './snapshot';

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
  async page(model: string | undefined, limit: number, after?: string): Promise<Page> {
    const prefix = model && `${model}/`;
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

  /** Stores it as the newest of its model, whatever the clock says, in one go with `alongside`. */
  add({ entry, file }: NewSnapshot, alongside: StoreWrite[] = []): Promise<SnapshotEntry> {
    return this.#lock.run(async () => {
      const [newest] = (await this.page(entry.model ?? modelOf(file), 1)).entries;
      const isEarly = newest && sortTime(newest) >= entry.takenAt;
      const sortedAt = isEarly
        ? new Date(Date.parse(sortTime(newest)) + 1).toISOString()
        : undefined;
      return this.#put(entry.id ?? randomId(), { entry: { ...entry, sortedAt }, file }, alongside);
    });
  }

  /** Stores one from another store, at its own time. One that arrives twice is stored once. */
  adopt({ entry, file }: NewSnapshot): Promise<void> {
    return this.#lock.run(async () => {
      const namesake = entry.id === undefined ? undefined : await this.find(entry.id);
      if (namesake?.entry.takenAt === entry.takenAt) {
        const name = namesake.entry.name ?? entry.name;
        return void (await this.#put(namesake.entry.id, {
          entry: { ...namesake.entry, name },
          file,
        }));
      }
      // A browser's clock that runs ahead must not put its snapshots on top for good.
      const now = new Date().toISOString();
      const sortedAt = sortTime(entry) > now ? now : entry.sortedAt;
      const id = (!namesake && entry.id) || randomId();
      await this.#put(id, { entry: { ...entry, sortedAt }, file });
    });
  }

  /** Gives a snapshot a newer layout. Resolves to false if it was named, marked or deleted. */
  extend(entry: SnapshotEntry, file: LayoutFile, alongside: StoreWrite[]): Promise<boolean> {
    return this.#lock.run(async () => {
      const now = (await this.store.get(ENTRIES, keyOf(entry))) as SnapshotEntry | undefined;
      if (!now || now.name !== undefined || now.isKept) return false;
      const storable = await this.storable(file, now);
      if (hasMacros(storable) !== now.hasMacros) return false;
      const value = pack({ entry: now, file: storable });
      await this.store.write([{ collection: SNAPSHOTS, key: now.id, value }, ...alongside]);
      return true;
    });
  }

  update(id: string, change: Partial<Pick<SnapshotEntry, 'name' | 'isKept'>>): Promise<void> {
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
   * Changes which macros are stored, and takes those that no longer are out of every snapshot, as
   * it does with `secrets`. The choice is stored last, so it never claims more than was done.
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
      if (JSON.stringify(choices) !== JSON.stringify(old)) {
        await this.store.write(storingPrivacy(choices));
      }
      return { choices, isStricter };
    });
  }

  async #takeOut(choices: Privacy, secrets: readonly string[]): Promise<void> {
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

  async #put(id: string, given: NewSnapshot, alongside: StoreWrite[] = []): Promise<SnapshotEntry> {
    const model = given.entry.model ?? modelOf(given.file);
    const file = await this.storable(given.file, { ...given.entry, model });
    const about = { id, model, keyboardName: file.name, hasMacros: hasMacros(file) };
    const entry = { ...given.entry, ...about };
    await this.store.write([...storing({ entry, file }), ...alongside]);
    return entry;
  }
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
