import type { Wire } from '../../link/wire';
import { u16 } from '../../bytes';
import { CHUNK_BYTES } from './ids';
import { readValue } from './requests';

/**
 * Reads part of the keymap or macro buffer, in as few reports as it takes. Undefined where the
 * firmware lacks the command.
 */
export async function readBuffer(
  wire: Wire,
  commandId: number,
  offsetBytes: number,
  sizeBytes: number,
): Promise<Uint8Array | undefined> {
  const bytes = new Uint8Array(sizeBytes);
  for (let done = 0; done < sizeBytes; done += CHUNK_BYTES) {
    const size = Math.min(CHUNK_BYTES, sizeBytes - done);
    const chunk = await readValue(wire, [commandId, ...u16(offsetBytes + done), size]);
    if (!chunk) return undefined;
    bytes.set(chunk.subarray(0, size), done);
  }
  return bytes;
}
