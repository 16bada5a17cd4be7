import type { Database as Sqlite } from 'better-sqlite3';
import { storeProblems } from './problems';

/** A file's `user_version` counts the steps it has had. Add steps; never change one. */
const MIGRATIONS: readonly string[] = [
  `CREATE TABLE entries (
     collection TEXT NOT NULL,
     key TEXT NOT NULL,
     value TEXT NOT NULL,
     PRIMARY KEY (collection, key)
   ) STRICT;
   CREATE TABLE catalog (
     version TEXT NOT NULL,
     vendor_product_id INTEGER NOT NULL,
     definition TEXT NOT NULL,
     PRIMARY KEY (version, vendor_product_id)
   ) STRICT;`,
  // From here on snapshots are packed, and a release that cannot unpack them refuses the file.
  `DELETE FROM entries WHERE collection = 'snapshot-loose';`,
  // Older rows stay without a source: they may have been imported, so nothing refreshes them.
  `ALTER TABLE catalog ADD COLUMN source TEXT;
   ALTER TABLE catalog ADD COLUMN fetched_at INTEGER;`,
];

export const formatOf = (sqlite: Sqlite): number =>
  Number(sqlite.pragma('user_version', { simple: true }));

export function assertKnownFormat(path: string, found: number): void {
  const known = MIGRATIONS.length;
  if (found > known) throw storeProblems.error('database-newer', { path, found, known });
}

/** The steps that the file still lacks. Only reads, and refuses a file from a newer release. */
export function pendingMigrations(sqlite: Sqlite): readonly string[] {
  const found = formatOf(sqlite);
  assertKnownFormat(sqlite.name, found);
  return MIGRATIONS.slice(found);
}

export function migrate(sqlite: Sqlite): void {
  if (pendingMigrations(sqlite).length === 0) return;
  const run = sqlite.transaction(() => {
    // Asked again under the write lock: another process may have been quicker.
    for (const step of pendingMigrations(sqlite)) sqlite.exec(step);
    sqlite.pragma(`user_version = ${MIGRATIONS.length}`);
  });
  run.immediate();
}
