import { readDefinition } from '../../protocol/definitions/check';
import type { Catalog } from '../../protocol/definitions/types';
import { definitionPath, makerFilePath } from './offline';

/** The server may have to download the file over a slow link first. It ends a dead download itself. */
const DEADLINE_MS = 10 * 60_000;

export async function fetchText(path: string): Promise<string | undefined> {
  const response = await fetch(path, { signal: AbortSignal.timeout(DEADLINE_MS) });
  if (response.status === 404) return undefined;
  if (response.ok) return response.text();
  // Keywright's server names the cause. A proxy in front of it answers with a page.
  const body = (await response.json().catch(() => undefined)) as { error?: unknown } | undefined;
  throw new Error(
    typeof body?.error === 'string' ? body.error : `${path}: HTTP ${response.status}`,
  );
}

/** The definitions of the server that served this page; the service worker stands in for it. */
export const serverCatalog: Catalog = {
  async find(version, vendorProductId) {
    const path = definitionPath(version, vendorProductId);
    const text = await fetchText(path);
    return text === undefined ? undefined : readDefinition(path, text).definition;
  },

  async findMakerFile(version, vendorProductId) {
    const path = makerFilePath(version, vendorProductId);
    const text = await fetchText(path);
    if (text === undefined) return undefined;
    const { definition } = readDefinition(path, text);
    return { definition, maker: (JSON.parse(text) as { maker: string }).maker };
  },
};
