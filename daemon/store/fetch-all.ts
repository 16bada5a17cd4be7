import { setTimeout as delay } from 'node:timers/promises';
import { hasCode, messageOf, type KeywrightError, type Problem } from '../../protocol/problem';
import type { CatalogEntry, CatalogTable } from './catalog-table';
import { storeProblems } from './problems';

const PARALLEL_REQUESTS = 8;
const ATTEMPTS = 3;
const FIRST_RETRY_MS = 250;
/** A host that asks for longer or more pauses than these ends the run, which can be resumed. */
const MAX_PAUSE_SECONDS = 300;
const MAX_PAUSES = 10;
/** One file that the server fails on does not end the run; a server that is gone does. */
const MAX_FAILURES = 8;
/** What has arrived is stored this often, which is all that a killed run loses. */
const STORE_EVERY_MS = 1000;
const BATCH_SIZE = 200;

export interface SyncListener {
  onSkip(reason: Problem): void;
  onProgress(done: number, total: number): void;
  /** The host has asked for a pause. Each waiting request reports it. */
  onPause(seconds: number): void;
}

export interface FetchAllOptions<Item> {
  readonly table: CatalogTable;
  readonly listener: SyncListener;
  readonly items: readonly Item[];
  /** How many more there are, which an earlier run has stored. */
  readonly alreadyStored: number;
  /** Undefined when the host has no such file. */
  readonly fetch: (item: Item) => Promise<CatalogEntry | undefined>;
}

export interface SyncResult {
  readonly stored: number;
  /** How many definitions the index lists or implies, but the server does not have. */
  readonly missing: number;
}

/** Fetches and stores many definitions. Each stands alone, so a broken run keeps its part. */
export async function fetchAll<Item>({
  table,
  listener,
  items,
  alreadyStored,
  fetch,
}: FetchAllOptions<Item>): Promise<SyncResult> {
  const queue = items.values();
  const batch: CatalogEntry[] = [];
  const failures: unknown[] = [];
  let [done, stored, missing] = [alreadyStored, alreadyStored, 0];
  let isStopped = false;
  let storing = Promise.resolve();

  const fail = (error: unknown, isFatal: boolean): void => {
    isStopped = failures.push(error) >= MAX_FAILURES || isFatal || isStopped;
  };
  const store = (): Promise<void> =>
    (storing = storing
      .then(async () => {
        const entries = batch.splice(0);
        if (entries.length > 0) await table.put(entries);
        stored += entries.length;
      })
      .catch((error: unknown) => fail(error, true)));

  async function work(): Promise<void> {
    for (const item of queue) {
      if (isStopped) return;
      try {
        const entry = await withRetries(() => fetch(item), listener);
        if (entry) batch.push(entry);
        else missing++;
        if (batch.length >= BATCH_SIZE) await store();
      } catch (error) {
        if (isAboutOneFile(error)) listener.onSkip(error.problem);
        else fail(error, hasCode(error, 'download-busy'));
      }
      listener.onProgress(++done, alreadyStored + items.length);
    }
  }

  const timer = setInterval(() => void store(), STORE_EVERY_MS);
  await Promise.all(Array.from({ length: PARALLEL_REQUESTS }, work)).finally(() =>
    clearInterval(timer),
  );
  await store();
  if (failures.length > 0) throw interrupted(stored, failures[0]);
  return { stored, missing };
}

export function interrupted(stored: number, cause: unknown): KeywrightError {
  return storeProblems.error('sync-interrupted', { stored, detail: messageOf(cause) }, cause);
}

/** Tries again after a failure that may pass, and waits for as long as `Retry-After` says. */
export async function withRetries<T>(ask: () => Promise<T>, listener: SyncListener): Promise<T> {
  for (let [attempts, pauses] = [0, 0]; ;) {
    try {
      return await ask();
    } catch (error) {
      if (hasCode(error, 'download-busy')) {
        const seconds = Number(error.problem.params.seconds);
        if (seconds > MAX_PAUSE_SECONDS || ++pauses > MAX_PAUSES) throw error;
        listener.onPause(seconds);
        await delay(seconds * 1000);
      } else {
        if (++attempts === ATTEMPTS || !mayPass(error)) throw error;
        await delay(FIRST_RETRY_MS * attempts);
      }
    }
  }
}

const mayPass = (error: unknown): boolean =>
  hasCode(
    error,
    'download-unreachable',
    'download-proxy-failed',
    'download-timeout',
    'download-status',
  );

function isAboutOneFile(error: unknown): error is KeywrightError {
  return hasCode(
    error,
    'upstream-invalid',
    'upstream-mismatch',
    'download-too-large',
    'maker-file-gone',
  );
}
