import { describe, expect, test } from 'vitest';
import { isPictureCutOff } from '../../protocol/formats/media/cut-off';
import { fixture, GIF, gifOf, turnedJpeg } from '../../tests/support/media';
import { isVideoCutOff } from './decode/cut-off-video';
import { openSource } from './decode/open';
import { fitInside, fitRect, moveRect, resizeRect } from './geometry';
import { CLIPS, STILLS } from './jobs';
import { framesAt, pickShots, resample } from './timeline';

const gif = gifOf(8, 8, [
  { color: GIF.red, delayMs: 10 },
  { color: GIF.blue, delayMs: 70 },
]);
const fileOf = (bytes: Uint8Array, name = 'a') => new File([Uint8Array.from(bytes)], name);

describe('files', () => {
  test.each([
    ['PNG', fixture('halves.png')],
    ['JPEG', turnedJpeg(fixture('halves.jpg'))],
    ['BMP', fixture('halves.bmp')],
    ['MP4', fixture('colors.mp4')],
  ] as const)(
    'a %s is whole with bytes after its end, and not without its last ones',
    async (kind, bytes) => {
      for (const whole of [bytes, Buffer.concat([bytes, Buffer.alloc(20, 'Z')])]) {
        const isCutOff =
          kind === 'MP4' ? await isVideoCutOff(fileOf(whole)) : isPictureCutOff(whole, kind);
        expect(isCutOff).toBe(false);
      }
      for (const length of [30, bytes.length >> 1, bytes.length - 9]) {
        await expect(openSource(fileOf(bytes.subarray(0, length)), [kind])).rejects.toThrow(
          `a is cut off after ${length} bytes`,
        );
      }
    },
  );

  test.each([
    ['the file is empty', fileOf(new Uint8Array())],
    ['holds PNG data. Choose one of these: GIF, MP4.', fileOf(fixture('halves.png'), 'a.gif')],
    ['is not a picture or a video', fileOf(Buffer.from('hello'), 'a.mp4')],
    ['cut off after 30 bytes', fileOf(gif.subarray(0, 30))],
    ['is cut off', fileOf(gif.subarray(0, -9))],
    ['is damaged', fileOf(gifOf(8, 8, []))],
    ['limit of 16 megapixels', fileOf(gifOf(5000, 5000, [{ color: 1, box: [0, 0, 1, 1] }]))],
    ['limit of 1024 MB', Object.defineProperty(fileOf(gif), 'size', { value: 2 ** 30 + 1 })],
  ])('refused: %s', async (cause, file) => {
    await expect(openSource(file, CLIPS)).rejects.toThrow(cause);
  });

  test('a GIF plays as in a browser, whatever its name, and without its last byte', async () => {
    const { info } = await openSource(fileOf(gif.subarray(0, -1), 'a.png'), [...STILLS, 'GIF']);
    expect(info).toEqual({ width: 8, height: 8, delaysMs: [100, 70] });
  });
});

describe('time', () => {
  const thirty = Array<number>(30).fill(1000 / 30);

  test('a thinned clip keeps its length, and a cut one its frames', () => {
    const thinned = pickShots(thirty, 3, 'thin');
    expect(thinned.map(({ index }) => index)).toEqual([0, 10, 20]);
    expect(thinned.map(({ delayMs }) => delayMs)).toEqual([333, 334, 333]);
    expect(pickShots(thirty, 3, 'cut').map(({ index, delayMs }) => [index, delayMs])).toEqual([
      [0, 33],
      [1, 34],
      [2, 33],
    ]);
  });

  test('a clip loops, and a still is always its one frame', () => {
    expect(framesAt([100, 300], [0, 99, 100, 399, 400])).toEqual([0, 0, 1, 1, 0]);
    expect(framesAt([0], [0, 500])).toEqual([0, 0]);
  });

  test('resampling repeats or skips frames, up to the limit', () => {
    expect(resample([100, 300], 10, 200)).toEqual([0, 1, 1, 1]);
    expect(resample(thirty, 15, 4)).toEqual([0, 2, 4, 6]);
  });
});

describe('boxes', () => {
  const area = { width: 200, height: 100 };
  const rect = { x: 20, y: 20, width: 40, height: 20 };

  test('a box stays inside its area', () => {
    expect(fitInside(area, { width: 1, height: 1 })).toEqual({
      x: 50,
      y: 0,
      width: 100,
      height: 100,
    });
    expect(moveRect(rect, 500, -500, area)).toEqual({ ...rect, x: 160, y: 0 });
    expect(fitRect(rect, { width: 20, height: 50 })).toEqual({
      x: 0,
      y: 20,
      width: 20,
      height: 10,
    });
  });

  test('resizing keeps the shape and the opposite corner, from 10 px to the edge', () => {
    expect(resizeRect(rect, [1, 1], 900, 900, area)).toEqual({ ...rect, width: 160, height: 80 });
    expect(resizeRect(rect, [1, 1], -900, 0, area)).toEqual({ ...rect, width: 20, height: 10 });
    expect(resizeRect(rect, [-1, -1], -900, 0, area)).toEqual({
      x: 0,
      y: 10,
      width: 60,
      height: 30,
    });
  });
});
