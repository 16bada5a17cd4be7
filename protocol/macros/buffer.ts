import { sameBytes } from '../bytes';

/** How much room a keyboard has for macros. */
export interface MacroRoom {
  readonly count: number;
  readonly bufferBytes: number;
}

export const END_OF_MACRO = 0;

/** The buffer is written, and compared after a cut-off, in pieces of this size. One fits a report. */
const CHUNK_BYTES = 28;

export const usedBytes = (macros: readonly Uint8Array[]): number =>
  macros.reduce((sum, macro) => sum + macro.length + 1, 0);

/** The first `sizeBytes` of a buffer that holds `macros` and then zeros. */
export function joinMacros(macros: readonly Uint8Array[], sizeBytes: number): Uint8Array {
  const image = new Uint8Array(Math.max(sizeBytes, usedBytes(macros)));
  let offsetBytes = 0;
  for (const macro of macros) {
    image.set(macro, offsetBytes);
    offsetBytes += macro.length + 1;
  }
  return image.subarray(0, sizeBytes);
}

/** The macros at the start of a buffer. One that never ends is empty, as are those after it. */
export function splitMacros(image: Uint8Array, count: number): Uint8Array[] {
  let start = 0;
  return Array.from({ length: count }, () => {
    const end = image.indexOf(END_OF_MACRO, start);
    if (end < 0) return new Uint8Array();
    const macro = image.slice(start, end);
    start = end + 1;
    return macro;
  });
}

export const chunkAt = (image: Uint8Array, offsetBytes: number): Uint8Array =>
  image.subarray(offsetBytes, offsetBytes + CHUNK_BYTES);

/** The offsets of the chunks in which two images of one length differ. */
export function differingChunks(a: Uint8Array, b: Uint8Array): number[] {
  return Array.from(
    { length: Math.ceil(a.length / CHUNK_BYTES) },
    (_, n) => n * CHUNK_BYTES,
  ).filter((offsetBytes) => !sameBytes(chunkAt(a, offsetBytes), chunkAt(b, offsetBytes)));
}
