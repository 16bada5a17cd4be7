import { messageOf, type Problem } from '../../protocol/problem';
import { type Database, openDatabase } from '../store/database';
import type { SyncListener } from '../store/fetch-all';
import { importCatalog } from '../store/import-catalog';
import { storeProblems } from '../store/problems';
import { syncCatalog } from '../store/sync-catalog';
import { syncMakers } from '../store/sync-makers';
import { markSync } from '../store/unfinished-sync';
import { Upstream } from '../store/upstream';
import type { CommonOptions } from './options';
import { printError, printJson, printLine, type ReportFlags } from './output';
import { connectToDaemon } from './running-daemon';

const PROGRESS_STEP = 250;

export async function importFrom(
  path: string,
  { dataDir }: CommonOptions,
  { json }: ReportFlags,
): Promise<void> {
  const skipped: string[] = [];
  const stored = await changeCatalog(dataDir, ({ catalog }) =>
    importCatalog(catalog, path, noteIn(skipped)),
  );
  if (json) printJson({ stored, skipped });
  else printLine(`Imported ${countOf(stored)}; skipped ${skipped.length}.`);
}

export async function sync(
  { dataDir, upstreamUrl, makersUrl }: CommonOptions,
  { json }: ReportFlags,
): Promise<void> {
  if (upstreamUrl === undefined) throw storeProblems.error('sync-offline');
  const skipped: string[] = [];
  const listener = syncListener(skipped);
  const [catalog, fromMakers] = await changeCatalog(dataDir, async (database) => {
    const { resumeFrom, finish } = markSync(dataDir);
    if (resumeFrom) printError('Going on from the last sync, which did not finish.');
    // The two come from different hosts, so one that fails does not stop the other.
    const parts = await Promise.allSettled([
      syncCatalog(database.catalog, new Upstream(upstreamUrl), listener('definitions'), resumeFrom),
      makersUrl ? syncMakers(database.makerFiles, makersUrl, listener("makers' files")) : undefined,
    ]);
    if (parts.every(({ status }) => status === 'fulfilled')) finish();
    return parts;
  });
  if (catalog.status === 'rejected') {
    if (fromMakers.status === 'rejected') printError(`error: ${messageOf(fromMakers.reason)}`);
    throw catalog.reason;
  }
  const { stored, missing } = catalog.value;
  if (fromMakers.status === 'rejected') {
    printError(`Synced ${countOf(stored)} of the catalog, but not all of the makers' files.`);
    throw fromMakers.reason;
  }
  const makers = fromMakers.value;
  if (json) return printJson({ stored, missing, skipped, makers });
  printLine(
    `Synced ${countOf(stored)}; skipped ${skipped.length}; ${missing} listed but not served.`,
  );
  if (makers)
    printLine(`Makers' own files: ${makers.stored} stored, ${makers.missing} not served.`);
}

function syncListener(skipped: string[]): (what: string) => SyncListener {
  let pausedUntil = 0;
  return (what) => ({
    onSkip: noteIn(skipped),
    onProgress(done, total) {
      if (done % PROGRESS_STEP === 0) printError(`Fetched ${done} of ${total} ${what}…`);
    },
    onPause(seconds) {
      if (Date.now() < pausedUntil) return;
      pausedUntil = Date.now() + seconds * 1000;
      printError(`The host asks for a pause. Waiting ${seconds} s…`);
    },
  });
}

function countOf(definitions: number): string {
  return definitions === 1 ? '1 definition' : `${definitions} definitions`;
}

function noteIn(skipped: string[]): (reason: Problem) => void {
  return ({ message }) => {
    skipped.push(message);
    printError(`skipped: ${message}`);
  };
}

/** The daemon takes no file paths or addresses, so this writes to the database and then tells it. */
async function changeCatalog<T>(
  dataDir: string,
  change: (database: Database) => Promise<T>,
): Promise<T> {
  const database = await openDatabase(dataDir);
  const result = await change(database).finally(() => database.close());
  try {
    const client = await connectToDaemon(dataDir);
    await client?.call('definitions.refresh', {}).finally(() => client.close());
  } catch (error) {
    printError(
      `warning: The catalog is stored, but the daemon did not look again: replug the keyboard. (${messageOf(error)})`,
    );
  }
  return result;
}
