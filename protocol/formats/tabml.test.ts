import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { hasSharedData, sharedPath } from '../../tests/support/shared-data';
import { encodeTabml, parseTabml } from './tabml';

const MATRIX = { rows: 1, cols: 2 };
const PIXELS = [1, 2, 3, 4, 5, 6];
const fileOf = (header: number[], pixels = PIXELS) =>
  Uint8Array.of(...Buffer.from('tabml'), ...header, ...new Uint8Array(23), ...pixels);

test('a file is a 32-byte header, then red, green and blue per light', () => {
  const animation = { ...MATRIX, fps: 15, frames: [Uint8Array.from(PIXELS)] };
  expect(encodeTabml(animation)).toEqual(fileOf([1, 15, 1, 2]));
  expect(parseTabml('a.tabml', fileOf([1, 15, 1, 2]), MATRIX)).toEqual(animation);
});

test.runIf(hasSharedData)('a real file is written back byte for byte', () => {
  const bytes = Uint8Array.from(readFileSync(sharedPath('media', 'via_lighting_7_7.tabml')));
  const animation = parseTabml('real.tabml', bytes, { rows: 7, cols: 7 });
  expect([animation.frames.length, animation.fps]).toEqual([4, 5]);
  expect(encodeTabml(animation)).toEqual(bytes);
});

test.each([
  [': the file is empty', new Uint8Array()],
  [' holds GIF data', Buffer.from('GIF89a')],
  [' does not start like', Buffer.from('hello')],
  [' is cut off after 7 bytes', fileOf([1, 5, 1, 2]).slice(0, 7)],
  [' is cut off after 38 bytes', fileOf([2, 5, 1, 2])],
  [' has 39 bytes, but its header announces 38', fileOf([1, 5, 1, 2], [...PIXELS, 0])],
  [' has no frames', fileOf([0, 5, 1, 2], [])],
  [' has a speed of 0', fileOf([1, 0, 1, 2])],
  [' is for 1 × 2 lights, and this keyboard has 2 × 1', fileOf([1, 5, 2, 1])],
  [' has 201 frames', fileOf([201, 5, 1, 2], [...new Uint8Array(201 * 6)])],
])('refused: a.tabml%s', (cause, bytes) => {
  expect(() => parseTabml('a.tabml', bytes, MATRIX)).toThrow(
    `Could not load file: invalid data. a.tabml${cause}`,
  );
});
