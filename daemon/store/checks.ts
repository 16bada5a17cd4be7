import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import { NOT_BACKED_UP } from './change-log';
import { COMPANIONS } from './file-names';

/** Gives a row for each fault. SQLite checks its own structure, but not the text that it holds. */
export const FIND_DAMAGE = `
  SELECT integrity_check FROM pragma_integrity_check WHERE integrity_check <> 'ok'
  UNION ALL SELECT 'an unreadable record' FROM entries WHERE NOT json_valid(value)
  UNION ALL SELECT 'an unreadable definition' FROM catalog WHERE NOT json_valid(definition)`;

const LEAVE_OUT_JOURNALS = `
  PRAGMA journal_mode = MEMORY;
  PRAGMA secure_delete = ON;
  DELETE FROM entries WHERE collection IN (${NOT_BACKED_UP.map((name) => `'${name}'`).join()})`;

/**
 * SQLite blocks its thread, for a second on a large file, so this runs in another. It is text
 * because the tests and the bundle would each need a different file. The copy is made in one
 * step, since a write between two steps would start it again.
 */
const SCRIPT = `
  const { workerData: { module, path, copyOf, prepare, findDamage } } = require('node:worker_threads');
  const Sqlite = require(module);
  (async () => {
    if (copyOf) {
      const source = new Sqlite(copyOf, { readonly: true });
      await source.backup(path, { progress: () => Infinity }).finally(() => source.close());
    }
    const sqlite = new Sqlite(path, { readonly: !prepare, fileMustExist: true });
    try {
      const damage = sqlite.exec(prepare ?? '').prepare(findDamage).pluck().get();
      if (damage) throw new Sqlite.SqliteError(damage, 'SQLITE_CORRUPT');
    } finally {
      sqlite.close();
    }
  })().catch(({ message, code }) => {
    throw Object.assign(new Error(message), { code });
  });`;

async function inWorker(job: { path: string; copyOf?: string; prepare?: string }): Promise<void> {
  const module = createRequire(import.meta.url).resolve('better-sqlite3');
  const workerData = { ...job, module, findDamage: FIND_DAMAGE };
  await once(new Worker(SCRIPT, { eval: true, workerData, execArgv: [] }), 'exit');
}

/** Reads the whole file, and rejects as SQLite does when it meets damage. */
export function checkFile(path: string): Promise<void> {
  return inWorker({ path });
}

/** Copies a database with SQLite's backup, takes the journals out, and checks the copy. */
export function makeCheckedCopy(source: string, path: string): Promise<void> {
  startPrivateFile(path);
  return inWorker({ path, copyOf: source, prepare: LEAVE_OUT_JOURNALS });
}

/** Snapshots hold macros, and a folder that the user made may be open to others. */
export function startPrivateFile(path: string): void {
  removeDatabase(path);
  writeFileSync(path, '', { flag: 'wx', mode: 0o600 });
}

export function removeDatabase(path: string): void {
  for (const ending of ['', '-journal', ...COMPANIONS]) rmSync(path + ending, { force: true });
}
