import type BetterSqlite from 'better-sqlite3';
import { existsSync, mkdirSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { Mutex } from '../../protocol/mutex';
import { hasCode, KeywrightError, type Problem, withCause } from '../../protocol/problem';
import { identityOf } from '../files';
import { follows, type Position, readPosition } from './change-log';
import { checkFile } from './checks';
import { Connection } from './connection';
import type { DatabasePaths } from './file-names';
import { storeProblems } from './problems';
import { isEmptied, mergeInto, replaceDamaged, replaceMissing } from './rebuild';
import { guardFor, storageError } from './sqlite-errors';
import { emptyStandIn, openStandIn, type StandIn } from './stand-in';

export const BUSY_WAIT_MS = 3000;
export const BUSY_RETRY_MS = 25;
/**
 * After a wait for a lock has timed out, further attempts fail at once for this long, since they
 * probably meet the same lock.
 */
const SAME_LOCK_MS = 30_000;
/** How long a stand-in serves reads before they try the database again. */
const STAND_IN_MS = 2000;

/**
 * Work on the database. It may run more than once: after a wait for a lock, or on a database that
 * was rebuilt.
 */
type Work<T> = (sqlite: BetterSqlite.Database) => T | Promise<T>;

/** Runs work on the database in order, and mends the file when it is damaged, deleted or replaced. */
export class DatabaseFile {
  readonly #queue = new Mutex();
  #connection?: Connection;
  /**
   * The connection to a file that was deleted or replaced. It may be the only copy that is left.
   */
  #moved?: Connection;
  /** The file that was opened last, or that failed to open. */
  #identity?: string;
  #position?: Position;
  #standIn?: StandIn;
  #standInUntil = 0;
  #lockedUntil = 0;
  #isClosed = false;

  constructor(
    private readonly Sqlite: typeof BetterSqlite,
    readonly paths: DatabasePaths,
    private readonly warn: (problem: Problem) => void,
  ) {}

  get isOpen(): boolean {
    return (this.#connection ?? this.#moved) !== undefined;
  }

  /**
   * Rejects only if the data folder can never be used. Any other failure may be temporary, and
   * reads use a copy meanwhile.
   */
  async open(): Promise<void> {
    try {
      await this.use(() => undefined);
    } catch (error) {
      if (hasCode(error, 'database-newer', 'data-dir-not-folder')) throw error;
      this.#useStandIn(error as KeywrightError);
    }
  }

  /** Works on the database itself, or rejects with the reason why that cannot be done. */
  use<T>(work: Work<T>): Promise<T> {
    return this.#queue.run(() => this.#attempt(work));
  }

  /** As `use`, for a write transaction. */
  async write<T>(work: Work<T>): Promise<T> {
    const result = await this.use(work);
    this.#lockedUntil = 0;
    return result;
  }

  /** Never rejects: while the database cannot be used, it reads the best copy that there is. */
  read<T>(work: Work<T>): Promise<T> {
    return this.#queue.run(async () => {
      if (this.#standIn && performance.now() < this.#standInUntil)
        return work(this.#standIn.sqlite);
      try {
        return await this.#attempt(work);
      } catch (error) {
        if (this.#isClosed) throw error;
        try {
          return await work(this.#moved?.sqlite ?? this.#useStandIn(error as KeywrightError));
        } catch {
          return work(this.#setStandIn(emptyStandIn(this.Sqlite), error as KeywrightError));
        }
      }
    });
  }

  /** Reads the whole file, and mends it if that shows damage. */
  check(): Promise<void> {
    return this.use(() => checkFile(this.paths.database));
  }

  close(): Promise<void> {
    return this.#queue.run(async () => {
      this.#isClosed = true;
      for (const open of [this.#connection, this.#moved, this.#standIn]) open?.sqlite.close();
      this.#connection = this.#moved = this.#standIn = undefined;
    });
  }

  async #attempt<T>(work: Work<T>): Promise<T> {
    const start = performance.now();
    const deadline = start < this.#lockedUntil ? start : start + BUSY_WAIT_MS;
    for (let isMended = false; ;) {
      try {
        const connection = await this.#connect();
        const result = await work(connection.sqlite);
        if (connection.isMoved()) continue;
        connection.noteOwnChanges();
        this.#position = readPosition(connection.sqlite);
        this.#standIn?.sqlite.close();
        this.#standIn = undefined;
        return result;
      } catch (cause) {
        const error = storageError(this.paths.database, cause);
        if (error.code === 'database-corrupt' && !isMended) {
          isMended = true;
          await this.#mend(error);
        } else if (error.code !== 'database-busy') {
          throw error;
        } else if (performance.now() < deadline) {
          await delay(BUSY_RETRY_MS);
        } else {
          this.#lockedUntil = performance.now() + SAME_LOCK_MS;
          throw error;
        }
      }
    }
  }

  async #connect(): Promise<Connection> {
    if (this.#isClosed) throw new Error('it is closed');
    if (this.#connection?.wasChangedElsewhere()) this.#disconnect();
    if (this.#connection) return this.#connection;

    const { paths } = this;
    const { database: path, folder } = paths;
    guardFor(folder)(() => mkdirSync(folder, { recursive: true, mode: 0o700 }));
    if (!existsSync(path)) await replaceMissing(paths, this.#moved?.sqlite);
    this.#identity = identityOf(path);
    if (isEmptied(paths)) throw storeProblems.error('database-corrupt', { path });
    const connection = new Connection(this.Sqlite, path);
    try {
      if (this.#position && !follows(readPosition(connection.sqlite), this.#position)) {
        await mergeInto(connection.sqlite, paths, this.#moved?.sqlite);
      }
    } catch (error) {
      connection.sqlite.close();
      throw error;
    }
    this.#moved?.sqlite.close();
    this.#moved = undefined;
    return (this.#connection = connection);
  }

  #disconnect(): void {
    const connection = this.#connection;
    this.#connection = undefined;
    if (connection?.isMoved()) {
      this.#moved = connection;
      connection.removeCompanions();
    } else {
      connection?.sqlite.close();
    }
  }

  async #mend(damage: KeywrightError): Promise<void> {
    try {
      this.#disconnect();
      await replaceDamaged(this.paths, this.#identity);
      // The user has been told what the backups lack, so the old position is forgotten. It is kept
      // only if the old file is still open, since its records can then be merged in.
      if (!this.#moved) this.#position = undefined;
    } catch (cause) {
      const error = storageError(this.paths.database, cause);
      if (error.code === 'database-newer') throw error;
      throw new KeywrightError(withCause(damage.problem, error.problem), { cause });
    }
  }

  #useStandIn(reason: KeywrightError): BetterSqlite.Database {
    this.#disconnect();
    return this.#setStandIn(this.#standIn ?? openStandIn(this.Sqlite, this.paths), reason);
  }

  #setStandIn(standIn: StandIn, { problem }: KeywrightError): BetterSqlite.Database {
    const { source } = standIn;
    if (source !== 'database' && source !== this.#standIn?.source) {
      this.warn(withCause(storeProblems.problem(`reading-${source}`), problem));
    }
    if (this.#standIn !== standIn) this.#standIn?.sqlite.close();
    this.#standIn = standIn;
    this.#standInUntil = performance.now() + STAND_IN_MS;
    return standIn.sqlite;
  }
}
