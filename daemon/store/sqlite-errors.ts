import { KeywrightError, messageOf } from '../../protocol/problem';
import { errorCode } from '../files';
import { storeProblems } from './problems';

/** Runs work on the database, and turns a failure into a problem with a cure. */
export type Guard = <T>(work: () => T) => T;

const CAUSES = [
  [/^(SQLITE_(READONLY|CANTOPEN|PERM)|EACCES|EPERM|EROFS)/, 'database-read-only'],
  [/^(SQLITE_FULL|ENOSPC|EDQUOT)/, 'database-disk-full'],
  [/^SQLITE_(CORRUPT|NOTADB)/, 'database-corrupt'],
  [/^SQLITE_(BUSY|LOCKED)/, 'database-busy'],
  [/^(EEXIST|ENOTDIR)/, 'data-dir-not-folder'],
] as const;

export function guardFor(path: string): Guard {
  return (work) => {
    try {
      return work();
    } catch (error) {
      if (error instanceof KeywrightError) throw error;
      const [, code] = CAUSES.find(([pattern]) => pattern.test(errorCode(error) ?? '')) ?? [];
      throw storeProblems.error(
        code ?? 'database-failed',
        { path, detail: messageOf(error) },
        error,
      );
    }
  };
}
