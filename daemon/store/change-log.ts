import type { Database as Sqlite } from 'better-sqlite3';
import { randomUUID } from 'node:crypto';
import { appendFileSync, existsSync, readFileSync, truncateSync } from 'node:fs';
import * as z from 'zod/mini';
import type { Collection } from '../../protocol/hub/store';
import { sizeOf } from '../files';
import type { DatabasePaths } from './file-names';
import { guardFor } from './sqlite-errors';
import { prepared } from './statements';

// Copying a large database after every remap would be too slow. So each backup has a change log:
// one line for every write since the backup began. The two together are as fresh as the database.
// Logs change only under SQLite's write lock, which keeps their order right between processes.

/**
 * These collections are left out of backups. They would be stale by the time they were restored,
 * and journals may hold macros that are made private later.
 */
export const NOT_BACKED_UP: readonly Collection[] = [
  'macro-journals',
  'interrupted-loads',
  'key-notes',
];

/** The one row of this collection is the database's `Position`. */
export const POSITION_COLLECTION = 'change-log';

const CHOICES: Collection = 'snapshot-choices';

/** A collection, a key, and the value as JSON. Null deletes the key. */
export type Row = [collection: string, key: string, json: string | null];

const lineSchema = z.object({
  at: z.string(),
  rows: z.array(z.tuple([z.string(), z.string(), z.nullable(z.string())])),
});

/** How far the logs went at a database's last write. */
export interface Position {
  /** Stays the same when a database is restored, and so tells it from any other. */
  readonly databaseId: string;
  readonly log: number;
  readonly sizeBytes: number;
}

export function readPosition(sqlite: Sqlite): Position | undefined {
  const query = prepared<[string], string>(
    sqlite,
    'SELECT value FROM entries WHERE collection = ?',
  );
  const json = query.pluck().get(POSITION_COLLECTION);
  return json === undefined ? undefined : (JSON.parse(json) as Position);
}

function setPosition(sqlite: Sqlite, log: number, sizeBytes: number): Position {
  const position = { databaseId: readPosition(sqlite)?.databaseId ?? randomUUID(), log, sizeBytes };
  applyRows(sqlite, [[POSITION_COLLECTION, 'position', JSON.stringify(position)]]);
  return position;
}

/** Whether a database at `later` has had every write of one at `earlier`. */
export function follows(later: Position | undefined, earlier: Position): boolean {
  if (later?.databaseId !== earlier.databaseId) return false;
  return later.log === earlier.log ? later.sizeBytes >= earlier.sizeBytes : later.log > earlier.log;
}

/**
 * The database's position in the logs. It is undefined if the newest log does not match it, which
 * means that the database or the log was replaced.
 */
export function loggedPosition(sqlite: Sqlite, paths: DatabasePaths): Position | undefined {
  const position = readPosition(sqlite);
  if (!position || position.log !== paths.numbers('changes').at(-1)) return undefined;
  const size = sizeOf(paths.numbered('changes', position.log));
  return size === position.sizeBytes ? position : undefined;
}

function applyRows(sqlite: Sqlite, rows: readonly Row[]): void {
  const set = prepared(sqlite, 'REPLACE INTO entries (collection, key, value) VALUES (?, ?, ?)');
  const remove = prepared(sqlite, 'DELETE FROM entries WHERE collection = ? AND key = ?');
  for (const [collection, key, json] of rows) {
    if (json === null) remove.run(collection, key);
    else set.run(collection, key, json);
  }
}

/** Gives the log's new size. */
function append(path: string, rows: readonly Row[]): number {
  const line = `${JSON.stringify({ at: new Date().toISOString(), rows })}\n`;
  return guardFor(path)(() => {
    const sizeBytes = sizeOf(path);
    try {
      appendFileSync(path, line, { mode: 0o600, flush: true });
    } catch (error) {
      if (sizeOf(path) > sizeBytes) truncateSync(path, sizeBytes);
      throw error;
    }
    return sizeBytes + Buffer.byteLength(line);
  });
}

/**
 * Starts the next log, which makes its backup due. Call it in a write transaction. A log opens
 * with the privacy choices, so that they outlive even the loss of every backup.
 */
export function startLog(sqlite: Sqlite, paths: DatabasePaths): Position {
  const query = 'SELECT collection, key, value FROM entries WHERE collection = ?';
  const choices = sqlite.prepare<[string], Row>(query).raw().all(CHOICES);
  const used = [...paths.numbers('changes'), ...paths.numbers('backup')];
  const log = Math.max(readPosition(sqlite)?.log ?? 0, ...used) + 1;
  return setPosition(sqlite, log, append(paths.numbered('changes', log), choices));
}

/**
 * Makes a backup due, and returns its log's number. A log whose backup is still missing is reused,
 * so that logs do not pile up.
 */
export function logAwaitingBackup(sqlite: Sqlite, paths: DatabasePaths): number {
  const log = loggedPosition(sqlite, paths)?.log;
  const isWaiting = log !== undefined && !existsSync(paths.numbered('backup', log));
  return isWaiting ? log : startLog(sqlite, paths).log;
}

/** Writes the rows to the database and to its log, or to neither. */
export function writeLogged(sqlite: Sqlite, paths: DatabasePaths, rows: readonly Row[]): void {
  const logged = rows.filter(([name]) => !NOT_BACKED_UP.includes(name as Collection));
  // One statement is a transaction by itself.
  if (logged.length === 0 && rows.length === 1) return applyRows(sqlite, rows);
  let takeBack: (() => void) | undefined;
  const write = sqlite.transaction(() => {
    applyRows(sqlite, rows);
    if (logged.length === 0) return;
    const { log, sizeBytes } = loggedPosition(sqlite, paths) ?? startLog(sqlite, paths);
    const path = paths.numbered('changes', log);
    const end = append(path, logged);
    takeBack = () => sizeOf(path) === end && truncateSync(path, sizeBytes);
    setPosition(sqlite, log, end);
  });
  try {
    write.immediate();
  } catch (error) {
    takeBack?.();
    throw error;
  }
}

export interface Replay {
  /** False when a log or a line was missing or unreadable. */
  readonly isWhole: boolean;
  /** The time of the last write before the first gap. */
  readonly wholeUntil?: string;
}

/** Repeats the writes of the log `first` and of all later ones. Repeating one twice does no harm. */
export function replayLogs(sqlite: Sqlite, paths: DatabasePaths, first: number): Replay {
  const logs = paths.numbers('changes').filter((log) => log >= first);
  let isWhole = logs.length > 0;
  let wholeUntil: string | undefined;
  sqlite.transaction(() => {
    for (const [index, log] of logs.entries()) {
      const bytes = readFileSync(paths.numbered('changes', log));
      if (log !== first + index) isWhole = false;
      for (const line of bytes.toString().split('\n').filter(Boolean).map(parseLine)) {
        if (line) applyRows(sqlite, line.rows);
        else isWhole = false;
        if (isWhole) wholeUntil = line?.at;
      }
      // Nothing may be appended to a log with a gap. The size -1 matches no file, so the next write
      // starts a new log.
      setPosition(sqlite, log, isWhole ? bytes.length : -1);
    }
  })();
  return { isWhole, wholeUntil };
}

function parseLine(text: string): z.infer<typeof lineSchema> | undefined {
  try {
    const line = lineSchema.parse(JSON.parse(text));
    for (const [, , json] of line.rows) JSON.parse(json ?? 'null');
    return line;
  } catch {
    return undefined;
  }
}
