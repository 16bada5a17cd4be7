import { expect, test } from 'vitest';
import type { Key } from '../../protocol/definitions/types';
import { keyId } from './model';
import { type Move, neighbour, readingOrder } from './navigation';
import { grid, key } from './test-keys';

const read = (keys: Key[]) => readingOrder([...keys].reverse()).map(keyId);

function go(keys: Key[], from: string, move: Move) {
  const ordered = readingOrder(keys);
  return keyId(ordered[neighbour(ordered, ordered.map(keyId).indexOf(from), move)]!);
}

test('rows are read across gaps, a tall key with its first row, and decals not at all', () => {
  const keys = [
    key(0, 0),
    key(0, 1, { h: 2 }),
    key(0, 5),
    key(1, 0),
    key(1, 2, { d: true }),
    key(1, 5),
  ];
  expect(read(keys)).toEqual(['0,0', '0,1', '0,5', '1,0', '1,5']);
});

test('a row holds together through a steep column stagger', () => {
  const keys = grid(3, 4).map((each) => ({ ...each, y: each.y + [0.95, 0.25, 0, 0.5][each.col]! }));
  expect(read(keys)).toEqual(keys.map(keyId));
});

test('a row holds together where it is rotated, however it is wired', () => {
  const keys = grid(3, 6).map((each, index) => ({ ...each, row: index, r: 20 }));
  expect(read(keys)).toEqual(keys.map(keyId));
});

test('right runs on into the next row, and the ends are ends', () => {
  const keys = grid(2, 2);
  expect([go(keys, '0,1', 'right'), go(keys, '1,0', 'left')]).toEqual(['1,0', '0,1']);
  expect([go(keys, '0,0', 'left'), go(keys, '1,1', 'right'), go(keys, '0,1', 'up')]).toEqual([
    '0,0',
    '1,1',
    '0,1',
  ]);
});

test('down finds the wide key below rather than a narrow one with a nearer centre', () => {
  const keys = [...grid(1, 8), key(1, 0), key(1, 1, { w: 7 })];
  expect([go(keys, '0,1', 'down'), go(keys, '1,1', 'up')]).toEqual(['1,1', '0,4']);
});
