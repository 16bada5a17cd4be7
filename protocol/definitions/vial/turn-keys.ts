import type { Key, Layouts } from '../types';

const GAP = 0.25;

/** Adds a row below the picture with both turns of each of these encoders, as Vial draws them. */
export function withTurnKeys(layouts: Layouts, encoders: readonly number[]): Layouts {
  if (encoders.length === 0) return layouts;
  const y = layouts.height + GAP;
  const added = encoders.flatMap((ei, at) =>
    [false, true].map((clockwise): Key => ({
      ...{ row: -1, col: -1, ei, clockwise, d: false, color: 'alpha' },
      ...{ x: at * (2 + GAP) + Number(clockwise), y, w: 1, h: 1, r: 0, rx: 0, ry: 0 },
    })),
  );
  const width = Math.max(layouts.width, encoders.length * (2 + GAP) - GAP);
  return { ...layouts, width, height: y + 1, keys: [...layouts.keys, ...added] };
}
