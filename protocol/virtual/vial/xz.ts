// Firmware carries its definition as XZ. This writes the container without compressing, which every
// decoder reads, and which needs no encoder.

const CHUNK_BYTES = 0x10000;
const MAGIC = [0xfd, 0x37, 0x7a, 0x58, 0x5a, 0];
const CHECKED_BY_CRC32 = [0, 1];
/** Its size, no flags, LZMA2 with an 8 MiB dictionary, and padding. */
const BLOCK_HEADER = [2, 0, 0x21, 1, 0x16, 0, 0, 0];

const u32 = (value: number): number[] => [0, 8, 16, 24].map((shift) => (value >>> shift) & 0xff);
const padded = (bytes: number[]): number[] => bytes.concat(Array(-bytes.length & 3).fill(0));
const varint = (value: number): number[] =>
  value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...varint(value >>> 7)];

function crc32(bytes: Iterable<number>): number[] {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return u32(~crc);
}

const checked = (bytes: number[]): number[] => [...bytes, ...crc32(bytes)];

export function packXz(content: Uint8Array): Uint8Array {
  let block = checked(BLOCK_HEADER);
  for (let at = 0; at < content.length; at += CHUNK_BYTES) {
    const chunk = [...content.subarray(at, at + CHUNK_BYTES)];
    const last = chunk.length - 1;
    block = block.concat([at === 0 ? 1 : 2, last >> 8, last & 0xff], chunk);
  }
  block.push(0);
  const index = checked(padded([0, 1, ...varint(block.length + 4), ...varint(content.length)]));
  const footer = [...u32(index.length / 4 - 1), ...CHECKED_BY_CRC32];
  return Uint8Array.from(
    [MAGIC, checked(CHECKED_BY_CRC32), padded(block), crc32(content), index]
      .concat([crc32(footer), footer, [0x59, 0x5a]])
      .flat(),
  );
}
