import type { Shown } from '../link/device-info';
import type { ReceivedLights } from './parts/transfers';

const OPAQUE = 255;

/** A frame of the light matrix; after the last comes the first. */
export function showLights({ frames, fps, rows, cols, hsv }: ReceivedLights, frame: number): Shown {
  const rgba = new Uint8Array(rows * cols * 4);
  for (let light = 0; light < rows * cols; light++) {
    const [hue = 0, saturation = 0, value = 0] = hsv.subarray(
      ((frame % frames) * rows * cols + light) * 3,
    );
    const channel = (turn: number): number => {
      const sixth = (turn + (hue * 6) / 255) % 6;
      const dimming = Math.max(0, Math.min(sixth, 4 - sixth, 1));
      return Math.round(value * (1 - (saturation / 255) * dimming));
    };
    rgba.set([channel(5), channel(3), channel(1), OPAQUE], light * 4);
  }
  return { width: cols, height: rows, rgba, holdMs: frames > 1 ? 1000 / fps : undefined };
}

/** A frame of a screen file; after the last comes the first. */
export function showScreen(file: Uint8Array, frame: number, isSwapped: boolean): Shown {
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  const word = (at: number): number => view.getUint16(at, true);
  const [width, height, frames] = [word(12), word(14), word(18)];
  const first = word(6) + (frame % frames) * width * height * 2;
  const rgba = new Uint8Array(width * height * 4).fill(OPAQUE);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const color = view.getUint16(first + 2 * pixel, !isSwapped);
    rgba[4 * pixel] = ((color >> 11) * 255) / 31;
    rgba[4 * pixel + 1] = (((color >> 5) & 63) * 255) / 63;
    rgba[4 * pixel + 2] = ((color & 31) * 255) / 31;
  }
  if (frames === 1) return { width, height, rgba };
  const isSlides = String.fromCharCode(...file.subarray(0, 3)) === 'ANP';
  const holdMs = isSlides ? 1000 * word(20) : word(20 + 2 * (frame % frames));
  return { width, height, rgba, holdMs };
}
