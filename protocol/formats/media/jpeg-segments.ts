/** Where a JPEG's first wanted segment starts. Throws a RangeError if the file ends before it. */
export function findSegment(
  view: DataView,
  isWanted: (marker: number, at: number) => boolean,
): number {
  // Other bytes are padding, or markers that stand alone. Decoders step over both.
  const hasLength = (marker: number): boolean =>
    marker >= 0xffc0 && marker < 0xffff && (marker < 0xffd0 || marker > 0xffd9);
  let at = 2;
  // Segments are skipped whole, since one may hold a thumbnail with markers of its own.
  for (let marker; !isWanted((marker = view.getUint16(at)), at);) {
    at += hasLength(marker) ? 2 + view.getUint16(at + 2) : 1;
  }
  return at;
}

/** The marker, length, precision, height, width and number of colour components of the frame. */
export function jpegFrameHeader(bytes: Uint8Array): Uint8Array {
  const TABLES = [0xffc4, 0xffc8, 0xffcc];
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const at = findSegment(view, (marker) => marker >> 4 === 0xffc && !TABLES.includes(marker));
  return bytes.subarray(at, at + 10);
}

/** Whether a JPEG has the four colours of print. Throws a RangeError if it has no frame. */
export const isCmykJpeg = (bytes: Uint8Array): boolean => jpegFrameHeader(bytes)[9] === 4;
