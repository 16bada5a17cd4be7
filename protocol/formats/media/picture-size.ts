import { findSegment } from './jpeg-segments';
import { mediaFileProblems as problems } from './problems';
import { type Signature, signatureOf } from './signature';

/** Lets a phone's 108 megapixels in. Decoded, each takes 4 MB. */
const MAX_STILL_MEGAPIXELS = 120;

export interface PictureSize {
  readonly width: number;
  readonly height: number;
  /** Set for a JPEG in the four colours of print. */
  readonly isCmyk?: true;
}

const READERS: Partial<Record<Signature, (view: DataView) => PictureSize | undefined>> = {
  PNG: (view) => ({ width: view.getUint32(16), height: view.getUint32(20) }),
  JPEG: jpegSize,
  BMP: bmpSize,
  WebP: webpSize,
  AVIF: avifSize,
};

/** The size that a still picture's header announces. Undefined when it has none. */
export function pictureSizeOf(bytes: Uint8Array): PictureSize | undefined {
  const kind = signatureOf(bytes);
  try {
    return kind && READERS[kind]?.(new DataView(bytes.buffer, bytes.byteOffset, bytes.length));
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** A few bytes can announce gigabytes of pixels, so this comes before any decoder. */
export function checkPictureSize(file: string, bytes: Uint8Array): void {
  const size = pictureSizeOf(bytes);
  if (size) checkPixels(file, size, MAX_STILL_MEGAPIXELS);
}

export function checkPixels(file: string, { width, height }: PictureSize, limit: number): void {
  if (width * height <= limit * 1e6) return;
  throw problems.error('media-too-many-pixels', { file, width, height, limit });
}

function jpegSize(view: DataView): PictureSize {
  const TABLES = [0xffc4, 0xffc8, 0xffcc];
  const startsFrame = (marker: number): boolean =>
    marker >> 4 === 0xffc && !TABLES.includes(marker);
  const at = findSegment(view, startsFrame);
  const size = { width: view.getUint16(at + 7), height: view.getUint16(at + 5) };
  return view.getUint8(at + 9) === 4 ? { ...size, isCmyk: true } : size;
}

function bmpSize(view: DataView): PictureSize {
  const OLDEST_HEADER_BYTES = 12;
  if (view.getUint32(14, true) === OLDEST_HEADER_BYTES) {
    return { width: view.getUint16(18, true), height: view.getUint16(20, true) };
  }
  // A negative height says that the top row comes first.
  return { width: view.getUint32(18, true), height: Math.abs(view.getInt32(22, true)) };
}

function webpSize(view: DataView): PictureSize {
  const bits = (at: number, skipped: number, count: number): number =>
    (view.getUint32(at, true) >>> skipped) % 2 ** count;
  // The last letter of the first chunk's name: VP8X, VP8L or VP8.
  const form = String.fromCharCode(view.getUint8(15));
  if (form === 'X') return { width: bits(24, 0, 24) + 1, height: bits(26, 8, 24) + 1 };
  if (form === 'L') return { width: bits(21, 0, 14) + 1, height: bits(21, 14, 14) + 1 };
  return { width: bits(26, 0, 14), height: bits(26, 16, 14) };
}

/** The largest `ispe` in the `meta` box: tiles and thumbnails have their own. */
function avifSize(view: DataView): PictureSize | undefined {
  const [META, ISPE] = [0x6d657461, 0x69737065];
  const start = view.getUint32(0);
  if (view.getUint32(start + 4) !== META) return undefined;
  let largest: PictureSize | undefined;
  for (let at = start; at + 16 <= start + view.getUint32(start); at++) {
    if (view.getUint32(at) !== ISPE) continue;
    const [width, height] = [view.getUint32(at + 8), view.getUint32(at + 12)];
    if (!largest || width * height > largest.width * largest.height) largest = { width, height };
  }
  return largest;
}
