import { expect, test } from 'vitest';
import type { Rect } from '../../media/geometry';
import { placeItem } from './placement';

const view = { width: 320, height: 172 };

test.each([
  [{ width: 10, height: 10 }],
  [{ width: 320, height: 172 }],
  [{ width: 10, height: 90 }],
])('each of nine items of %j gets a place of its own on the screen', (shape) => {
  const taken: Rect[] = [];
  while (taken.length < 9) taken.push(placeItem(view, shape, taken));
  expect(new Set(taken.map(({ x, y }) => `${x},${y}`)).size).toBe(9);
  for (const { x, y, width, height } of taken) {
    expect(Math.min(x, y, view.width - x - width, view.height - y - height)).toBeGreaterThan(-1e-9);
  }
});

test('a new item keeps clear of one that was moved', () => {
  const moved = { x: 100, y: 0, width: 220, height: 172 };
  const { x, width } = placeItem(view, { width: 10, height: 10 }, [moved]);
  expect(x + width).toBeLessThanOrEqual(moved.x);
});
