import type { Database as Sqlite } from 'better-sqlite3';
import { closeSync, existsSync, openSync, readSync, rmSync, statSync } from 'node:fs';
import { hasCode, type Problem, withCause } from '../../protocol/problem';
import { withLock } from '../file-lock';
import { identityOf, sizeOf } from '../files';
import { renameOver } from '../rename-over';
import { POSITION_COLLECTION, replayLogs, startLog } from './change-log';
import { checkFile, makeCheckedCopy, removeDatabase, startPrivateFile } from './checks';
import { COMPANIONS, type DatabasePaths } from './file-names';
import { assertKnownFormat, migrate } from './migrations';
import { addNews } from './news';
import { storeProblems } from './problems';
import { salvage } from './salvage';
import { loadSqlite } from './sqlite';
import { storageError } from './sqlite-errors';

const SQLITE_MAGIC = 'SQLite format 3\0';
const USER_VERSION_OFFSET = 60;

/** What is left of the database itself. */
interface RecoverySources {
  readonly stillOpen?: Sqlite;
  readonly damaged?: string;
}

/** Sets a damaged database aside and puts a rebuilt one in its place, unless another process has. */
export function replaceDamaged(paths: DatabasePaths, identity: string | undefined): Promise<void> {
  return whileRebuilding(paths, async () => {
    const { database: path } = paths;
    if (identity === undefined || identityOf(path) !== identity) return;
    refuseNewerHeader(path);
    const loss = await rebuild(paths, { damaged: path });
    const kept = setAside(paths, path);
    renameOver(paths.rebuilding, path);
    addNews(paths, withCause(storeProblems.problem('database-set-aside', { path, kept }), loss));
  });
}

/** Makes the missing database: from a connection that still has it, from backups, or empty. */
export function replaceMissing(paths: DatabasePaths, stillOpen?: Sqlite): Promise<void> {
  return whileRebuilding(paths, async () => {
    const { database: path, folder } = paths;
    if (existsSync(path)) return;
    if (!stillOpen && !hasBackups(paths)) return startPrivateFile(path);
    const loss = await rebuild(paths, { stillOpen });
    for (const ending of COMPANIONS) rmSync(path + ending, { force: true });
    renameOver(paths.rebuilding, path);
    addNews(paths, withCause(storeProblems.problem('database-deleted', { path, folder }), loss));
  });
}

/** Adds what the database held to `sqlite`, another one that somebody has put in its place. */
export function mergeInto(sqlite: Sqlite, paths: DatabasePaths, stillOpen?: Sqlite): Promise<void> {
  return whileRebuilding(paths, async () => {
    const loss = await rebuild(paths, { stillOpen });
    const merge = sqlite.transaction(() => {
      sqlite.exec(`
        REPLACE INTO entries SELECT * FROM former.entries WHERE collection <> '${POSITION_COLLECTION}';
        INSERT OR IGNORE INTO catalog SELECT * FROM former.catalog`);
      startLog(sqlite, paths);
    });
    sqlite.prepare('ATTACH ? AS former').run(paths.rebuilding);
    try {
      merge.immediate();
    } finally {
      sqlite.exec('DETACH former');
    }
    const path = paths.database;
    addNews(paths, withCause(storeProblems.problem('database-replaced', { path }), loss));
  });
}

/** SQLite takes an empty file for a new database. Beside backups, it is one that was cut off. */
export function isEmptied(paths: DatabasePaths): boolean {
  return hasBackups(paths) && sizeOf(paths.database) === 0;
}

function hasBackups(paths: DatabasePaths): boolean {
  return paths.numbers('backup').length + paths.numbers('changes').length > 0;
}

/** One process at a time may use `paths.rebuilding`, and none leaves it behind. */
export function whileRebuilding(paths: DatabasePaths, work: () => Promise<void>): Promise<void> {
  return withLock(paths.rebuildLock, () => work().finally(() => removeDatabase(paths.rebuilding)));
}

/**
 * Recovers as much as possible into `paths.rebuilding`, and returns a problem that says what is
 * missing.
 */
async function rebuild(
  paths: DatabasePaths,
  { stillOpen, damaged }: RecoverySources,
): Promise<Problem> {
  const { rebuilding } = paths;
  if (stillOpen && (await isSound(rebuilding, () => copyOpen(stillOpen, rebuilding)))) {
    return storeProblems.problem('nothing-lost');
  }
  const backup = await copyNewestSoundBackup(paths);
  if (backup === undefined) startPrivateFile(rebuilding);
  const Sqlite = await loadSqlite();
  const sqlite = new Sqlite(rebuilding);
  try {
    sqlite.pragma('secure_delete = ON');
    migrate(sqlite);
    if (backup === undefined && damaged) salvage(Sqlite, damaged, sqlite);
    const { isWhole, wholeUntil } = replayLogs(sqlite, paths, backup ?? 0);
    if (backup === undefined) return storeProblems.problem('no-backup');
    if (isWhole) return storeProblems.problem('nothing-lost');
    const time = wholeUntil ?? statSync(paths.numbered('backup', backup)).mtime.toISOString();
    return storeProblems.problem('lost-since', {
      time: `${time.slice(0, 16).replace('T', ' ')} UTC`,
    });
  } finally {
    sqlite.close();
  }
}

async function copyOpen(sqlite: Sqlite, path: string): Promise<void> {
  startPrivateFile(path);
  await sqlite.backup(path);
  await checkFile(path);
}

async function copyNewestSoundBackup(paths: DatabasePaths): Promise<number | undefined> {
  for (const number of paths.numbers('backup').reverse()) {
    const backup = paths.numbered('backup', number);
    refuseNewerHeader(backup);
    if (await isSound(backup, () => makeCheckedCopy(backup, paths.rebuilding))) return number;
    setAside(paths, backup);
  }
  return undefined;
}

/** Any failure but damage, such as a full disk, says nothing about the file, and is passed on. */
async function isSound(path: string, copy: () => Promise<void>): Promise<boolean> {
  try {
    await copy();
    return true;
  } catch (error) {
    if (hasCode(storageError(path, error), 'database-corrupt')) return false;
    throw error;
  }
}

/** Gives the file's new name. The write-ahead log goes with it, as a recovery tool needs both. */
function setAside(paths: DatabasePaths, path: string): string {
  const kept = paths.nextDamaged();
  renameOver(path, kept);
  if (sizeOf(`${path}-wal`) > 0) renameOver(`${path}-wal`, `${kept}-wal`);
  removeDatabase(path);
  return kept;
}

/**
 * Reads the format from the header, since SQLite cannot open a damaged file. A file from a newer
 * release must be left untouched.
 */
function refuseNewerHeader(path: string): void {
  const header = Buffer.alloc(USER_VERSION_OFFSET + 4);
  const file = openSync(path, 'r');
  try {
    readSync(file, header);
  } finally {
    closeSync(file);
  }
  if (header.toString('latin1').startsWith(SQLITE_MAGIC)) {
    assertKnownFormat(path, header.readInt32BE(USER_VERSION_OFFSET));
  }
}
