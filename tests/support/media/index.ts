import { readFileSync } from 'node:fs';

export const fixture = (name: string) => readFileSync(new URL(name, import.meta.url));

/** The JPEG with an Exif note that it is to be shown turned; 6 is a quarter turn clockwise. */
export function turnedJpeg(jpeg: Buffer, orientation = 6) {
  const exif = `ffe10022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 000${orientation}0000 00000000`;
  const segment = Buffer.from(exif.replaceAll(' ', ''), 'hex');
  return Buffer.concat([jpeg.subarray(0, 2), segment, jpeg.subarray(2)]);
}

export const GIF = { red: 1, green: 2, blue: 3, clear: 4 };

export interface GifFrame {
  readonly color: number;
  readonly delayMs?: number;
  /** 1 keeps the frame, 2 clears its area, 3 restores what was there. */
  readonly disposal?: number;
  readonly box?: [left: number, top: number, width: number, height: number];
}

/** A GIF of flat boxes, written without compression. */
export function gifOf(width: number, height: number, frames: readonly GifFrame[]) {
  const word = (value: number) => [value & 0xff, value >> 8];
  const palette = Buffer.alloc(128 * 3);
  palette.set([255, 0, 0, 0, 255, 0, 0, 0, 255], 3);
  const [RESET, END, RUN] = [0x80, 0x81, 100];
  const images = frames.map(
    ({ color, delayMs = 100, disposal = 1, box = [0, 0, width, height] }) => {
      const blocks: number[] = [];
      for (let left = box[2] * box[3]; left > 0; left -= RUN) {
        const count = Math.min(left, RUN);
        blocks.push(count + 1, RESET, ...Array(count).fill(color));
      }
      const control = [0x21, 0xf9, 4, (disposal << 2) | 1, ...word(delayMs / 10), GIF.clear, 0];
      return Buffer.from([...control, 0x2c, ...box.flatMap(word), 0, 7, ...blocks, 1, END, 0]);
    },
  );
  const screen = Buffer.from([...word(width), ...word(height), 0xf6, 0, 0]);
  return Buffer.concat([Buffer.from('GIF89a'), screen, palette, ...images, Buffer.from(';')]);
}
