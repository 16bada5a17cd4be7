import type { Database as Sqlite } from 'better-sqlite3';
import { statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { setTimeout as delay } from 'node:timers/promises';
import { hasCode, KeywrightError, type Problem, withCause } from '../../protocol/problem';
import { tryLock, withLock } from '../file-lock';
import { sizeOf } from '../files';
import { renameOver } from '../rename-over';
import { logAwaitingBackup, loggedPosition, startLog } from './change-log';
import { makeCheckedCopy, removeDatabase } from './checks';
import { emptyWal } from './connection';
import { BUSY_RETRY_MS, BUSY_WAIT_MS, type DatabaseFile } from './database-file';
import type { DatabasePaths } from './file-names';
import { storeProblems } from './problems';
import { whileRebuilding } from './rebuild';
import { storageError } from './sqlite-errors';

export const KEPT_BACKUPS = 3;

/** A backup is renewed when its change log is a day old, or has grown large beside it. */
const MAX_AGE_MS = 24 * 3_600_000;
const MAX_LOG_SHARE = 1 / 4;
const SMALL_LOG_BYTES = 64 * 1024;
const RETRY_MS = 10 * 60_000;

/** The rotating backups of a database. Each has the number of the change log that goes on from it. */
export class Backups {
  readonly #paths: DatabasePaths;
  #retryAt = 0;

  constructor(
    private readonly file: DatabaseFile,
    private readonly warn: (problem: Problem) => void,
  ) {
    this.#paths = file.paths;
  }

  /**
   * Makes a backup if one is due and no other process is making one. A failure gives a warning, and
   * never rejects.
   */
  async keepUp(): Promise<void> {
    if (performance.now() < this.#retryAt) return;
    try {
      if (!(await this.file.use((sqlite) => this.#isDue(sqlite)))) return;
      const lock = await tryLock(this.#paths.backupLock, 0);
      if (!lock) return;
      try {
        const log = await this.#chooseLog((sqlite) =>
          this.#isDue(sqlite) ? logAwaitingBackup(sqlite, this.#paths) : undefined,
        );
        if (log !== undefined) await this.#copy(log);
        await this.#removeBefore(this.#paths.numbers('backup').at(-KEPT_BACKUPS) ?? 0);
      } finally {
        lock.release();
      }
    } catch (error) {
      this.#retryLater(error);
    }
  }

  /** Leaves no file that holds what was deleted, or rejects with the name of one that may. */
  async scrub(): Promise<void> {
    const paths = this.#paths;
    await this.#reportingCopy(`${paths.database}.backup-*`, async () => {
      await withLock(paths.backupLock, () => this.#replaceAll());
      // A process that was killed while it rebuilt the database has left its copy.
      await whileRebuilding(paths, async () => undefined);
    });
    await this.#reportingCopy(`${paths.database}-wal`, () => this.#awaitEmptyWal());
    const damaged = paths.damaged();
    if (damaged.length > 0)
      throw storeProblems.error('kept-in-damaged', { path: damaged.join(', ') });
  }

  #isDue(sqlite: Sqlite): boolean {
    const position = loggedPosition(sqlite, this.#paths);
    if (!position) return true;
    const backup = statSync(this.#paths.numbered('backup', position.log), {
      throwIfNoEntry: false,
    });
    if (!backup) return true;
    const changedAtMs = statSync(this.#paths.numbered('changes', position.log)).mtimeMs;
    return (
      Math.abs(changedAtMs - backup.mtimeMs) > MAX_AGE_MS ||
      position.sizeBytes > Math.max(SMALL_LOG_BYTES, backup.size * MAX_LOG_SHARE)
    );
  }

  #chooseLog<T>(choose: (sqlite: Sqlite) => T): Promise<T> {
    return this.file.write((sqlite) => sqlite.transaction(choose).immediate(sqlite));
  }

  async #copy(log: number): Promise<void> {
    const { database, copying } = this.#paths;
    try {
      await makeCheckedCopy(database, copying).catch(async (error: unknown) => {
        if (!hasCode(storageError(database, error), 'database-corrupt')) throw error;
        await this.file.check();
        await makeCheckedCopy(database, copying);
      });
      renameOver(copying, this.#paths.numbered('backup', log));
    } finally {
      removeDatabase(copying);
    }
  }

  async #replaceAll(): Promise<void> {
    const { log } = await this.#chooseLog((sqlite) => startLog(sqlite, this.#paths));
    // If there is no room for a new backup, the old ones must still be removed. The database is
    // checked first, since it is then the only copy.
    await this.#copy(log).catch(() => this.file.check());
    await this.#removeBefore(log);
    this.#retryAt = 0;
  }

  /** Oldest first, so that a backup that cannot be removed keeps the logs that bring it up to date. */
  async #removeBefore(first: number): Promise<void> {
    for (const kind of ['backup', 'changes'] as const) {
      for (const number of this.#paths.numbers(kind).filter((number) => number < first)) {
        const path = this.#paths.numbered(kind, number);
        await rm(path, { force: true }).catch((error: unknown) => {
          throw storageError(path, error);
        });
      }
    }
  }

  async #awaitEmptyWal(): Promise<void> {
    const { database: path } = this.#paths;
    const deadline = performance.now() + BUSY_WAIT_MS;
    while (!(await this.file.use(emptyWal)) && sizeOf(`${path}-wal`) > 0) {
      if (performance.now() > deadline) throw storeProblems.error('database-being-read', { path });
      await delay(BUSY_RETRY_MS);
    }
  }

  async #reportingCopy(path: string, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (cause) {
      const { problem } = storageError(this.#paths.database, cause);
      const remains = storeProblems.problem('copy-remains', { path });
      throw new KeywrightError(withCause(remains, problem), { cause });
    }
  }

  #retryLater(error: unknown): void {
    this.#retryAt = performance.now() + RETRY_MS;
    const { problem } = storageError(this.#paths.database, error);
    this.warn(withCause(storeProblems.problem('backup-failed'), problem));
  }
}
