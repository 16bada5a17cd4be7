import type { Wire } from '../../link/wire';
import { u16 } from '../../bytes';
import { CHUNK_BYTES } from './ids';

const HEADER_BYTES = 4;

/** Reads part of the keymap or macro buffer, in as few reports as it takes. */
export async function readBuffer(
  wire: Wire,
  commandId: number,
  offsetBytes: number,
  sizeBytes: number,
): Promise<Uint8Array> {
  const bytes = new Uint8Array(sizeBytes);
  for (let done = 0; done < sizeBytes; done += CHUNK_BYTES) {
    const size = Math.min(CHUNK_BYTES, sizeBytes - done);
    const reply = await wire.request([commandId, ...u16(offsetBytes + done), size]);
    bytes.set(reply.subarray(HEADER_BYTES, HEADER_BYTES + size), done);
  }
  return bytes;
}
