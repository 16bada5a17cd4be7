import jpegCode from '@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm?bytes';
import decodeJpeg, { init as initJpeg } from '@jsquash/jpeg/decode.js';
import pngCode from '@jsquash/png/codec/pkg/squoosh_png_bg.wasm?bytes';
import decodePng, { init as initPng } from '@jsquash/png/decode.js';
import { Jimp } from 'jimp';
import { isPictureCutOff } from '../../../protocol/formats/media/cut-off';
import {
  jpegOrientation,
  type Orientation,
} from '../../../protocol/formats/media/jpeg-orientation';
import { isCmykJpeg } from '../../../protocol/formats/media/jpeg-segments';
import {
  checkPixels,
  type PictureSize,
  pictureSizeOf,
} from '../../../protocol/formats/media/picture-size';
import { mediaFileProblems } from '../../../protocol/formats/media/problems';
import { type Signature, signatureOf } from '../../../protocol/formats/media/signature';

/** This admits a phone's 50-megapixel photos. Decoding takes 9 to 15 MB for each megapixel. */
const MAX_MEGAPIXELS = 51;
/** Only Jimp reads CMYK JPEGs, and it takes 30 MB for each megapixel. */
const MAX_CMYK_MEGAPIXELS = 16;
/** The JPEG decoder only warns of these, and fills in grey. Its other warnings are harmless. */
const LOST_PIXELS = /premature end|bad Huffman code/;

export interface Picture extends PictureSize {
  /** RGBA, row by row. */
  readonly data: Uint8Array | Uint8ClampedArray;
  /**
   * The rotation that still has to be applied. It is left for later, since it costs less once the
   * picture is small.
   */
  readonly orientation?: Orientation;
}

/**
 * Jimp's own decoders do not do for large files: its JPEG decoder gives up at about 30 megapixels,
 * and its PNG decoder unpacks whatever a file holds, however small the header says that it is.
 */
async function decode(bytes: Buffer, kind: Signature, isCmyk: boolean): Promise<Picture> {
  // Both take any array of bytes, though their types name only a buffer.
  const buffer = bytes as unknown as ArrayBuffer;
  if (kind === 'PNG') {
    await initPng(pngCode);
    return decodePng(buffer);
  }
  if (kind === 'JPEG' && !isCmyk) {
    let warnings = '';
    await initJpeg({ wasmBinary: jpegCode.buffer, printErr: (line: string) => (warnings += line) });
    const { width, height, data } = await decodeJpeg(buffer);
    if (LOST_PIXELS.test(warnings)) throw new Error(warnings);
    return { width, height, data, orientation: jpegOrientation(bytes) };
  }
  return (await Jimp.fromBuffer(bytes)).bitmap;
}

/** A PNG, JPEG or BMP. No decoder sees a file before its size is known to be in bounds. */
export async function decodePicture(file: string, bytes: Buffer): Promise<Picture> {
  const kind = signatureOf(bytes);
  const size = pictureSizeOf(bytes);
  const isCmyk = size !== undefined && kind === 'JPEG' && isCmykJpeg(bytes);
  if (size) checkPixels(file, size, isCmyk ? MAX_CMYK_MEGAPIXELS : MAX_MEGAPIXELS);
  if (!kind || !size || isPictureCutOff(bytes, kind)) {
    throw mediaFileProblems.error('media-cut-off', { file, bytes: bytes.length });
  }
  return decode(bytes, kind, isCmyk).catch((cause: unknown) => {
    throw new Error(`${file} is a damaged image. Download or save it again.`, { cause });
  });
}
