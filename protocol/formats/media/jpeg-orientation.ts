import { findSegment } from './jpeg-segments';

const [APP1, START_OF_SCAN] = [0xffe1, 0xffda];
const EXIF = 0x45786966;
const LITTLE_ENDIAN = 0x4949;
const ORIENTATION_TAG = 0x0112;
const ENTRY_BYTES = 12;

/** How to set a picture upright: turn it clockwise, then mirror left and right. */
export interface Orientation {
  readonly quarterTurns: number;
  readonly isMirrored: boolean;
}

export const UPRIGHT: Orientation = { quarterTurns: 0, isMirrored: false };

/** The quarter turns for each of Exif's orientations, 1 to 8. */
const TURNS = [0, 0, 0, 2, 2, 1, 1, 3, 3];
const MIRRORED = [2, 4, 5, 7];

/** A camera stores pixels as its sensor saw them, and notes how it was held. */
export function jpegOrientation(bytes: Uint8Array): Orientation {
  try {
    const number = exifOrientation(new DataView(bytes.buffer, bytes.byteOffset, bytes.length));
    return { quarterTurns: TURNS[number] ?? 0, isMirrored: MIRRORED.includes(number) };
  } catch (error) {
    // Picture viewers ignore damaged Exif data too.
    if (error instanceof RangeError) return UPRIGHT;
    throw error;
  }
}

function exifOrientation(view: DataView): number {
  const segment = findSegment(
    view,
    (marker, at) =>
      marker === START_OF_SCAN || (marker === APP1 && view.getUint32(at + 4) === EXIF),
  );
  if (view.getUint16(segment) !== APP1) return 1;
  const start = segment + 10;
  const isLittle = view.getUint16(start) === LITTLE_ENDIAN;
  const table = start + view.getUint32(start + 4, isLittle);
  for (let index = 0; index < view.getUint16(table, isLittle); index++) {
    const entry = table + 2 + index * ENTRY_BYTES;
    if (view.getUint16(entry, isLittle) !== ORIENTATION_TAG) continue;
    return view.getUint16(entry + 8, isLittle);
  }
  return 1;
}
