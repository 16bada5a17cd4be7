import { statfsSync } from 'node:fs';
import { dirname } from 'node:path';
import { KeywrightError, messageOf } from '../../protocol/problem';
import { errorCode } from '../files';
import { storeProblems } from './problems';

/** Runs work on the database, and turns a failure into a problem with a cure. */
export type Guard = <T>(work: () => T) => T;

const CAUSES = [
  [/^(SQLITE_(READONLY|CANTOPEN|PERM)|EACCES|EPERM|EROFS)/, 'database-read-only'],
  [/^(SQLITE_(FULL|IOERR_SHMSIZE)|ENOSPC|EDQUOT)/, 'database-disk-full'],
  [/^SQLITE_(CORRUPT|NOTADB)/, 'database-corrupt'],
  [/^SQLITE_(BUSY|LOCKED)/, 'database-busy'],
  [/^(EEXIST|ENOTDIR)/, 'data-dir-not-folder'],
] as const;

export function guardFor(path: string): Guard {
  return (work) => {
    try {
      return work();
    } catch (error) {
      throw storageError(path, error);
    }
  };
}

/** A failure on a file of the data folder, as a problem with a cure. */
export function storageError(path: string, error: unknown): KeywrightError {
  if (error instanceof KeywrightError) return error;
  const found = isUnreadable(error) ? 'SQLITE_CORRUPT' : codeOf(error);
  // SQLite names a full disk as such only where a plain write meets it.
  const cause = /^SQLITE_(IOERR|CANTOPEN)/.test(found) && isFull(dirname(path)) ? 'ENOSPC' : found;
  const [, code = 'database-failed'] = CAUSES.find(([pattern]) => pattern.test(cause)) ?? [];
  return storeProblems.error(code, { path, detail: messageOf(error) }, error);
}

function codeOf(error: unknown): string {
  return errorCode(error) ?? errorCode((error as Error | undefined)?.cause) ?? '';
}

/** Damage that SQLite has no code for: in a record's JSON, the tables' names or the header. */
function isUnreadable(error: unknown): boolean {
  const pattern = /^(no such (table|column)|unsupported file format)/;
  return error instanceof SyntaxError || pattern.test(messageOf(error));
}

function isFull(folder: string): boolean {
  try {
    const { bavail, files, ffree } = statfsSync(folder);
    return bavail === 0 || (files > 0 && ffree === 0);
  } catch {
    return false;
  }
}
