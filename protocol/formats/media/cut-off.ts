import { findSegment } from './jpeg-segments';
import type { Signature } from './signature';

/**
 * Each function follows a format's lengths to the end of the picture, and throws a RangeError if
 * the file ends first.
 */
const WALKS: Partial<Record<Signature, (view: DataView) => void>> = {
  PNG: walkPng,
  JPEG: walkJpeg,
  BMP: walkBmp,
};

/** Decoders differ on cut-off files: some fail, and some fill the rest with grey or black. */
export function isPictureCutOff(bytes: Uint8Array, kind: Signature): boolean {
  try {
    WALKS[kind]?.(new DataView(bytes.buffer, bytes.byteOffset, bytes.length));
    return false;
  } catch (error) {
    if (error instanceof RangeError) return true;
    throw error;
  }
}

function walkPng(view: DataView): void {
  const IEND = 0x49454e44;
  let at = 8;
  while (view.getUint32(at + 4) !== IEND) at += 12 + view.getUint32(at);
}

function walkJpeg(view: DataView): void {
  const [START_OF_SCAN, END_OF_IMAGE] = [0xffda, 0xffd9];
  let at = findSegment(view, (marker) => marker === START_OF_SCAN);
  while (view.getUint16(at) !== END_OF_IMAGE) at++;
}

function walkBmp(view: DataView): void {
  // Some programs write 0 here.
  view.getUint8(Math.max(view.getUint32(2, true), 1) - 1);
}
