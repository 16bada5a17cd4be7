import Sqlite from 'better-sqlite3';
import { closeSync, openSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { statSync, truncateSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { DATABASE_FILE } from '../../daemon/store/file-names';

const PAGE_BYTES = 4096;

export const databaseIn = (dataDir: string): string => join(dataDir, DATABASE_FILE);

function overwrite(path: string, offset: number, bytes: Buffer): void {
  const file = openSync(path, 'r+');
  writeSync(file, bytes, 0, bytes.length, offset);
  closeSync(file);
}

/** What disks, sync tools and people do to a database or a backup. Each takes the file's path. */
export const DAMAGES = {
  'cut short': (path: string) => truncateSync(path, statSync(path).size - PAGE_BYTES),
  'cut by a few bytes': (path: string) => truncateSync(path, statSync(path).size - 9),
  emptied: (path: string) => truncateSync(path, 0),
  'overwritten with text': (path: string) => writeFileSync(path, 'not a database'.repeat(999)),
  // The second page is the root of the records, so the file opens and then fails a read.
  'hit in its records': (path: string) => overwrite(path, PAGE_BYTES, Buffer.alloc(PAGE_BYTES, 7)),
} satisfies Record<string, (path: string) => void>;

/** Deletes the database and its write-ahead log, and leaves the backups. */
export function deleteDatabase(dataDir: string): void {
  for (const ending of ['', '-wal', '-shm']) rmSync(databaseIn(dataDir) + ending, { force: true });
}

/** Holds a transaction open, as a database browser does. Gives the way to end it. */
export function holdDatabase(dataDir: string, kind: 'read' | 'write' | 'exclusive'): () => void {
  const sqlite = new Sqlite(databaseIn(dataDir));
  if (kind === 'exclusive') sqlite.pragma('locking_mode = EXCLUSIVE');
  sqlite.exec(`BEGIN ${kind === 'read' ? '' : 'IMMEDIATE'}; SELECT count(*) FROM entries`);
  return () => void sqlite.close();
}

/** The paths of the backups, of their change logs, or of what was set aside. Oldest first. */
export function filesBeside(dataDir: string, kind: 'backup' | 'changes' | 'damaged'): string[] {
  return readdirSync(dataDir)
    .filter((name) => new RegExp(`\\.${kind}-\\d+$`).test(name))
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
    .map((name) => join(dataDir, name));
}

/** The names of the files that hold a text, plainly or in hex. It cannot see into packed data. */
export function filesWith(dataDir: string, text: string): string[] {
  return readdirSync(dataDir).filter((name) => {
    try {
      const bytes = readFileSync(join(dataDir, name));
      return bytes.includes(text) || bytes.includes(Buffer.from(text).toString('hex'));
    } catch (error) {
      // A backup that is being made has files that come and go.
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return false;
      throw error;
    }
  });
}
