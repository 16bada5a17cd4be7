import type { ReadFirmware } from '../../protocol/contract/site';
import { toVendorProductId } from '../../protocol/usb-id';

const DEADLINE_MS = 90_000;

/** The bundled firmware, from the server that served this page. */
export const readServerFirmware: ReadFirmware = async (ids) => {
  const response = await fetch(`/tabkb/firmware/${toVendorProductId(ids)}`, {
    cache: 'reload',
    signal: AbortSignal.timeout(DEADLINE_MS),
  });
  if (response.status === 404) return undefined;
  if (response.status === 200) return new Uint8Array(await response.arrayBuffer());
  const isExplained = response.headers.get('Content-Type')?.startsWith('text/plain');
  throw new Error(isExplained ? await response.text() : `HTTP ${response.status}`);
};
