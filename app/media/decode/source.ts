import type { Rect, Size } from '../geometry';
import type { MediaInfo } from '../jobs';
import { mediaProblems } from '../problems';

export type Context = OffscreenCanvasRenderingContext2D;

/** Draws the `from` part of a frame into `to`. It is valid until the next frame is asked for. */
export type Frame = (context: Context, from: Rect, to: Rect) => void;

export interface Source {
  readonly info: MediaInfo;
  /** One frame per index, in any order and with repeats. It can be called once. */
  readonly frames: (indexes: readonly number[]) => AsyncGenerator<Frame, void>;
}

export function createContext({ width, height }: Size): Context {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw mediaProblems.error('media-worker');
  context.imageSmoothingQuality = 'high';
  return context;
}

/** A rectangle as the drawing calls take it. */
export function sides({ x, y, width, height }: Rect): [number, number, number, number] {
  return [x, y, width, height];
}

export function frameOf(image: CanvasImageSource): Frame {
  return (context, from, to) => context.drawImage(image, ...sides(from), ...sides(to));
}

/** It closes the image once its frames are used. */
export function stillSource(image: ImageBitmap): Source {
  return {
    info: { width: image.width, height: image.height, delaysMs: [0] },
    async *frames(indexes) {
      try {
        yield* indexes.map(() => frameOf(image));
      } finally {
        image.close();
      }
    },
  };
}
