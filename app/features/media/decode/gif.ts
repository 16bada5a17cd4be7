import { decompressFrame, parseGIF, type ParsedGif } from 'gifuct-js';
import { checkPixels, createContext, frameOf, type Source } from './source';

type Image = Extract<ParsedGif['frames'][number], { image: unknown }>;

const MAX_MEGAPIXELS = 16;
const DISPOSAL = { clear: 2, restore: 3 };

/** Browsers play a delay of 0 or 10 ms as 100 ms, and GIFs are made for browsers. */
function delayOf({ gce }: Partial<Image>): number {
  return gce && gce.delay > 1 ? gce.delay * 10 : 100;
}

/** The parser parts an image from its timing when other blocks lie between them. */
function imagesOf(gif: ParsedGif): Image[] {
  let gce: Image['gce'] | undefined;
  return (gif.frames as Partial<Image>[]).flatMap((block) => {
    gce = block.gce ?? gce;
    if (!block.image) return [];
    const image = { image: block.image, gce } as Image;
    gce = undefined;
    return [image];
  });
}

export async function openGif(file: File): Promise<Source> {
  const gif = parseGIF(await file.arrayBuffer());
  const images = imagesOf(gif);
  const { width, height } = gif.lsd;
  if (images.length === 0 || width * height === 0) throw new Error('The GIF has no picture');
  for (const size of [gif.lsd, ...images.map(({ image }) => image.descriptor)]) {
    checkPixels(file, size, MAX_MEGAPIXELS);
  }

  /** Each image is a patch on what the one before left behind. */
  function* play(canvas: ImageData): Generator<void, void> {
    const { data } = canvas;
    data.fill(0);
    for (const image of images) {
      const patch = decompressFrame(image, gif.gct, false);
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
    info: { width, height, delaysMs: images.map(delayOf) },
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
