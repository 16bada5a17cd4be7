import { MAX_FILE_BYTES } from '../../protocol/formats/text';

/** Stops reading once past the file size limit; the parser then refuses what it is given. */
export async function readCapped(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
): Promise<Uint8Array> {
  const kept: Uint8Array[] = [];
  let sizeBytes = 0;
  for await (const chunk of chunks) {
    kept.push(chunk);
    sizeBytes += chunk.length;
    if (sizeBytes > MAX_FILE_BYTES) break;
  }
  return Buffer.concat(kept);
}
