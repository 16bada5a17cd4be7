import type { DefinitionVersion, VersionedDefinition } from '../../protocol/definitions/types';
import { hasCode, messageOf, type KeywrightError, type Problem } from '../../protocol/problem';
import type { CatalogTable } from './catalog-table';
import { storeProblems } from './problems';
import type { Upstream } from './upstream';

const PARALLEL_REQUESTS = 8;
const ATTEMPTS = 3;
/** One file that the server fails on does not end the run; a server that is gone does. */
const MAX_FAILURES = 8;
const BATCH_SIZE = 200;

export interface SyncListener {
  onSkip(reason: Problem): void;
  onProgress(done: number, total: number): void;
}

export interface SyncResult {
  readonly stored: number;
  /** How many definitions the index lists or implies, but the server does not have. */
  readonly missing: number;
}

interface Wanted {
  readonly version: DefinitionVersion;
  readonly id: number;
}

/** Fetches all that the upstream lists. Each definition stands alone, so a broken run keeps its part. */
export async function syncCatalog(
  table: CatalogTable,
  upstream: Upstream,
  listener: SyncListener,
): Promise<SyncResult> {
  const ids = await upstream.supportedIds();
  const wanted = (['v2', 'v3'] as const).flatMap((version) =>
    ids[version].map((id) => ({ version, id })),
  );
  const queue = wanted.values();
  const batch: VersionedDefinition[] = [];
  const failures: unknown[] = [];
  let [done, stored, missing] = [0, 0, 0];

  const flush = async (): Promise<void> => {
    const entries = batch.splice(0);
    if (entries.length > 0) await table.put(entries);
    stored += entries.length;
  };

  async function work(): Promise<void> {
    for (const item of queue) {
      if (failures.length >= MAX_FAILURES) return;
      try {
        const entry = await fetchEntry(upstream, item);
        if (entry) batch.push(entry);
        else missing++;
        if (batch.length >= BATCH_SIZE) await flush();
      } catch (error) {
        if (isAboutOneFile(error)) listener.onSkip(error.problem);
        else failures.push(error);
      }
      listener.onProgress(++done, wanted.length);
    }
  }

  await Promise.all(Array.from({ length: PARALLEL_REQUESTS }, work));
  await flush();
  if (failures.length > 0) {
    const [cause] = failures;
    throw storeProblems.error('sync-interrupted', { stored, detail: messageOf(cause) }, cause);
  }
  if (stored === 0) throw storeProblems.error('sync-empty', { url: upstream.url });
  return { stored, missing };
}

async function fetchEntry(
  upstream: Upstream,
  { version, id }: Wanted,
): Promise<VersionedDefinition | undefined> {
  for (let attempt = 1; ; attempt++) {
    try {
      const definition = await upstream.definition(version, id);
      return definition && { version, definition };
    } catch (error) {
      if (attempt === ATTEMPTS || isAboutOneFile(error)) throw error;
    }
  }
}

function isAboutOneFile(error: unknown): error is KeywrightError {
  return hasCode(error, 'upstream-invalid', 'upstream-mismatch', 'download-too-large');
}
