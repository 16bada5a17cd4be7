// The decoder is lzma1, which is plain JavaScript: the page's policy allows no WebAssembly. It takes
// the old `.lzma` container, so the chunks of an XZ file are handed to it with such a header.
// The container is described at https://tukaani.org/xz/xz-file-format.txt.
import { decompress } from 'lzma1';
import { sameBytes, startsWith } from '../../bytes';
import type { KeywrightError } from '../../problem';
import { crcOf } from './crc';
import { xzProblems } from './problems';

export interface Unpacked {
  readonly bytes: Uint8Array;
  /** A CRC has confirmed every byte. Without one, damaged input may unpack all the same. */
  readonly isChecked: boolean;
}

const XZ_MAGIC = [0xfd, 0x37, 0x7a, 0x58, 0x5a, 0];
const CHECK_BYTES = new Map([
  [0, 0],
  [1, 4],
  [4, 8],
  [10, 32],
]);
const Filter = { delta: 0x03, lzma2: 0x21 } as const;
/** The first byte of an LZMA2 chunk. From `packed` on, its low bits belong to the size. */
const Chunk = { end: 0, lastStored: 2, packed: 0x80, withProperties: 0xc0, fresh: 0xe0 } as const;
const LZMA_HEADER_BYTES = 13;
/** The byte that holds lc, lp and pb, each at its highest. */
const MAX_PROPERTIES = 224;
/** The decoder takes that byte as signed, and for a higher one allocates until the process dies. */
const MAX_DECODED_PROPERTIES = 127;

const damaged = (): KeywrightError => xzProblems.error('damaged');
const tooLarge = (maxBytes: number): KeywrightError =>
  xzProblems.error('too-large', { limitMb: maxBytes / 2 ** 20 });

class Cursor {
  at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  take(count: number): Uint8Array {
    if (this.at + count > this.bytes.length) throw damaged();
    return this.bytes.subarray(this.at, (this.at += count));
  }

  /** Big-endian, as in the header of a chunk. */
  number(count = 1): number {
    return this.take(count).reduce((value, byte) => value * 256 + byte, 0);
  }

  skipVarint(): void {
    while (this.number() >= 0x80);
  }

  /** A header is followed by its CRC32. */
  assertCrcOf(header: Uint8Array): void {
    if (!sameBytes(this.take(4), crcOf(header, 4))) throw damaged();
  }
}

/** Unpacks XZ or the old `.lzma`. It stops as soon as the content is known to pass `maxBytes`. */
export function unpack(packed: Uint8Array, maxBytes: number): Unpacked {
  if (startsWith(packed, XZ_MAGIC)) return unpackXz(packed, maxBytes);
  const header = new Cursor(packed).take(LZMA_HEADER_BYTES);
  const given = new DataView(header.slice().buffer).getBigInt64(5, true);
  // Without a size, which is -1, the data ends with a mark.
  const size = given < 0 || given > maxBytes ? maxBytes + 1 : Number(given);
  const bytes = decodeLzma(header[0] ?? 0, packed.subarray(LZMA_HEADER_BYTES), size);
  if (bytes.length > maxBytes) throw tooLarge(maxBytes);
  return { bytes, isChecked: false };
}

/** Decodes up to `size` bytes. The dictionary is no larger, whatever size the file asks for. */
function decodeLzma(properties: number, data: Uint8Array, size: number): Uint8Array {
  if (properties > MAX_PROPERTIES || data[0] !== 0) throw damaged();
  if (properties > MAX_DECODED_PROPERTIES) throw xzProblems.error('unsupported');
  const input = new Uint8Array(LZMA_HEADER_BYTES + data.length);
  const header = new DataView(input.buffer);
  header.setUint8(0, properties);
  header.setUint32(1, size, true);
  header.setUint32(5, size, true);
  input.set(data, LZMA_HEADER_BYTES);
  try {
    return decompress(input);
  } catch {
    throw damaged();
  }
}

function unpackXz(packed: Uint8Array, maxBytes: number): Unpacked {
  const cursor = new Cursor(packed);
  cursor.take(XZ_MAGIC.length);
  const flags = cursor.take(2);
  cursor.assertCrcOf(flags);
  const checkBytes = CHECK_BYTES.get(flags[1] ?? 0);
  if (checkBytes === undefined) throw xzProblems.error('unsupported');
  const isChecked = checkBytes === 4 || checkBytes === 8;
  const blocks: Uint8Array[] = [];
  let size = 0;
  // A zero in place of a block starts the index, which says nothing new.
  while (packed[cursor.at] !== 0) {
    const { distance, hasOtherFilter } = readBlockHeader(cursor, packed);
    const chunks = readChunks(cursor);
    size += chunks.reduce((sum, chunk) => sum + chunk.size, 0);
    if (size > maxBytes) throw tooLarge(maxBytes);
    const block = joined(chunks.map((chunk) => chunk.decode()));
    for (let at = distance ?? block.length; at < block.length; at++) {
      block[at] = (block[at] ?? 0) + (block[at - (distance ?? 0)] ?? 0);
    }
    cursor.take(-cursor.at & 3);
    const check = cursor.take(checkBytes);
    const isConfirmed = isChecked && sameBytes(check, crcOf(block, checkBytes));
    // The other filters rewrite machine code and mostly leave text alone. Only the CRC tells.
    if (hasOtherFilter && !isConfirmed) throw xzProblems.error('unsupported');
    if (isChecked && !isConfirmed) throw damaged();
    blocks.push(block);
  }
  // Zeros in the place of the first block would otherwise pass for an empty file.
  if (blocks.length === 0) throw damaged();
  return { bytes: joined(blocks), isChecked };
}

/** `distance` is that of the delta filter. */
function readBlockHeader(
  cursor: Cursor,
  packed: Uint8Array,
): { distance?: number; hasOtherFilter: boolean } {
  const bytes = cursor.take((packed[cursor.at] ?? 1) * 4);
  cursor.assertCrcOf(bytes);
  const header = new Cursor(bytes.subarray(1));
  const flags = header.number();
  for (const hasSize of [flags & 0x40, flags & 0x80]) if (hasSize) header.skipVarint();
  const filters = Array.from({ length: (flags & 3) + 1 }, () => ({
    id: header.number(),
    properties: header.take(header.number()),
  }));
  if (filters.pop()?.id !== Filter.lzma2) throw xzProblems.error('unsupported');
  const delta = filters.find(({ id }) => id === Filter.delta);
  const distance = delta && (delta.properties[0] ?? 0) + 1;
  return { distance, hasOtherFilter: filters.some((filter) => filter !== delta) };
}

/** Their sizes are known before any is decoded. */
function readChunks(cursor: Cursor): { size: number; decode(): Uint8Array }[] {
  const chunks = [];
  for (let kind = cursor.number(); kind !== Chunk.end; kind = cursor.number()) {
    if (kind <= Chunk.lastStored) {
      const data = cursor.take(cursor.number(2) + 1);
      chunks.push({ size: data.length, decode: () => data });
      continue;
    }
    if (kind < Chunk.packed) throw damaged();
    const size = (kind & 0x1f) * 0x10000 + cursor.number(2) + 1;
    const packedSize = cursor.number(2) + 1;
    const properties = kind >= Chunk.withProperties ? cursor.number() : 0;
    const data = cursor.take(packedSize);
    // A chunk goes on from the one before only after 64 kB of packed data, which is some fifty
    // times the largest real definition.
    const isFresh = kind >= Chunk.fresh;
    const decode = (): Uint8Array => {
      if (!isFresh) throw xzProblems.error('unsupported');
      return decodeLzma(properties, data, size);
    };
    chunks.push({ size, decode });
  }
  return chunks;
}

function joined(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
