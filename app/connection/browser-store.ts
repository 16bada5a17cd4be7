import { type IDBPDatabase, openDB } from 'idb';
import type {
  KeyRange,
  Store,
  StoredEntry,
  StoreWrite,
  WriteOptions,
} from '../../protocol/hub/store';
import { messageOf } from '../../protocol/problem';
import { connectionProblems } from './problems';
import { dropCaches, isQuotaError } from './quota';

const DATABASE = 'keywright';
const VERSION = 1;
const RECORDS = 'records';
const AFTER_ALL_ASCII = '\uffff';

/** The hub's store in IndexedDB: one object store, keyed by collection and key. */
export async function openBrowserStore(): Promise<Store> {
  let database: IDBPDatabase;
  try {
    database = await openDB(DATABASE, VERSION, {
      upgrade: (created) => created.createObjectStore(RECORDS),
    });
  } catch (error) {
    throw connectionProblems.error('storage-unavailable', { detail: messageOf(error) }, error);
  }
  return {
    get: (collection, key) => database.get(RECORDS, [collection, key]),
    list: (collection, range = {}) => list(database, collection, range),
    async write(writes, options) {
      try {
        await write(database, writes, options);
      } catch (error) {
        if (!isQuotaError(error)) throw error;
        await dropCaches();
        await write(database, writes, options).catch((cause: unknown) => {
          throw connectionProblems.error('storage-full', {}, cause);
        });
      }
    },
  };
}

async function list(
  database: IDBPDatabase,
  collection: string,
  { prefix = '', after, descending = false, limit = Infinity }: KeyRange,
): Promise<StoredEntry[]> {
  let [from, to] = [prefix, prefix + AFTER_ALL_ASCII];
  if (after !== undefined && descending && after < to) to = after;
  if (after !== undefined && !descending && after >= from) from = `${after}\0`;
  if (from >= to) return [];
  const range = IDBKeyRange.bound([collection, from], [collection, to], false, true);
  const entries: StoredEntry[] = [];
  let cursor = await database
    .transaction(RECORDS)
    .store.openCursor(range, descending ? 'prev' : 'next');
  for (; cursor && entries.length < limit; cursor = await cursor.continue()) {
    entries.push({ key: (cursor.key as [string, string])[1], value: cursor.value });
  }
  return entries;
}

async function write(
  database: IDBPDatabase,
  writes: readonly StoreWrite[],
  { isQuick }: WriteOptions = {},
): Promise<void> {
  // Values go through JSON, so that IndexedDB holds the same as SQLite would. That happens before
  // the transaction opens, so a value that cannot be converted writes nothing.
  const records = writes.map(({ collection, key, value }) => ({
    key: [collection, key],
    value: value === undefined ? undefined : (JSON.parse(JSON.stringify(value)) as unknown),
  }));
  const durability = isQuick ? 'relaxed' : 'strict';
  const { store, done } = database.transaction(RECORDS, 'readwrite', { durability });
  await Promise.all([
    done,
    ...records.map(({ key, value }) =>
      value === undefined ? store.delete(key) : store.put(value, key),
    ),
  ]);
}
