const POLYNOMIALS = { 4: 0xedb88320n, 8: 0xc96c5795d7870f42n };

/** CRC32 or CRC64, as the little-endian bytes that XZ stores. */
export function crcOf(bytes: Uint8Array, sizeBytes: 4 | 8): number[] {
  const table = Array.from({ length: 256 }, (_, byte) => {
    let value = BigInt(byte);
    for (let bit = 0; bit < 8; bit++)
      value = (value >> 1n) ^ ((value & 1n) * POLYNOMIALS[sizeBytes]);
    return value;
  });
  const ones = BigInt.asUintN(sizeBytes * 8, -1n);
  let crc = ones;
  for (const byte of bytes) crc = (crc >> 8n) ^ (table[Number(crc & 0xffn) ^ byte] ?? 0n);
  crc ^= ones;
  return Array.from({ length: sizeBytes }, (_, at) => Number((crc >> BigInt(8 * at)) & 0xffn));
}
