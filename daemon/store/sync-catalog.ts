import { hasCode } from '../../protocol/problem';
import { addressOf } from '../hosts';
import type { CatalogTable } from './catalog-table';
import {
  fetchAll,
  interrupted,
  type SyncListener,
  type SyncResult,
  withRetries,
} from './fetch-all';
import { storeProblems } from './problems';
import type { Upstream } from './upstream';

/** Any catalog may have a few bad files. With more than this share, it is not the catalog that answers. */
const MAX_LACKING_SHARE = 0.1;
const FEW_FILES = 3;

/** Fetches all that the upstream lists, except what it has given since the time `resumeFrom`. */
export async function syncCatalog(
  table: CatalogTable,
  upstream: Upstream,
  listener: SyncListener,
  resumeFrom = Infinity,
): Promise<SyncResult> {
  const source = addressOf(upstream.url, '');
  const readIndex = (): Promise<Record<'v2' | 'v3', number[]>> =>
    withRetries(() => upstream.supportedIds(), listener);
  const ids = await readIndex();
  const kept = await table.idsFetchedSince(source, resumeFrom);
  const all = (['v2', 'v3'] as const).flatMap((version) =>
    ids[version].map((id) => ({ version, id })),
  );
  const items = all.filter(({ version, id }) => !kept[version].includes(id));
  let pagesMeanMissing: boolean | undefined;
  let [pages, lacking] = [0, 0];

  const result = await fetchAll({
    table,
    listener: { ...listener, onSkip: (reason) => (lacking++, listener.onSkip(reason)) },
    items,
    alreadyStored: all.length - items.length,
    async fetch({ version, id }) {
      // A v3 file that is only implied by a v2 one is often not there.
      const isListed = version === 'v2' || !ids.v2.includes(id);
      try {
        const definition = await upstream.listedDefinition(version, id);
        if (!definition && isListed) lacking++;
        return definition && { version, definition, source };
      } catch (error) {
        if (!hasCode(error, 'upstream-web-page')) throw error;
        pagesMeanMissing ??= await upstream.answersMissingWithPage();
        if (!pagesMeanMissing) throw error;
        if (isListed) pages++;
        return undefined;
      }
    },
  });

  const { stored } = result;
  const listed = ids.v3.length;
  const allowed = listed * MAX_LACKING_SHARE;
  if (pages > Math.max(1, allowed)) {
    throw interrupted(
      stored,
      storeProblems.error('sync-web-pages', { url: source, pages, listed }),
    );
  }
  // A login that began in mid-run answers every address with its page, the index too.
  if (pagesMeanMissing) {
    await readIndex().catch((error: unknown) => Promise.reject(interrupted(stored, error)));
  }
  if (stored === 0) throw storeProblems.error('sync-empty', { url: upstream.url });
  if (lacking > Math.max(FEW_FILES, allowed)) {
    throw interrupted(
      stored,
      storeProblems.error('sync-lacking', { url: source, lacking, listed }),
    );
  }
  return result;
}
