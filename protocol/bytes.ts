/** Numbers on the wire are big-endian. */
const view = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);

export const readU8 = (bytes: Uint8Array, at: number): number => view(bytes).getUint8(at);
export const readU16 = (bytes: Uint8Array, at: number): number => view(bytes).getUint16(at);
export const readU32 = (bytes: Uint8Array, at: number): number => view(bytes).getUint32(at);

export const u16 = (value: number): number[] => [(value >>> 8) & 0xff, value & 0xff];
export const u32 = (value: number): number[] => [...u16(value >>> 16), ...u16(value)];

export function toHex(bytes: ArrayLike<number>, separator = ' '): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join(separator);
}

/** Reads what `toHex` prints, with or without spaces. */
export const fromHex = (text: string): Uint8Array =>
  Uint8Array.from(text.match(/\w\w/g) ?? [], (pair) => parseInt(pair, 16));

export function startsWith(bytes: ArrayLike<number>, start: ArrayLike<number>): boolean {
  for (let at = 0; at < start.length; at++) if (bytes[at] !== start[at]) return false;
  return true;
}

export const sameBytes = (one: ArrayLike<number>, other: ArrayLike<number> | undefined): boolean =>
  one.length === other?.length && startsWith(one, other);
