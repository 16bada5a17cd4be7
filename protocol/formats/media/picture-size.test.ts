import { expect, test } from 'vitest';
import { fixture, turnedJpeg } from '../../../tests/support/media';
import { PICTURE_HEADERS } from '../../../tests/support/media/headers';
import { checkPictureSize, pictureSizeOf } from './picture-size';

const hex = (text: string) => Buffer.from(text.replace(/\s/g, ''), 'hex');

test.each([
  ['PNG', fixture('halves.png')],
  ['JPEG', turnedJpeg(fixture('halves.jpg'))],
  ['BMP', fixture('halves.bmp')],
])('a %s says its size, unless it is cut off before', (_, bytes) => {
  expect(pictureSizeOf(bytes)).toEqual({ width: 64, height: 32 });
  expect(pictureSizeOf(bytes.subarray(0, 20))).toBeUndefined();
});

test.each(PICTURE_HEADERS)('a %s says its size', (_, start) => {
  expect(pictureSizeOf(start)).toEqual({ width: 300, height: 17 });
});

test('a JPEG cannot hide its real frame behind a marker that has no length', () => {
  const frame = (size: string) => `ffc0 000b 08 ${size} 01 011100`;
  // To a reader that gives the restart marker a length, the next 15 bytes are its content.
  const bytes = hex(`ffd8 ffd0 000f ${frame('ea60 ea60')} ${frame('0001 0001')}`);
  expect(pictureSizeOf(bytes)).toEqual({ width: 60_000, height: 60_000 });
});

test('a picture whose size cannot be read is kept from the decoder', () => {
  const bytes = Buffer.from(fixture('halves.png')).fill(0, 12, 16);
  expect(() => checkPictureSize('a.png', bytes)).toThrow('a.png has no readable size');
});
