import type BetterSqlite from 'better-sqlite3';
import { readFileSync } from 'node:fs';
import { sizeOf } from '../files';
import { readPosition, replayLogs } from './change-log';
import { FIND_DAMAGE } from './checks';
import type { DatabasePaths } from './file-names';
import { assertKnownFormat, formatOf, migrate } from './migrations';

type Sqlite = BetterSqlite.Database;

/** Two bytes of the header say that a file has a write-ahead log, which memory cannot have. */
const JOURNAL_KIND = { start: 18, end: 20, withoutWal: 1 };

/** A copy in memory, which serves reads while the database cannot be used. */
export interface StandIn {
  readonly sqlite: Sqlite;
  readonly source: 'database' | 'backup' | 'nothing';
}

/**
 * Copies the database into memory or, if it cannot be read, its newest readable backup. It writes
 * no file.
 */
export function openStandIn(Sqlite: typeof BetterSqlite, paths: DatabasePaths): StandIn {
  const load = (path: string, read: () => Buffer): Sqlite | undefined => {
    const { start, end, withoutWal } = JOURNAL_KIND;
    const sqlite = attempt(() => new Sqlite(read().fill(withoutWal, start, end)));
    if (!sqlite) return undefined;
    assertKnownFormat(path, attempt(() => formatOf(sqlite)) ?? 0);
    if (attempt(() => catchUp(sqlite, paths))) return sqlite;
    sqlite.close();
    return undefined;
  };

  const { database } = paths;
  const own =
    (attempt(() => sizeOf(`${database}-wal`)) &&
      load(database, () => readWithWal(Sqlite, database))) ||
    load(database, () => readFileSync(database));
  if (own) return { sqlite: own, source: 'database' };
  for (const number of attempt(() => paths.numbers('backup').reverse()) ?? []) {
    const path = paths.numbered('backup', number);
    const sqlite = load(path, () => readFileSync(path));
    if (sqlite) return { sqlite, source: 'backup' };
  }
  return emptyStandIn(Sqlite);
}

export function emptyStandIn(Sqlite: typeof BetterSqlite): StandIn {
  const sqlite = new Sqlite(':memory:');
  migrate(sqlite);
  return { sqlite, source: 'nothing' };
}

/** Checks a copy, and adds the writes that came after it. False for a damaged one. */
function catchUp(sqlite: Sqlite, paths: DatabasePaths): boolean {
  if (sqlite.prepare(FIND_DAMAGE).get()) return false;
  migrate(sqlite);
  const position = readPosition(sqlite);
  if (position) attempt(() => replayLogs(sqlite, paths, position.log));
  return true;
}

function readWithWal(Sqlite: typeof BetterSqlite, path: string): Buffer {
  const sqlite = new Sqlite(path, { readonly: true, timeout: 0 });
  try {
    return sqlite.serialize();
  } finally {
    sqlite.close();
  }
}

/** The caller reports why the database is out of use. Here a failure only rules out a source. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
