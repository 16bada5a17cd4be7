import type { Database as Sqlite, Statement } from 'better-sqlite3';
import type { KeyRange, Store, StoredEntry, StoreWrite } from '../../protocol/hub/store';
import type { Guard } from './sqlite-errors';

/** Sorts after every key, so that a prefix is a range that the index can serve. */
const PAST_ALL_KEYS = '\u{10ffff}';
const NO_LIMIT = -1;

interface Bounds {
  collection: string;
  from: string;
  to: string;
  after: string | null;
  limit: number;
}

type Listing = Statement<[Bounds], { key: string; value: string }>;

export class SqliteStore implements Store {
  readonly #get: Statement<[string, string], { value: string }>;
  readonly #ascending: Listing;
  readonly #descending: Listing;
  readonly #set: Statement<[string, string, string]>;
  readonly #delete: Statement<[string, string]>;

  constructor(
    private readonly sqlite: Sqlite,
    private readonly guard: Guard,
  ) {
    const listing = (order: 'ASC' | 'DESC'): Listing =>
      sqlite.prepare(
        `SELECT key, value FROM entries
         WHERE collection = @collection AND key BETWEEN @from AND @to AND key IS NOT @after
         ORDER BY key ${order} LIMIT @limit`,
      );
    this.#ascending = listing('ASC');
    this.#descending = listing('DESC');
    this.#get = sqlite.prepare('SELECT value FROM entries WHERE collection = ? AND key = ?');
    this.#set = sqlite.prepare('REPLACE INTO entries (collection, key, value) VALUES (?, ?, ?)');
    this.#delete = sqlite.prepare('DELETE FROM entries WHERE collection = ? AND key = ?');
  }

  async get(collection: string, key: string): Promise<unknown> {
    return this.guard(() => {
      const row = this.#get.get(collection, key);
      return row && JSON.parse(row.value);
    });
  }

  async list(collection: string, range: KeyRange = {}): Promise<StoredEntry[]> {
    const { prefix = '', after = null, descending = false, limit = NO_LIMIT } = range;
    const bounds = { collection, from: prefix, to: prefix + PAST_ALL_KEYS, after, limit };
    if (after !== null && !descending && after > bounds.from) bounds.from = after;
    if (after !== null && descending && after < bounds.to) bounds.to = after;
    return this.guard(() =>
      (descending ? this.#descending : this.#ascending)
        .all(bounds)
        .map(({ key, value }) => ({ key, value: JSON.parse(value) })),
    );
  }

  async write(writes: readonly StoreWrite[]): Promise<void> {
    const writeAll = (): void => {
      for (const { collection, key, value } of writes) {
        if (value === undefined) this.#delete.run(collection, key);
        else this.#set.run(collection, key, JSON.stringify(value));
      }
    };
    this.guard(() => this.sqlite.transaction(writeAll).immediate());
  }

  async scrub(): Promise<void> {
    this.guard(() => this.sqlite.pragma('wal_checkpoint(TRUNCATE)'));
  }
}
