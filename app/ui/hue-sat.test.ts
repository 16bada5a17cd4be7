import { expect, test } from 'vitest';
import { cleanHex, hueSatToRgb, rgbToHueSat } from './hue-sat';

test('every full hue survives the way through RGB', () => {
  const hues = Array.from({ length: 255 }, (_, hue) => [hue, 255] as const);
  expect(hues.map((color) => rgbToHueSat(hueSatToRgb(color)))).toEqual(hues);
  expect(hueSatToRgb([85, 255])).toEqual([0, 255, 0]);
});

test('a dark colour has the hue and saturation of its bright form', () => {
  expect(rgbToHueSat([0, 0, 64])).toEqual([170, 255]);
  expect(rgbToHueSat([0, 0, 0])).toEqual([0, 0]);
});

test.each([
  ['ff0', '#ff0'],
  [' #12-34 xy56789', '#123456'],
  ['＃００ｆ', '#00f'],
  ['', '#'],
])('%j is kept as %s', (text, kept) => expect(cleanHex(text)).toBe(kept));
