import type { Key } from '../../protocol/definitions/types';
import { centreOf } from './geometry';
import { boundsOfKeys, isDrawn, onBoard, upright } from './model';

export type Move = 'left' | 'right' | 'up' | 'down' | 'first' | 'last';

/** The drawn keys, row by row as a person reads them. */
export function readingOrder(keys: readonly Key[]): Key[] {
  return rowsOf(keys.filter(isDrawn)).flat();
}

/**
 * Rows bend on staggered and rotated boards, so they are not found by height but by linking keys
 * side to side, the closest pairs first. A tall key belongs to the row in which it starts.
 */
function rowsOf(keys: readonly Key[]): Key[][] {
  const spots = keys.map((key) => {
    const cap = upright(key);
    const y = Math.min(cap.h, 1) / 2;
    const [entry, exit] = [onBoard(cap, { x: 0, y }), onBoard(cap, { x: cap.w, y })];
    return { key, entry, exit, x: (entry.x + exit.x) / 2, y: (entry.y + exit.y) / 2 };
  });
  type Spot = (typeof spots)[number];

  const links: { from: Spot; to: Spot; cost: number }[] = [];
  for (const from of spots) {
    for (const to of spots) {
      const along = to.entry.x - from.exit.x;
      const across = Math.abs(to.entry.y - from.exit.y);
      // Where a column is staggered by half a key or more, only the wiring tells its rows.
      const wired = from.key.row === to.key.row && along < 0.5;
      if (to.x <= from.x || along < -0.6 || across > (wired ? 0.9 : 0.6)) continue;
      links.push({ from, to, cost: Math.abs(along) + across * (wired ? 0.6 : 2) });
    }
  }

  const next = new Map<Spot, Spot>();
  const linked = new Set<Spot>();
  for (const { from, to } of links.sort((a, b) => compare(a.cost, b.cost))) {
    if (next.has(from) || linked.has(to)) continue;
    next.set(from, to);
    linked.add(to);
  }

  return spots
    .filter((spot) => !linked.has(spot))
    .map((first) => {
      const row: Spot[] = [];
      for (let spot: Spot | undefined = first; spot; spot = next.get(spot)) row.push(spot);
      return { row, x: first.x, y: row.reduce((sum, { y }) => sum + y, 0) / row.length };
    })
    .sort((a, b) => compare(a.y, b.y) || compare(a.x, b.x))
    .map(({ row }) => row.map(({ key }) => key));
}

/** Ignores rounding noise, so that a server and a browser find the same order. */
function compare(a: number, b: number): number {
  return Math.round(a * 1e4) - Math.round(b * 1e4);
}

/**
 * Where a move leads among keys in reading order; at an edge it stays. Left and right run on into
 * the neighbouring row, so every key can be reached whatever the layout.
 */
export function neighbour(ordered: readonly Key[], index: number, move: Move): number {
  const last = ordered.length - 1;
  switch (move) {
    case 'first':
      return 0;
    case 'last':
      return last;
    case 'left':
      return Math.max(0, index - 1);
    case 'right':
      return Math.min(last, index + 1);
    default:
      return nearestVertically(ordered, index, move === 'down' ? 1 : -1);
  }
}

function nearestVertically(keys: readonly Key[], index: number, sign: 1 | -1): number {
  const boxes = keys.map((key) => boundsOfKeys([key]));
  const own = boxes[index];
  if (!own) return index;
  const from = centreOf(own);
  let best = { index, cost: Infinity };
  boxes.forEach((box, candidate) => {
    const to = centreOf(box);
    const ahead = (to.y - from.y) * sign;
    // A key beside a tall one is neither above nor below it.
    if (ahead <= Math.max(own.h, box.h) / 2) return;
    const aside = Math.abs(to.x - from.x);
    const cost = ahead - box.h / 2 + 3 * Math.max(0, aside - box.w / 2) + aside / 100;
    if (cost < best.cost) best = { index: candidate, cost };
  });
  return best.index;
}
