import { readdirSync } from 'node:fs';
import { join } from 'node:path';

export const DATABASE_FILE = 'keywright.db';

/** What SQLite keeps beside an open database. */
export const COMPANIONS = ['-wal', '-shm'] as const;

const OWN_NAME =
  /^keywright\.db(\.(backup-\d+|changes-\d+|damaged-.+|copying|rebuilding|news|\w+-lock))?(-wal|-shm|-journal)?$/i;

export const isDatabaseFileName = (name: string): boolean => OWN_NAME.test(name);

/** The database of a data folder, and the files beside it. */
export class DatabasePaths {
  readonly database: string;
  /** A backup that is not checked yet. */
  readonly copying: string;
  /** A database that is about to take the place of a damaged or deleted one. */
  readonly rebuilding: string;
  readonly backupLock: string;
  readonly rebuildLock: string;
  readonly news: string;

  constructor(readonly folder: string) {
    this.database = join(folder, DATABASE_FILE);
    this.copying = `${this.database}.copying`;
    this.rebuilding = `${this.database}.rebuilding`;
    this.backupLock = `${this.database}.backup-lock`;
    this.rebuildLock = `${this.database}.rebuild-lock`;
    this.news = `${this.database}.news`;
  }

  /** Files are numbered and not dated, so that a wrong clock cannot change their order. */
  numbered(kind: 'backup' | 'changes', number: number): string {
    return `${this.database}.${kind}-${number}`;
  }

  /** The numbers in use, oldest first. */
  numbers(kind: 'backup' | 'changes'): number[] {
    return this.#endings(kind)
      .filter((ending) => /^\d+$/.test(ending))
      .map(Number)
      .sort((a, b) => a - b);
  }

  /** The damaged files that were set aside. */
  damaged(): string[] {
    return this.#endings('damaged').map((ending) => `${this.database}.damaged-${ending}`);
  }

  /** An unused name for the next damaged file. */
  nextDamaged(): string {
    const taken = this.#endings('damaged').map((ending) => parseInt(ending) || 0);
    return `${this.database}.damaged-${Math.max(0, ...taken) + 1}`;
  }

  #endings(kind: string): string[] {
    const start = `${DATABASE_FILE}.${kind}-`;
    return readdirSync(this.folder)
      .filter((name) => name.startsWith(start))
      .map((name) => name.slice(start.length));
  }
}
