/** A key's centre and size in key units, and its row of the matrix. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  readonly w: number;
  readonly h: number;
  readonly row: number;
}

/** Keys with less than this between them are neighbours, as F4 and F5 are. */
const NEIGHBOUR_GAP = 0.75;
/** How far a key may lie from where the shape wants one. */
const REACH = 0.45;
/** Where columns are staggered, only the wiring tells which of two keys goes on with a row. */
const SAME_ROW_BONUS = 0.35;
/** Between two equally near keys, this takes the one that lies as A lies to Q. */
const SLANT = 0.02;

const gapOf = (a: Spot, b: Spot): { x: number; y: number } => ({
  x: Math.abs(a.x - b.x) - (a.w + b.w) / 2,
  y: Math.abs(a.y - b.y) - (a.h + b.h) / 2,
});

const isBeside = (a: Spot, b: Spot): boolean => gapOf(a, b).y < -0.2;

/** Steps along a row come first, since they are the surest. */
function stepCost(a: Spot, b: Spot): number {
  const gap = gapOf(a, b);
  const apart = Math.hypot(Math.max(0, gap.x), Math.max(0, gap.y));
  return apart + (isBeside(a, b) ? 0 : 0.6) + Math.hypot(a.x - b.x, a.y - b.y) / 100;
}

/** The free key that lies to `base` as `next` lies to `from`. */
function stepFrom<Target extends Spot>(
  [from, next]: readonly [Spot, Spot],
  base: Spot,
  free: readonly Target[],
): Target | undefined {
  const gap = gapOf(from, next);
  let [dx, dy] = [next.x - from.x, next.y - from.y];
  // Keys differ in size, so a step is measured from edge to edge.
  const past = (size: number, between: number): number =>
    size / 2 + (between < NEIGHBOUR_GAP ? 0 : between) + 0.5;
  if (isBeside(from, next)) {
    [dx, dy] = [Math.sign(dx) * past(base.w, gap.x), from.row === next.row ? 0 : dy];
  } else if (gap.x < -0.2) {
    dy = Math.sign(dy) * past(base.h, gap.y);
  }
  const staysInRow = isBeside(from, next) && from.row === next.row;
  const wanted = { ...base, x: base.x + dx + SLANT * Math.round(dy), y: base.y + dy, w: 0, h: 0 };

  let best: { target?: Target; cost: number } = { cost: Infinity };
  for (const target of free) {
    const { x, y } = gapOf(wanted, target);
    const miss = Math.hypot(Math.max(0, x), Math.max(0, y));
    const cost = miss - (staysInRow && target.row === base.row ? SAME_ROW_BONUS : 0);
    if (miss <= REACH && cost < best.cost) best = { target, cost };
  }
  return best.target;
}

/**
 * Lays a shape of keys over a board, with its first key on `anchor`. Each key is placed from its
 * nearest placed neighbour, so the shape bends with staggered rows and columns. Keys that find no
 * place are missing from the result.
 */
export function layShape<Source extends Spot, Target extends Spot>(
  shape: readonly Source[],
  anchor: Target,
  board: readonly Target[],
): Map<Source, Target> {
  const placed = new Map<Source, Target>();
  const waiting = new Map<Source, { from: Source; base: Target; cost: number }>();
  let free = board;

  function place(from: Source, base: Target): void {
    placed.set(from, base);
    free = free.filter((target) => target !== base);
    for (const [next, step] of waiting) {
      const cost = stepCost(from, next);
      if (cost < step.cost) waiting.set(next, { from, base, cost });
    }
  }

  const [first, ...rest] = shape;
  if (!first) return placed;
  for (const next of rest) waiting.set(next, { from: first, base: anchor, cost: Infinity });
  place(first, anchor);
  while (waiting.size > 0) {
    const [next, { from, base }] = [...waiting].reduce((a, b) => (b[1].cost < a[1].cost ? b : a));
    waiting.delete(next);
    const target = stepFrom([from, next], base, free);
    if (target) place(next, target);
  }
  return placed;
}
