import { readDefinition } from '../../protocol/definitions/check';
import type { Catalog } from '../../protocol/definitions/types';
import { definitionPath } from './offline';

const DEADLINE_MS = 30_000;

/** The definitions of the server that served this page; the service worker stands in for it. */
export const serverCatalog: Catalog = {
  async find(version, vendorProductId) {
    const path = definitionPath(version, vendorProductId);
    const response = await fetch(path, { signal: AbortSignal.timeout(DEADLINE_MS) });
    if (response.status === 404) return undefined;
    if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
    return readDefinition(path, await response.text()).definition;
  },
};
