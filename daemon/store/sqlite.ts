import type BetterSqlite from 'better-sqlite3';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { KeywrightError } from '../../protocol/problem';
import { loadFailure } from '../native-module';
import { storeProblems } from './problems';

// package.json allows two versions of better-sqlite3, and npm takes the newest that fits its Node.
// Version 13 carries binaries for every common system, so it needs no install script. Node 20 gets
// version 12, whose install script downloads a binary.

const NAME = 'better-sqlite3';
const FIRST_WITH_BINARIES = 13;
/** Node has this version of its addon interface since 22.14. */
const NODE_API_OF_BINARIES = 10;

let loaded: typeof BetterSqlite | undefined;

export async function loadSqlite(): Promise<typeof BetterSqlite> {
  if (loaded) return loaded;
  const version = installedVersion();
  const hasBinaries = parseInt(version) >= FIRST_WITH_BINARIES;
  // Loading it would crash the process, which no `catch` can turn into a message.
  if (hasBinaries && Number(process.versions.napi) < NODE_API_OF_BINARIES) {
    throw storeProblems.error('sqlite-needs-newer-node', { version, node: process.versions.node });
  }
  try {
    const { default: Sqlite } = await import('better-sqlite3');
    // The native part loads with the first connection, not with the import.
    new Sqlite(':memory:').close();
    return (loaded = Sqlite);
  } catch (error) {
    throw loadError(hasBinaries ? 'sqlite-binary-unfit' : 'sqlite-unavailable', error);
  }
}

function installedVersion(): string {
  try {
    return (createRequire(import.meta.url)(`${NAME}/package.json`) as { version: string }).version;
  } catch (error) {
    throw loadError('sqlite-unavailable', error);
  }
}

function loadError(
  code: 'sqlite-unavailable' | 'sqlite-binary-unfit',
  cause: unknown,
): KeywrightError {
  const { detail, folder } = loadFailure(NAME, cause);
  const module = join(folder, 'node_modules', NAME);
  return storeProblems.error(code, { detail, folder, module }, cause);
}
