import { decompressFrame, parseGIF, type ParsedFrameWithoutPatch } from 'gifuct-js';
import { checkPixels } from '../../../protocol/formats/media/picture-size';
import { mediaFileProblems } from '../../../protocol/formats/media/problems';
import { indexGif, type GifIndex } from './gif-index';
import { createContext, frameOf, type Source } from './source';

const MAX_MEGAPIXELS = 16;
const DISPOSAL = { clear: 2, restore: 3 };

/** Decodes a single image. Given the whole file, the parser would copy all of it. */
function decodeImage(parts: readonly Uint8Array[]): ParsedFrameWithoutPatch {
  const bytes = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 1));
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  const { frames, gct } = parseGIF(bytes.buffer);
  const image = frames.find((frame) => 'image' in frame);
  if (!image) throw new Error('A block of the GIF is not an image');
  return decompressFrame(image, gct, false);
}

async function readIndex(file: File): Promise<GifIndex> {
  const buffer = await file.arrayBuffer();
  try {
    return indexGif(buffer);
  } catch (error) {
    throw mediaFileProblems.error('media-cut-off', { file: file.name, bytes: file.size }, error);
  }
}

export async function openGif(file: File): Promise<Source> {
  const { width, height, head, images } = await readIndex(file);
  if (images.length === 0 || width * height === 0) throw new Error('The GIF has no picture');
  for (const size of [{ width, height }, ...images]) checkPixels(file.name, size, MAX_MEGAPIXELS);

  /** Each image is a patch on what the one before left behind. */
  function* play(canvas: ImageData): Generator<void, void> {
    const { data } = canvas;
    data.fill(0);
    for (const image of images) {
      const patch = decodeImage([head, ...image.blocks]);
      const { dims, pixels, colorTable, transparentIndex, disposalType } = patch;
      const before = disposalType === DISPOSAL.restore ? data.slice() : undefined;
      const columns = Math.min(dims.width, width - dims.left);
      const rows = Math.min(dims.height, height - dims.top);
      const startOf = (row: number): number => ((dims.top + row) * width + dims.left) * 4;
      for (let row = 0; row < rows; row++) {
        for (let column = 0, at = startOf(row); column < columns; column++, at += 4) {
          const index = pixels[row * dims.width + column] ?? 0;
          const color = colorTable[index];
          if (index === transparentIndex || !color) continue;
          data[at] = color[0];
          data[at + 1] = color[1];
          data[at + 2] = color[2];
          data[at + 3] = 0xff;
        }
      }
      yield;
      if (before) data.set(before);
      if (disposalType !== DISPOSAL.clear) continue;
      for (let row = 0; row < rows; row++) data.fill(0, startOf(row), startOf(row) + columns * 4);
    }
  }

  return {
    info: { width, height, delaysMs: images.map(({ delayMs }) => delayMs) },
    async *frames(indexes) {
      const context = createContext({ width, height });
      const canvas = new ImageData(width, height);
      let [player, shown] = [play(canvas), -1];
      for (const index of indexes) {
        if (index < shown) [player, shown] = [play(canvas), -1];
        for (; shown < index; shown++) player.next();
        context.putImageData(canvas, 0, 0);
        yield frameOf(context.canvas);
      }
    },
  };
}
