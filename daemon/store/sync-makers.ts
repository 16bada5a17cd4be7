import { fetchMakerFile } from '../makers/fetch-file';
import { LISTED_FILES } from '../makers/listed-files';
import type { CatalogTable } from './catalog-table';
import { fetchAll, interrupted, type SyncListener, type SyncResult } from './fetch-all';
import { storeProblems } from './problems';

/** Fetches the makers' files that are not here yet. A file with the listed hash cannot be out of date. */
export async function syncMakers(
  table: CatalogTable,
  makersUrl: string,
  listener: SyncListener,
): Promise<SyncResult> {
  const items = [];
  for (const file of LISTED_FILES) {
    if ((await table.entry(file.version, file.id))?.source !== file.sha256) items.push(file);
  }
  const listed = LISTED_FILES.length;
  const { stored } = await fetchAll({
    table,
    listener,
    items,
    alreadyStored: listed - items.length,
    async fetch(file) {
      const definition = await fetchMakerFile(makersUrl, file);
      return { version: file.version, definition, source: file.sha256 };
    },
  });
  const missing = listed - stored;
  // A maker may withdraw a whole branch, so only a host that lacks most files is the wrong host.
  if (missing > stored) {
    const params = { url: makersUrl, lacking: missing, listed };
    throw interrupted(stored, storeProblems.error('sync-lacking', params));
  }
  return { stored, missing };
}
