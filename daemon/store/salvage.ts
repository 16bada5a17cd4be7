import type BetterSqlite from 'better-sqlite3';
import { hasCode } from '../../protocol/problem';
import { NOT_BACKED_UP, POSITION_COLLECTION } from './change-log';
import { storageError } from './sqlite-errors';

const LEFT_OUT = [...NOT_BACKED_UP, POSITION_COLLECTION].map((name) => `'${name}'`).join();

/** Each table, and which of its rows are worth having. */
const TABLES = [
  ['entries', `json_valid(value) AND collection NOT IN (${LEFT_OUT})`],
  ['catalog', 'json_valid(definition)'],
] as const;

/** Past a bad page the next row is found by trying each number. This many misses end a table. */
const MAX_MISSES = 5000;

/**
 * Copies the rows that can still be read out of a damaged file. It is for when there is no backup,
 * as after an upgrade, where one bad page must not cost the whole history.
 */
export function salvage(
  Sqlite: typeof BetterSqlite,
  path: string,
  into: BetterSqlite.Database,
): void {
  const survives = (work: () => void): boolean => {
    try {
      work();
      return true;
    } catch (error) {
      if (!hasCode(storageError(path, error), 'database-corrupt')) throw error;
      return false;
    }
  };
  const damaged = new Sqlite(path, { readonly: true });
  const copyTable = (table: string, isWanted: string): void => {
    const query = `SELECT rowid, * FROM ${table} WHERE rowid > ? AND ${isWanted} ORDER BY rowid`;
    const rows = damaged.prepare<[number], [number, ...unknown[]]>(query).raw();
    // The damaged file may be of an older format, with fewer columns.
    const columns = rows
      .columns()
      .slice(1)
      .map(({ name }) => name);
    const marks = columns.map(() => '?');
    const add = into.prepare(
      `INSERT OR IGNORE INTO ${table} (${columns.join()}) VALUES (${marks.join()})`,
    );
    let [last, misses] = [0, 0];
    const copyRest = (): void => {
      for (const [rowid, ...values] of rows.iterate(last + misses)) {
        add.run(...values);
        [last, misses] = [rowid, 0];
      }
    };
    while (misses < MAX_MISSES && !survives(copyRest)) misses++;
  };
  try {
    // Without this, SQLite reads nothing of a file that is shorter than its header says.
    survives(() => damaged.unsafeMode().pragma('writable_schema = ON'));
    into.transaction(() => {
      for (const [table, isWanted] of TABLES) survives(() => copyTable(table, isWanted));
    })();
  } finally {
    damaged.close();
  }
}
