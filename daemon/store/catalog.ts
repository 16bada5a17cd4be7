import { isDeepStrictEqual } from 'node:util';
import type {
  Catalog,
  Definition,
  DefinitionVersion,
  MakerFile,
} from '../../protocol/definitions/types';
import { KeywrightError, toProblem, type Problem, withCause } from '../../protocol/problem';
import { downloadProblems } from '../download/problems';
import { addressOf, type Hosts } from '../hosts';
import type { ListedFile } from '../makers/listed-files';
import type { CatalogTable, IdsByVersion } from './catalog-table';
import { storeProblems } from './problems';
import { RecentAnswers } from './recent-answers';
import { assertSameMatrix, Refresher } from './refresher';
import type { Upstream } from './upstream';

const KEEP_ANSWER_MS = 60 * 60_000;
const KEEP_MISS_MS = 60_000;

export interface CatalogOptions extends Hosts {
  /** Without tables, answers are kept only in memory. */
  readonly table?: CatalogTable;
  readonly makerTable?: CatalogTable;
  /** Checks fetched definitions again in the background, which a short command has no time for. */
  readonly refreshes?: boolean;
  /** Hears of failures that did not stop a look-up. */
  readonly warn?: (problem: Problem) => void;
}

export interface ListedCatalog extends Catalog {
  findMakerFile(version: DefinitionVersion, id: number): Promise<MakerFile | undefined>;
  /** What is stored and what the upstream lists; only the former when it cannot be reached. */
  supportedIds(): Promise<IdsByVersion>;
  /** Resolves when the background checks that were due have ended. */
  refreshed(): Promise<void>;
  /** Ends all downloads, so that none keeps the process running. */
  close(): void;
}

/** Looks in the tables, then asks the upstream or the maker's host and keeps the answer. */
export function createCatalog({
  table,
  makerTable,
  upstreamUrl,
  makersUrl,
  refreshes,
  warn = ({ message }) => console.warn(message),
}: CatalogOptions): ListedCatalog {
  const keepMs = (answer: unknown): number => (answer ? KEEP_ANSWER_MS : KEEP_MISS_MS);
  const definitions = new RecentAnswers<Definition | undefined>(keepMs);
  const index = new RecentAnswers<IdsByVersion | undefined>(keepMs);
  const closed = new AbortController();
  const { signal } = closed;
  const refresher = refreshes ? new Refresher(warn, signal) : undefined;
  const source = upstreamUrl && addressOf(upstreamUrl, '');

  // Few commands fetch anything, so the others do not load the HTTP client.
  const upstreamAt = async (url: string): Promise<Upstream> =>
    new (await import('./upstream')).Upstream(url, { signal });
  const fetchListed = async (url: string, file: ListedFile): Promise<Definition> =>
    (await import('../makers/fetch-file')).fetchMakerFile(url, file, { signal });

  /** A full disk is no reason to keep the user from their keyboard. */
  const keep = async (write: Promise<void> | undefined): Promise<void> =>
    write?.catch((error: unknown) => warn(toProblem(error)));

  async function find(version: DefinitionVersion, id: number): Promise<Definition | undefined> {
    signal.throwIfAborted();
    const stored = await table?.entry(version, id);
    if (!source) return stored?.definition;
    const key = `${version}/${id}`;
    const watch = ({ name }: Definition, checkedAt?: number | null): void =>
      refresher?.watch(key, { name, checkedAt, run: () => refresh(source, version, id) });
    if (stored) {
      if (stored.source === source) watch(stored.definition, stored.fetchedAt);
      return stored.definition;
    }
    // A keyboard whose maker's file is here must not wait for the network at each connection.
    const makers = await makerTable?.get(version, id);
    if (makers) return void watch(makers);

    return definitions.get(key, async () => {
      const definition = await (await upstreamAt(source)).definition(version, id).catch(advise);
      if (!definition) return undefined;
      await keep(table?.putFetched({ version, definition, source }));
      watch(definition, Date.now());
      return definition;
    });
  }

  async function refresh(source: string, version: DefinitionVersion, id: number): Promise<void> {
    const definition = await (await upstreamAt(source)).definition(version, id);
    if (!definition) return;
    const stored = await table?.entry(version, id);
    if (stored && stored.source !== source) return;
    if (isSame(stored?.definition, definition)) return table?.confirm(version, id);
    const inUse = stored?.definition ?? (await makerTable?.get(version, id));
    if (inUse) assertSameMatrix(inUse, definition);
    await table?.putFetched({ version, definition, source });
  }

  async function findMakerFile(
    version: DefinitionVersion,
    id: number,
  ): Promise<MakerFile | undefined> {
    const { LISTED_FILES } = await import('../makers/listed-files');
    signal.throwIfAborted();
    const file = LISTED_FILES.find((file) => file.version === version && file.id === id);
    if (!file) return undefined;
    const { maker, sha256 } = file;
    const stored = await makerTable?.entry(version, id);
    if (makersUrl === undefined) return stored && { maker, definition: stored.definition };
    const put = async (definition: Definition): Promise<void> =>
      makerTable?.put([{ version, definition, source: sha256 }]);

    if (!stored) {
      const definition = await definitions.get(sha256, async () => {
        const fetched = await fetchListed(makersUrl, file).catch(advise);
        await keep(put(fetched));
        return fetched;
      });
      return definition && { maker, definition };
    }
    // A file at a commit never changes, but a later Keywright may list a newer one.
    if (stored.source !== sha256) {
      refresher?.watch(sha256, {
        name: stored.definition.name,
        async run() {
          if ((await makerTable?.entry(version, id))?.source === sha256) return;
          const fetched = await fetchListed(makersUrl, file);
          assertSameMatrix(stored.definition, fetched);
          await put(fetched);
        },
      });
    }
    return { maker, definition: stored.definition };
  }

  async function downloadIndex(url: string): Promise<IdsByVersion | undefined> {
    try {
      return await (await upstreamAt(url)).supportedIds();
    } catch (error) {
      if (!signal.aborted) warn(toProblem(error));
      return undefined;
    }
  }

  return {
    find,
    findMakerFile,
    async supportedIds() {
      const listed = source ? await index.get('', () => downloadIndex(source)) : undefined;
      const stored = await table?.ids();
      return { v2: union(stored?.v2, listed?.v2), v3: union(stored?.v3, listed?.v3) };
    },
    refreshed: async () => refresher?.idle(),
    close: () => closed.abort(),
  };
}

/** A download that fails leaves a keyboard without its definition, so the error names a way on. */
function advise(error: unknown): never {
  const problem = toProblem(error);
  if (problem.area !== downloadProblems.area) throw error;
  throw new KeywrightError(withCause(problem, storeProblems.problem('add-it-yourself')), {
    cause: error,
  });
}

/** What is stored has been through JSON, which drops members that are undefined. */
function isSame(stored: Definition | undefined, fetched: Definition): boolean {
  return isDeepStrictEqual(stored, JSON.parse(JSON.stringify(fetched)));
}

function union(some: readonly number[] = [], others: readonly number[] = []): number[] {
  return [...new Set([...some, ...others])].sort((a, b) => a - b);
}
