import { expect, test } from 'vitest';
import type { ScreenFileType } from './device-config';
import * as screen from './screen-file';

const typeOf = (format: string, more = {}): ScreenFileType => ({
  ...{ label: format, type: 'video', format, owidth: 2, oheight: 1 },
  ...more,
});
const RGBA = Uint8Array.of(255, 7, 15, 255, 255, 255, 255, 0);
const hex = (bytes: Uint8Array) => Buffer.from(bytes).toString('hex');

function fileOf(format: string, frameCount: number, more = {}) {
  const writer = screen.createScreenFile({ type: typeOf(format), frameCount, ...more });
  for (let index = 0; index < frameCount; index++) writer.writeFrame(index, RGBA, 40 + index);
  return writer.bytes;
}

test('sizes equal those of real files', () => {
  const real = { owidth: 320, oheight: 172 };
  expect(screen.screenFileSize(typeOf('ABKG', real), 1)).toBe(110_100);
  expect(screen.screenFileSize(typeOf('ANIM', real), 8)).toBe(880_676);
});

test.each([
  ['ABKG', 1, {}, '41424b47 1400 1400 18000000 0200 0100 0000 0100 21f8 0000'],
  ['ABKT', 1, { swapBit: 1 }, '41424b54 1400 1400 18000000 0200 0100 0000 0100 f821 0000'],
  [
    'ANIM',
    2,
    { orientation: 2 },
    '414e494d 1400 1800 20000000 0200 0100 0200 0200 2800 2900 21f8 0000 21f8 0000',
  ],
  [
    'ANPS',
    1,
    { slideshow: { seconds: 30, transition: 4 } },
    '414e5053 1400 1800 1c000000 0200 0100 0000 0100 1e00 0400 21f8 0000',
  ],
])('%s has the documented bytes', (format, frames, more, bytes) => {
  expect(hex(fileOf(format, frames, more))).toBe(bytes.replaceAll(' ', ''));
});

test.each([0, 1])('a frame reads back in the colours of the screen (swapBit %i)', (swapBit) => {
  const file = screen.parseScreenFile('a', fileOf('ANIM', 2, { swapBit }));
  expect(file.delaysMs).toEqual([40, 41]);
  expect([...screen.decodeScreenFrame(file, 1, swapBit)]).toEqual([255, 4, 8, 255, 0, 0, 0, 255]);
});

const CONFIG = {
  maxOutputSize: 40,
  fileTypes: [
    typeOf('ANIM', { animFramesLimit: 2 }),
    typeOf('ANPS'),
    typeOf('ANIT', { owidth: 3 }),
  ],
};

test('a file at the limits is taken', () => {
  expect(screen.checkScreenFile('a', fileOf('ANIM', 2), CONFIG).frameCount).toBe(2);
  expect(screen.checkScreenFile('a', fileOf('ANPS', 4), CONFIG).frameCount).toBe(4);
});

test.each([
  ['the file is empty', new Uint8Array()],
  ['over the limit of 128 MB', new Uint8Array(screen.MAX_SCREEN_FILE_BYTES + 1)],
  ['holds PNG data', Buffer.from('\x89PNG\r\n', 'latin1')],
  ['does not start like', Buffer.from('hello')],
  ['cut off after 10 bytes', fileOf('ANIM', 2).slice(0, 10)],
  ['cut off after 31 bytes', fileOf('ANIM', 2).slice(0, 31)],
  ['its header announces 32', Uint8Array.of(...fileOf('ANIM', 2), 0)],
  ['damaged header', fileOf('ANIM', 0)],
  ['damaged header', fileOf('ANPS', 1, { slideshow: { seconds: 5, transition: 6 } })],
  ['takes only ANIM, ANPS, ANIT', fileOf('ABKG', 1)],
  ['is 2 × 1 pixels, and this screen takes 3 × 1', fileOf('ANIT', 1)],
  ['has 3 frames, and this keyboard takes at most 2', fileOf('ANIM', 3)],
  ['takes 44 bytes, and this keyboard has room for 40', fileOf('ANPS', 5)],
])('refused: %s', (cause, bytes) => {
  expect(() => screen.checkScreenFile('a', bytes, CONFIG)).toThrow(cause);
});
