// Two ways to send a request that the firmware may lack. Both give undefined only after a retry,
// since one refusal may have been meant for another program. Neither costs a report where all is well.
import { startsWith } from '../../bytes';
import type { RequestOptions, Wire } from '../../link/wire';

/** No value equals both, so a reading that gives both back was not made. */
export const PROBE_BYTES = [0xa5, 0x5a];

export async function askTwice(
  wire: Wire,
  bytes: readonly number[],
  options?: RequestOptions,
): Promise<Uint8Array | undefined> {
  return (await wire.ask(bytes, options)) ?? wire.ask(bytes, options);
}

/**
 * Sends a reading request, and resolves to what follows `header` in the reply.
 *
 * Firmware that echoes the request and does nothing would seem to report zeros. So the request has a
 * probe byte where the value is to go, which firmware that does the reading writes over.
 * Stock builds refuse a request that `isOptional`, so there one refusal is enough.
 */
export async function readValue(
  wire: Wire,
  header: readonly number[],
  { isOptional = false } = {},
): Promise<Uint8Array | undefined> {
  const matches = (reply: Uint8Array): boolean => startsWith(reply, header);
  for (const probe of PROBE_BYTES) {
    const value = (await wire.ask([...header, probe], { matches }))?.subarray(header.length);
    if (!value && isOptional) break;
    if (value?.some((byte, at) => byte !== (at === 0 ? probe : 0))) return value;
  }
  return undefined;
}
