import { expect, test } from 'vitest';
import {
  allKeys,
  choiceCounts,
  encoderCount,
  isWired,
  packLayoutOptions,
  unpackLayoutOptions,
  visibleKeys,
} from './layout';
import type { Key, Layouts } from './types';

const key = (col: number, more: Partial<Key> = {}): Key => ({
  ...{ row: 0, col, x: col, y: 0, w: 1, h: 1, r: 0, rx: 0, ry: 0, d: false, color: 'alpha' },
  ...more,
});

const layouts: Layouts = {
  width: 3,
  height: 1,
  labels: ['Split', ['Bottom', 'a', 'b', 'c', 'd', 'e'], ['Only', 'a']],
  keys: [key(0)],
  optionKeys: { 0: { 0: [key(1)], 1: [key(2, { ei: 2 })] }, 1: { 1: [key(3)], 4: [key(4)] } },
};
const columns = (keys: Key[]) => keys.map(({ col }) => col);

test('shows the fixed keys and the chosen options, or else the first', () => {
  expect(columns(visibleKeys(layouts, [1, 4]))).toEqual([0, 2, 4]);
  expect(columns(visibleKeys(layouts, []))).toEqual([0, 1, 3]);
  expect(columns(visibleKeys(layouts, [7, 2]))).toEqual([0, 1, 3]);
});

test('counts keys and encoders under every option', () => {
  expect(columns(allKeys(layouts))).toEqual([0, 1, 2, 3, 4]);
  expect(encoderCount(layouts)).toBe(3);
  expect(encoderCount({ ...layouts, optionKeys: {} })).toBe(0);
});

test('the last option is in the lowest bits, each as wide as its choices need', () => {
  expect(choiceCounts(layouts)).toEqual([2, 5, 1]);
  expect(packLayoutOptions(layouts, [1, 4, 0])).toBe(0b1_100_0);
  expect(unpackLayoutOptions(layouts, 0b1_011_0)).toEqual([1, 3, 0]);
});

test('a choice that does not exist is the first, and does not spill into its neighbour', () => {
  expect(packLayoutOptions(layouts, [0, 9])).toBe(0);
  expect(unpackLayoutOptions(layouts, 0xffffffff)).toEqual([1, 0, 0]);
});

test('all 32 bits are usable', () => {
  const wide = { ...layouts, labels: Array(32).fill('On') };
  const choices = [1, ...Array(31).fill(0)];
  expect(packLayoutOptions(wide, choices)).toBe(2 ** 31);
  expect(unpackLayoutOptions(wide, 2 ** 31)).toEqual(choices);
});

test('only a switch inside the matrix is wired', () => {
  const keys = [key(1), key(2), key(0, { row: 1 }), key(-1, { row: -1 }), key(0, { d: true })];
  expect(keys.map((each) => isWired(each, { rows: 1, cols: 2 }))).toEqual([
    true,
    false,
    false,
    false,
    false,
  ]);
});
