import type {
  KeyRange,
  Store,
  StoredEntry,
  StoreWrite,
  WriteOptions,
} from '../../protocol/hub/store';
import type { Backups } from './backups';
import { type Row, writeLogged } from './change-log';
import { emptyWal, withoutSync } from './connection';
import type { DatabaseFile } from './database-file';
import { prepared } from './statements';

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

export class SqliteStore implements Store {
  constructor(
    private readonly file: DatabaseFile,
    private readonly backups: Backups,
  ) {}

  get(collection: string, key: string): Promise<unknown> {
    const query = 'SELECT value FROM entries WHERE collection = ? AND key = ?';
    return this.file.read((sqlite) => {
      const row = prepared<[string, string], { value: string }>(sqlite, query).get(collection, key);
      return row && JSON.parse(row.value);
    });
  }

  list(collection: string, range: KeyRange = {}): Promise<StoredEntry[]> {
    const { prefix = '', after = null, descending = false, limit = NO_LIMIT } = range;
    const bounds = { collection, from: prefix, to: prefix + PAST_ALL_KEYS, after, limit };
    if (after !== null && !descending && after > bounds.from) bounds.from = after;
    if (after !== null && descending && after < bounds.to) bounds.to = after;
    const query = `SELECT key, value FROM entries
      WHERE collection = @collection AND key BETWEEN @from AND @to AND key IS NOT @after
      ORDER BY key ${descending ? 'DESC' : 'ASC'} LIMIT @limit`;
    return this.file.read((sqlite) =>
      prepared<[Bounds], { key: string; value: string }>(sqlite, query)
        .all(bounds)
        .map(({ key, value }) => ({ key, value: JSON.parse(value) })),
    );
  }

  async write(writes: readonly StoreWrite[], { isQuick }: WriteOptions = {}): Promise<void> {
    if (writes.length === 0) return;
    const rows = writes.map(({ collection, key, value }): Row => [
      collection,
      key,
      value === undefined ? null : JSON.stringify(value),
    ]);
    await this.file.write((sqlite) => {
      const write = (): void => writeLogged(sqlite, this.file.paths, rows);
      return isQuick ? withoutSync(sqlite, write) : write();
    });
  }

  /**
   * It neither waits for another program's read nor fails on a full disk: the database's upkeep
   * tries again every second.
   */
  async scrub(): Promise<void> {
    await this.file.use(emptyWal).catch(() => undefined);
  }

  scrubBackups(): Promise<void> {
    return this.backups.scrub();
  }
}
