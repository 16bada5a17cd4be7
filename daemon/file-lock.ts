import type { Database } from 'better-sqlite3';
import { existsSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { errorCode, fileError } from './files';
import { loadSqlite } from './store/sqlite';

// Node cannot lock files, but SQLite can, on every platform. These are the operating system's own
// locks: they end with their process, however it dies, so none is ever stale. The files stay
// empty, and are never deleted: a second file of the same name would be a second lock.

const LONGEST_WAIT_MS = 30_000;
const RETRY_MS = 15;

export interface FileLock {
  release(): void;
}

/** Keeps the connections from the garbage collector, which would close them. */
const held = new Set<Database>();

/** Undefined when another holder still has the lock after `waitMs`, during which this blocks. */
export async function tryLock(path: string, waitMs = 20): Promise<FileLock | undefined> {
  const database = await runUnlessBusy(path, waitMs, 'PRAGMA journal_mode=MEMORY; BEGIN EXCLUSIVE');
  if (!database) return undefined;
  held.add(database);
  return {
    release() {
      held.delete(database);
      database.close();
    },
  };
}

/** Runs `work` once the lock is free. This process goes on with other things while it waits. */
export async function withLock<T>(path: string, work: () => Promise<T>): Promise<T> {
  const deadline = performance.now() + LONGEST_WAIT_MS;
  for (;;) {
    const lock = await tryLock(path, 0);
    if (lock) return work().finally(() => lock.release());
    if (performance.now() > deadline) throw new Error(`another process keeps ${path} locked`);
    // Two processes that ask at the same moment can both be refused. A random delay keeps them from
    // colliding again.
    await delay(RETRY_MS * (1 + Math.random()));
  }
}

/**
 * Checks the lock without taking it, so that two processes that check at once do not mistake each
 * other for its holder.
 */
export async function isLocked(path: string): Promise<boolean> {
  if (!existsSync(path)) return false;
  const database = await runUnlessBusy(path, 0, 'PRAGMA schema_version');
  database?.close();
  return database === undefined;
}

async function runUnlessBusy(
  path: string,
  waitMs: number,
  sql: string,
): Promise<Database | undefined> {
  const Sqlite = await loadSqlite();
  let database: Database | undefined;
  try {
    database = new Sqlite(path, { timeout: waitMs });
    return database.exec(sql);
  } catch (error) {
    database?.close();
    if (errorCode(error) === 'SQLITE_BUSY') return undefined;
    throw fileError(`lock ${path}`, error);
  }
}
