import type { Store } from '../../protocol/hub/store';
import type { Problem } from '../../protocol/problem';
import { printError } from '../cli/output';
import { sizeOf } from '../files';
import { Backups } from './backups';
import { CatalogTable } from './catalog-table';
import { emptyWal } from './connection';
import { DatabaseFile } from './database-file';
import { DatabasePaths } from './file-names';
import { loadSqlite } from './sqlite';
import { SqliteStore } from './sqlite-store';

export { DATABASE_FILE } from './file-names';

const UPKEEP_EVERY_MS = 1000;

export interface Database {
  readonly store: Store;
  readonly catalog: CatalogTable;
  readonly makerFiles: CatalogTable;
  /** Reads the whole file, and mends it if it is damaged. Rejects if it cannot be written. */
  check(): Promise<void>;
  /** Makes a backup first, if one is due. */
  close(): Promise<void>;
}

/**
 * Opens the data folder's database, making, migrating or mending it. Several processes may hold it
 * open. One that is full, read-only or locked opens too: reads work, and writes reject.
 */
export async function openDatabase(
  dataDir: string,
  warn = ({ message }: Problem): void => printError(`warning: ${message}`),
): Promise<Database> {
  const file = new DatabaseFile(await loadSqlite(), new DatabasePaths(dataDir), warn);
  const backups = new Backups(file, warn);
  await file.open();
  await checkpoint(file);

  let backingUp: Promise<void> | undefined;
  const upkeep = async (): Promise<void> => {
    if (!(await checkpoint(file))) return;
    await (backingUp ??= backups.keepUp().finally(() => (backingUp = undefined)));
  };
  const timer = setInterval(() => void upkeep(), UPKEEP_EVERY_MS).unref();

  return {
    store: new SqliteStore(file, backups),
    catalog: new CatalogTable(file),
    makerFiles: new CatalogTable(file, 'maker-'),
    async check() {
      await file.check();
      await file.write((sqlite) => sqlite.exec('BEGIN IMMEDIATE; ROLLBACK'));
    },
    async close() {
      clearInterval(timer);
      await backingUp;
      await upkeep();
      await file.close();
    },
  };
}

/**
 * Notices a file that was deleted or replaced, and empties the write-ahead log. That still holds
 * deleted macros if a process was killed, or another program was reading when they were deleted.
 * Gives false when the database cannot be used, which the next read or write reports.
 */
async function checkpoint(file: DatabaseFile): Promise<boolean> {
  if (!file.isOpen) return false;
  return file
    .use((sqlite) => sizeOf(`${sqlite.name}-wal`) > 0 && emptyWal(sqlite))
    .then(
      () => true,
      () => false,
    );
}
