import type { DefinitionVersion } from '../../protocol/definitions/types';
import index from './index.json' with { type: 'json' };

/** Where a maker publishes the definition of one pair of USB ids. */
export interface ListedFile {
  readonly maker: string;
  readonly version: DefinitionVersion;
  readonly id: number;
  /** `REPO/COMMIT/PATH` in the maker's repository, and then in any mirror. */
  readonly paths: readonly string[];
  readonly sha256: string;
}

type Files = Readonly<Record<string, { readonly path: string; readonly sha256: string }>>;

export const LISTED_FILES: readonly ListedFile[] = index.sources.flatMap(({ source, files }) =>
  Object.entries(files as unknown as Files).map(([ids, { path, sha256 }]) => ({
    maker: source.maker,
    version: source.version as DefinitionVersion,
    id: parseInt(ids.replace(':', ''), 16),
    paths: source.repos.map((repo) => `${repo}/${source.commit}/${path}`),
    sha256,
  })),
);
