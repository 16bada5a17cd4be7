import type { Bitmap } from 'jimp';
import { UPRIGHT } from '../../../protocol/formats/media/jpeg-orientation';
import { signatureOf } from '../../../protocol/formats/media/signature';
import {
  checkScreenFits,
  createScreenFile,
  type ScreenConfig,
} from '../../../protocol/formats/screen-file';
import type { Picture } from './decode-picture';

export function isStillImage(bytes: Buffer): boolean {
  return ['PNG', 'JPEG', 'BMP'].includes(signatureOf(bytes) ?? '');
}

/** The image, upright, scaled to fill the screen and cropped at its centre. */
export async function toScreenFile(
  fileName: string,
  bytes: Buffer,
  screen: ScreenConfig,
  format: string | undefined,
): Promise<Uint8Array> {
  const types = (screen.fileTypes ?? []).filter(({ type }) => type === 'image');
  const type = types.find((each) => !format || each.format === format.toUpperCase());
  if (!type) {
    const formats = types.map((each) => each.format).join(', ') || 'none';
    throw new Error(`This screen does not take that image. Its image formats are: ${formats}.`);
  }
  checkScreenFits(fileName, screen, type, 1);
  const [{ Jimp }, { decodePicture }] = await Promise.all([
    import('jimp'),
    import('./decode-picture'),
  ]);
  const picture = await decodePicture(fileName, bytes);
  const { quarterTurns, isMirrored } = picture.orientation ?? UPRIGHT;
  const [w, h] = quarterTurns % 2 ? [type.oheight, type.owidth] : [type.owidth, type.oheight];
  // Cropped first: a thin strip, scaled until it covers the screen, would fill the memory.
  const image = new Jimp(cropInPlace(picture, w, h));
  image.resize({ w, h });
  image.rotate(-90 * quarterTurns);
  image.flip({ horizontal: isMirrored });
  const file = createScreenFile({ type, frameCount: 1, swapBit: screen.swapBit });
  file.writeFrame(0, image.bitmap.data);
  return file.bytes;
}

/** The largest middle part that has the shape `across` × `down`. Jimp's `crop` would copy the picture. */
function cropInPlace(picture: Picture, across: number, down: number): Bitmap {
  const { data } = picture;
  const scale = Math.min(picture.width / across, picture.height / down);
  const width = Math.max(1, Math.round(across * scale));
  const height = Math.max(1, Math.round(down * scale));
  const [left, top] = [(picture.width - width) >> 1, (picture.height - height) >> 1];
  for (let row = 0; row < height; row++) {
    const start = 4 * ((top + row) * picture.width + left);
    data.copyWithin(4 * row * width, start, start + 4 * width);
  }
  return { width, height, data: Buffer.from(data.buffer, data.byteOffset, 4 * width * height) };
}
