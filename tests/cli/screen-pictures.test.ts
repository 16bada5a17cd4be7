import { Jimp } from 'jimp';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CAPPED, fileOf, MB } from '../faults/limits/capped';
import { type CliOptions, runCli } from '../support/cli';
import { fixture, turnedJpeg } from '../support/media';
import { blankPng, greyJpeg } from '../support/media/large';
import { mediaConfig } from '../support/transfers';
import { failure, virtualPad } from './fixtures';

const [WIDTH, HEIGHT] = [16, 8];

/** Sends a picture, and gives the result and the pixels that the keyboard got. */
async function send(bytes: Uint8Array, options?: CliOptions) {
  const { args, log } = virtualPad({ config: mediaConfig(true, [WIDTH, HEIGHT]) });
  const result = await runCli(['screen', fileOf(bytes, 'picture'), ...args], options);
  const chunks = [...readFileSync(log, 'utf8').matchAll(/^>> e1.{10}(.{112})/gm)];
  const file = Buffer.from(chunks.map(([, hex]) => hex).join(''), 'hex');
  const pixelAt = (x: number, y: number) => file.readUInt16LE(20 + 2 * (y * WIDTH + x));
  return { result, pixelAt };
}

test("a phone's 48 megapixels are taken", async () => {
  const { result, pixelAt } = await send(turnedJpeg(greyJpeg(8000, 6000)));
  expect(result).toMatchObject({ code: 0 });
  expect([pixelAt(0, 0), pixelAt(15, 7)]).toEqual([0x8410, 0x8410]);
});

test.each([
  ['a BMP', fixture('halves.bmp')],
  ['a JPEG in the colours of print', greyJpeg(64, 32, { colors: 4 })],
])('%s is taken', async (_, bytes) => {
  const { result, pixelAt } = await send(bytes);
  expect(result).toMatchObject({ code: 0 });
  expect(pixelAt(0, 0)).not.toBe(0);
});

test.each([1, 2, 3, 4, 5, 6, 7, 8])('Exif orientation %i comes out upright', async (number) => {
  const quarters = new Jimp({ width: 64, height: 64 });
  for (const { x, y } of quarters.scanIterator()) {
    quarters.setPixelColor((x < 32 ? 0xff0000ff : 0xff) + (y < 32 ? 0xff0000 : 0), x, y);
  }
  const jpeg = turnedJpeg(await quarters.getBuffer('image/jpeg'), number);
  const [{ pixelAt }, upright] = await Promise.all([send(jpeg), Jimp.fromBuffer(jpeg)]);
  for (const [x, y] of [
    [0, 0],
    [1, 0],
    [0, 1],
  ] as const) {
    const [got, wanted] = [pixelAt(15 * x, 7 * y), upright.getPixelColor(63 * x, 63 * y)];
    expect([got >> 15, (got >> 10) & 1]).toEqual([wanted >>> 31, (wanted >> 23) & 1]);
  }
});

test('a PNG that unpacks to far more than its size is read in little memory', async () => {
  const png = blankPng([{ width: 16, height: 16, isInterlaced: true }], 300 * MB);
  expect((await send(png, CAPPED)).result).toMatchObject({ code: 0 });
});

const huge = { width: 10_900, height: 10_900 };
const small = greyJpeg(640, 320);
/** A marker that has no length, followed by two bytes that look like one. */
const decoy = Buffer.of(0xff, 0xd8, 0xff, 0xd0, 0x00, 0x70);

test.each([
  ['a PNG past the limit', 'limit of 51 megapixels', blankPng([huge], 9)],
  [
    'a JPEG behind a decoy',
    'limit of 51 megapixels',
    Buffer.concat([decoy, greyJpeg(9000, 9000).subarray(2)]),
  ],
  ['a large JPEG for print', 'limit of 16 megapixels', greyJpeg(5000, 4000, { colors: 4 })],
  ['a PNG with a second size', 'damaged', blankPng([{ width: 1, height: 1 }, huge], 9)],
  ['a cut-off JPEG', 'cut off', small.subarray(0, -100)],
  ['a JPEG with a hole', 'damaged', Buffer.concat([small.subarray(0, -100), small.subarray(-2)])],
])('%s is refused in little memory', async (_, message, bytes) => {
  expect((await send(bytes, CAPPED)).result).toEqual(failure(1, message));
});
