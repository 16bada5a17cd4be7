import { messageOf, type Problem } from '../../protocol/problem';
import type { CatalogTable } from '../store/catalog-table';
import { openDatabase } from '../store/database';
import { importCatalog } from '../store/import-catalog';
import { storeProblems } from '../store/problems';
import { syncCatalog } from '../store/sync-catalog';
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
  const stored = await changeCatalog(dataDir, (table) =>
    importCatalog(table, path, noteIn(skipped)),
  );
  if (json) printJson({ stored, skipped });
  else printLine(`Imported ${countOf(stored)}; skipped ${skipped.length}.`);
}

export async function sync(
  { dataDir, upstreamUrl }: CommonOptions,
  { json }: ReportFlags,
): Promise<void> {
  if (upstreamUrl === undefined) throw storeProblems.error('sync-offline');
  const skipped: string[] = [];
  const { stored, missing } = await changeCatalog(dataDir, (table) =>
    syncCatalog(table, new Upstream(upstreamUrl), {
      onSkip: noteIn(skipped),
      onProgress(done, total) {
        if (done % PROGRESS_STEP === 0) printError(`Fetched ${done} of ${total}…`);
      },
    }),
  );
  if (json) printJson({ stored, missing, skipped });
  else
    printLine(
      `Synced ${countOf(stored)}; skipped ${skipped.length}; ${missing} listed but not served.`,
    );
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
  change: (table: CatalogTable) => Promise<T>,
): Promise<T> {
  const database = await openDatabase(dataDir);
  const result = await change(database.catalog).finally(() => database.close());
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
