import { existsSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod/mini';
import { type FileLock, isLocked, tryLock } from './file-lock';
import { errorCode, fileError, identityOf, makePrivateFolder, replaceFile } from './files';
import { guardFor, storageError } from './store/sqlite-errors';

const CLAIM_WAIT_MS = 500;
const RENEW_EVERY_MS = 1000;
const START_DEADLINE_MS = 20_000;
const START_POLL_MS = 50;

const recordSchema = z.object({
  url: z.string(),
  pid: z.number(),
  requiresToken: z.boolean(),
  /** The real paths of its `--virtual` profiles. */
  profiles: z.array(z.string()),
});

/** How commands reach the daemon of a data folder. It counts only while the lock is held. */
export type DaemonRecord = z.infer<typeof recordSchema>;

export interface Claim {
  publish(record: DaemonRecord): void;
  release(): Promise<void>;
}

const lockPath = (dataDir: string): string => join(dataDir, 'daemon.lock');
const recordPath = (dataDir: string): string => join(dataDir, 'daemon.json');

/** Makes this process the one daemon of a data folder. */
export async function claimDataDir(dataDir: string): Promise<Claim> {
  let lock = await lockDataDir(dataDir, CLAIM_WAIT_MS);
  if (!lock) {
    const other = await readRecord(dataDir);
    const where = other ? ` at ${other.url} (process ${other.pid})` : '';
    throw new Error(
      `Keywright is already running${where} for the data folder ${dataDir}. ` +
        'Use that one, stop it, or pass another --data-dir.',
    );
  }
  const path = recordPath(dataDir);
  const forget = (): Promise<void> =>
    rm(path, { force: true }).catch((error: unknown) => {
      throw storageError(path, error);
    });
  await forget();

  let lockFile = identityOf(lockPath(dataDir));
  const hasLock = (): boolean => identityOf(lockPath(dataDir)) === lockFile;
  const write = (record: DaemonRecord): void =>
    guardFor(path)(() => replaceFile(path, JSON.stringify(record)));
  /**
   * Recreates the lock and the record if they were deleted. Without them, commands would miss the
   * daemon and find the keyboards in use.
   */
  const renew = async (record: DaemonRecord): Promise<void> => {
    if (!hasLock()) {
      const again = await lockDataDir(dataDir, 0);
      if (!again) return;
      lock?.release();
      [lock, lockFile] = [again, identityOf(lockPath(dataDir))];
    }
    if (!existsSync(path)) write(record);
  };

  let timer: NodeJS.Timeout | undefined;
  let released: Promise<void> | undefined;
  const release = async (): Promise<void> => {
    clearInterval(timer);
    try {
      if (hasLock()) await forget();
    } finally {
      lock?.release();
    }
  };
  return {
    publish(record) {
      write(record);
      // A folder that cannot be written is tried again, and the database reports it.
      timer = setInterval(() => void renew(record).catch(() => undefined), RENEW_EVERY_MS).unref();
    },
    // This runs only once, because afterwards the record may be another daemon's.
    release: () => (released ??= release()),
  };
}

async function lockDataDir(dataDir: string, waitMs: number): Promise<FileLock | undefined> {
  guardFor(dataDir)(() => makePrivateFolder(dataDir));
  return tryLock(lockPath(dataDir), waitMs).catch((error: unknown) => {
    throw storageError(lockPath(dataDir), error);
  });
}

/** The running daemon, if any. One that is still starting is waited for. */
export async function findDaemon(dataDir: string): Promise<DaemonRecord | undefined> {
  const deadline = Date.now() + START_DEADLINE_MS;
  while (await isLocked(lockPath(dataDir))) {
    const record = await readRecord(dataDir);
    if (record) return record;
    if (Date.now() > deadline) {
      throw new Error(`A daemon holds the data folder ${dataDir} but is not serving. Restart it.`);
    }
    await sleep(START_POLL_MS);
  }
  return undefined;
}

async function readRecord(dataDir: string): Promise<DaemonRecord | undefined> {
  try {
    return recordSchema.parse(JSON.parse(await readFile(recordPath(dataDir), 'utf8')));
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return undefined;
    throw fileError(`read ${recordPath(dataDir)}`, error);
  }
}
