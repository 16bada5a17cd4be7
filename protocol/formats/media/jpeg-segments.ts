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
