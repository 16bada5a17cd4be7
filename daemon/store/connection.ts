import type BetterSqlite from 'better-sqlite3';
import { accessSync, constants, rmSync, statSync } from 'node:fs';
import { identityOf, sizeOf } from '../files';
import { COMPANIONS } from './file-names';
import { migrate, pendingMigrations } from './migrations';
import { storeProblems } from './problems';

const KEPT_JOURNAL_BYTES = 4 * 1024 * 1024;

/**
 * The database, open for writing. SQLite goes on using files that were deleted or overwritten,
 * so this remembers which ones it opened. It never waits for a lock, as that would stop the hub.
 */
export class Connection {
  readonly sqlite: BetterSqlite.Database;
  readonly identity?: string;
  readonly #companions: (string | undefined)[];
  #stamp?: string;

  constructor(
    Sqlite: typeof BetterSqlite,
    private readonly path: string,
  ) {
    // SQLite would open a read-only file and create read-only WAL files beside it, which would stay
    // read-only after the user has fixed the permissions.
    accessSync(path, constants.W_OK);
    this.identity = identityOf(path);
    this.sqlite = new Sqlite(path, { timeout: 0, fileMustExist: true });
    try {
      pendingMigrations(this.sqlite);
      if (this.isMoved()) throw storeProblems.error('database-busy', { path });
      if (this.#isCutShort()) throw storeProblems.error('database-corrupt', { path });
      this.sqlite.pragma('journal_mode = WAL');
      // In WAL mode anything less may lose the last commits to a power cut.
      this.sqlite.pragma('synchronous = FULL');
      // Without it, macOS leaves a commit in the drive's cache.
      this.sqlite.pragma('fullfsync = ON');
      this.sqlite.pragma(`journal_size_limit = ${KEPT_JOURNAL_BYTES}`);
      // Macros that were deleted must not linger in free pages.
      this.sqlite.pragma('secure_delete = ON');
      migrate(this.sqlite);
    } catch (error) {
      this.sqlite.close();
      throw error;
    }
    this.#companions = COMPANIONS.map((ending) => identityOf(path + ending));
    this.noteOwnChanges();
  }

  /** Whether the file that was opened has since been deleted or replaced. */
  isMoved(): boolean {
    return identityOf(this.path) !== this.identity;
  }

  /** Whether anything else has changed the files since `noteOwnChanges`. */
  wasChangedElsewhere(): boolean {
    return this.#stamp !== this.#readStamp() || this.#ownCompanions().length < COMPANIONS.length;
  }

  noteOwnChanges(): void {
    this.#stamp = this.#readStamp();
  }

  /** SQLite would apply the write-ahead log of a moved file to the one that took its place. */
  removeCompanions(): void {
    for (const path of this.#ownCompanions()) rmSync(path, { force: true });
  }

  /** SQLite misses the loss of part of a page, and any loss while another process has it open. */
  #isCutShort(): boolean {
    const query = 'SELECT page_count * page_size FROM pragma_page_count, pragma_page_size';
    const expectedBytes = Number(this.sqlite.prepare(query).pluck().get());
    return sizeOf(`${this.path}-wal`) === 0 && sizeOf(this.path) < expectedBytes;
  }

  #ownCompanions(): string[] {
    const paths = COMPANIONS.map((ending) => this.path + ending);
    return paths.filter((path, index) => identityOf(path) === this.#companions[index]);
  }

  #readStamp(): string | undefined {
    const stats = statSync(this.path, { bigint: true, throwIfNoEntry: false });
    return stats && `${stats.ino}:${stats.size}:${stats.ctimeNs}`;
  }
}

/** Empties the write-ahead log, which holds old pages. False while another reader needs them. */
export function emptyWal(sqlite: BetterSqlite.Database): boolean {
  return sqlite.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 0;
}

/** Commits without waiting for the disk. A power cut may lose the commit, but damages nothing. */
export function withoutSync(sqlite: BetterSqlite.Database, write: () => void): void {
  sqlite.exec('PRAGMA synchronous = NORMAL');
  try {
    write();
  } finally {
    sqlite.exec('PRAGMA synchronous = FULL');
  }
}
