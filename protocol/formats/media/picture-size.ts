import { imageMeta } from 'image-meta';
import { jpegFrameHeader } from './jpeg-segments';
import { mediaFileProblems as problems } from './problems';
import { type Signature, signatureOf } from './signature';

/** This admits a phone's 108 megapixels. A decoded megapixel takes 4 MB. */
const MAX_STILL_MEGAPIXELS = 120;

/** The library gets no more of a file than this, which bounds its work on a hostile one. */
const MAX_HEADER_BYTES = 2 ** 20;

/** The library's names for the pictures that Keywright takes. */
const TYPES: Partial<Record<Signature, string>> = {
  PNG: 'png',
  JPEG: 'jpg',
  BMP: 'bmp',
  WebP: 'webp',
  AVIF: 'avif',
};

export interface PictureSize {
  readonly width: number;
  readonly height: number;
}

/** The size in a still picture's header. Undefined when the header is damaged or cut off. */
export function pictureSizeOf(bytes: Uint8Array): PictureSize | undefined {
  const kind = signatureOf(bytes);
  if (!kind || !TYPES[kind]) return undefined;
  try {
    // The library and the decoders skip odd JPEG markers differently, so a file could show the
    // library a small frame and them a huge one. It is given only the frame that they will read.
    const header =
      kind === 'JPEG'
        ? Uint8Array.of(...bytes.subarray(0, 2), ...jpegFrameHeader(bytes))
        : bytes.subarray(0, MAX_HEADER_BYTES);
    const { type, width, height } = imageMeta(header);
    return type === TYPES[kind] ? { width, height } : undefined;
  } catch {
    return undefined;
  }
}

/** A few bytes can announce gigabytes of pixels, so no decoder may see a picture before this. */
export function checkPictureSize(file: string, bytes: Uint8Array): void {
  const size = pictureSizeOf(bytes);
  if (!size) throw new Error(`${file} has no readable size.`);
  checkPixels(file, size, MAX_STILL_MEGAPIXELS);
}

export function checkPixels(file: string, { width, height }: PictureSize, limit: number): void {
  if (width * height <= limit * 1e6) return;
  throw problems.error('media-too-many-pixels', { file, width, height, limit });
}
