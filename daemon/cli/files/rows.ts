// Text has whole lines only, and keys stand at any height: in staggered columns, or turned.
import { boundsOf } from '../../../protocol/definitions/geometry';
import type { Key } from '../../../protocol/definitions/types';

/** A key as it stands upright around its centre, in key units. */
export interface Upright {
  readonly key: Key;
  readonly left: number;
  readonly width: number;
  readonly y: number;
}

/** Two keys are neighbours in a row up to this gap, and this step up or down. */
const MAX_GAP = 0.6;
const MAX_STEP = 0.55;
/** Where columns are staggered by half a key, only the wiring tells which neighbour is in the row. */
const WIRING_HINT = 0.35;
/** Turned keys reach a little into each other once they stand upright. */
const MAX_OVERLAP = 0.4;

function upright(key: Key): Upright {
  const { x, y, w, h, r, rx, ry } = key;
  const box = boundsOf([{ x, y, w, h, r, rx, ry }]);
  const radians = (r * Math.PI) / 180;
  const isOnItsSide = Math.abs(Math.sin(radians)) > Math.abs(Math.cos(radians));
  const width = isOnItsSide ? h : w;
  // A tall key, such as the number pad's Enter, goes in the row where it starts.
  const middle = r === 0 ? y + Math.min(h, 1) / 2 : box.y + box.height / 2;
  return { key, left: box.x + (box.width - width) / 2, width, y: middle };
}

const gapBetween = (one: Upright, next: Upright): number => next.left - one.left - one.width;

const overlap = (one: Upright, other: Upright): boolean =>
  Math.max(gapBetween(one, other), gapBetween(other, one)) < -MAX_OVERLAP;

/** Runs of keys that a finger would slide along, however they bend. `keys` are from left to right. */
function runsOf(keys: readonly Upright[]): Upright[][] {
  const links = keys.flatMap((one, at) =>
    keys.slice(at + 1).flatMap((next) => {
      const gap = gapBetween(one, next);
      const step = Math.abs(next.y - one.y) - (one.key.row === next.key.row ? WIRING_HINT : 0);
      const isNear = gap >= -MAX_OVERLAP && gap <= MAX_GAP && step <= MAX_STEP;
      return isNear ? { one, next, distance: step + Math.abs(gap) / 2 } : [];
    }),
  );
  const nextOf = new Map<Upright, Upright>();
  const followers = new Set<Upright>();
  for (const { one, next } of links.sort((a, b) => a.distance - b.distance)) {
    if (nextOf.has(one) || followers.has(next)) continue;
    nextOf.set(one, next);
    followers.add(next);
  }
  return keys
    .filter((key) => !followers.has(key))
    .map((first) => {
      const run = [first];
      for (let key = nextOf.get(first); key; key = nextOf.get(key)) run.push(key);
      return run;
    });
}

/** The keys in lines from the top, each from left to right. */
export function rowsOf(keys: readonly Key[]): Upright[][] {
  const byLeft = (one: Upright, other: Upright): number => one.left - other.left;
  const runs = runsOf(keys.map(upright).sort(byLeft))
    .map((run) => ({ run, y: run.reduce((sum, { y }) => sum + y, 0) / run.length }))
    .sort((one, other) => one.y - other.y);
  const rows: { keys: Upright[]; y: number }[] = [];
  for (const { run, y } of runs) {
    const fits = (row: (typeof rows)[number]): boolean =>
      Math.abs(y - row.y) <= MAX_STEP &&
      !row.keys.some((held) => run.some((key) => overlap(held, key)));
    const [row] = rows.filter(fits).sort((a, b) => Math.abs(y - a.y) - Math.abs(y - b.y));
    if (row) row.keys.push(...run);
    else rows.push({ keys: run, y });
  }
  return rows.map((row) => row.keys.sort(byLeft));
}
