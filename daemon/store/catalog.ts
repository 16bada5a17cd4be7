import type { Catalog, Definition, DefinitionVersion } from '../../protocol/definitions/types';
import { toProblem, type Problem } from '../../protocol/problem';
import type { Hosts } from '../hosts';
import type { CatalogTable, IdsByVersion } from './catalog-table';
import { RecentAnswers } from './recent-answers';
import type { Upstream } from './upstream';

const KEEP_ANSWER_MS = 60 * 60_000;
const KEEP_MISS_MS = 60_000;

export interface CatalogOptions extends Hosts {
  /** Without a table, answers are kept only in memory. */
  readonly table?: CatalogTable;
  /** Hears of failures that did not stop a look-up. */
  readonly warn?: (problem: Problem) => void;
}

export interface ListedCatalog extends Catalog {
  /** What is stored and what the upstream lists; only the former when it cannot be reached. */
  supportedIds(): Promise<IdsByVersion>;
}

/** Looks in the table, then asks the upstream and keeps its answer. */
export function createCatalog({
  table,
  upstreamUrl,
  warn = ({ message }) => console.warn(message),
}: CatalogOptions): ListedCatalog {
  const keepMs = (answer: unknown): number => (answer ? KEEP_ANSWER_MS : KEEP_MISS_MS);
  const definitions = new RecentAnswers<Definition | undefined>(keepMs);
  const index = new RecentAnswers<IdsByVersion | undefined>(keepMs);

  async function download(
    url: string,
    version: DefinitionVersion,
    id: number,
  ): Promise<Definition | undefined> {
    const definition = await (await loadUpstream(url)).definition(version, id);
    try {
      if (definition) await table?.put([{ version, definition }]);
    } catch (error) {
      // A full disk is no reason to keep the user from their keyboard.
      warn(toProblem(error));
    }
    return definition;
  }

  async function downloadIndex(url: string): Promise<IdsByVersion | undefined> {
    try {
      return await (await loadUpstream(url)).supportedIds();
    } catch (error) {
      warn(toProblem(error));
      return undefined;
    }
  }

  return {
    async find(version, id) {
      const stored = await table?.get(version, id);
      if (stored || upstreamUrl === undefined) return stored;
      return definitions.get(`${version}/${id}`, () => download(upstreamUrl, version, id));
    },

    async supportedIds() {
      const listed =
        upstreamUrl === undefined
          ? undefined
          : await index.get('', () => downloadIndex(upstreamUrl));
      const stored = await table?.ids();
      return { v2: union(stored?.v2, listed?.v2), v3: union(stored?.v3, listed?.v3) };
    },
  };
}

/** Few commands fetch anything, so the others do not load the HTTP client. */
async function loadUpstream(url: string): Promise<Upstream> {
  return new (await import('./upstream')).Upstream(url);
}

function union(some: readonly number[] = [], others: readonly number[] = []): number[] {
  return [...new Set([...some, ...others])].sort((a, b) => a - b);
}
