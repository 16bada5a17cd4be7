import type { Key } from '../../protocol/definitions/types';

export function key(row: number, col: number, rest: Partial<Key> = {}): Key {
  return {
    row,
    col,
    x: col,
    y: row,
    w: 1,
    h: 1,
    r: 0,
    rx: 0,
    ry: 0,
    d: false,
    color: 'alpha',
    ...rest,
  };
}

export function grid(rows: number, cols: number, firstCol = 0): Key[] {
  return Array.from({ length: rows * cols }, (_, index) =>
    key(Math.floor(index / cols), firstCol + (index % cols)),
  );
}

export const ISO_ENTER: Partial<Key> = { w: 1.25, h: 2, x2: -0.25, w2: 1.5, h2: 1 };
