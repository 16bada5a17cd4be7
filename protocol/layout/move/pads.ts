import { agree, HINTS, hintOf } from './hints';
import type { PlacedKey } from './placed-keys';

export type KeyPair = readonly [from: PlacedKey, to: PlacedKey];

/** The overlays that are tried, which bounds the work on a huge matrix. */
const MAX_SHIFTS = 300;

const byPlace = (a: PlacedKey, b: PlacedKey): number => a.y - b.y || a.x - b.x;

/** Lays the source over the target, and pairs the keys that then lie on each other. */
function overlayer(
  source: readonly PlacedKey[],
  target: readonly PlacedKey[],
): (dx: number, dy: number) => KeyPair[] {
  const squareOf = (x: number, y: number): number => Math.floor(y) * 4096 + Math.floor(x);
  const squares = new Map<number, PlacedKey[]>();
  for (const key of target) {
    for (let y = Math.floor(key.y - key.h / 2); y < key.y + key.h / 2 && y < key.y + 4; y++) {
      for (let x = Math.floor(key.x - key.w / 2); x < key.x + key.w / 2 && x < key.x + 8; x++) {
        squares.set(squareOf(x, y), [...(squares.get(squareOf(x, y)) ?? []).slice(0, 8), key]);
      }
    }
  }
  return (dx, dy) => {
    const free = new Set(target);
    return source.flatMap((from): KeyPair[] => {
      // A long key counts at its first unit, so that it finds one of two short ones.
      const [x, y] = [from.x + dx - (from.w - 1) / 2, from.y + dy - (from.h - 1) / 2];
      const to = squares
        .get(squareOf(x, y))
        ?.find(
          (key) =>
            free.has(key) && Math.abs(key.x - x) <= key.w / 2 && Math.abs(key.y - y) <= key.h / 2,
        );
      return to && free.delete(to) ? [[from, to]] : [];
    });
  };
}

/**
 * Matches keys where there are no hands to go by, as on numpads and macropads. Of the ways to lay
 * one on the other it takes that in which most keys meet, above all keys of one job or odd size.
 * It gives nothing unless `leastPairs` keys meet.
 */
export function overlay(
  source: readonly PlacedKey[],
  target: readonly PlacedKey[],
  leastPairs: number,
): KeyPair[] {
  const [sources, targets] = [[...source].sort(byPlace), [...target].sort(byPlace)];
  const hints = new Map([...source, ...target].map((key) => [key, hintOf(key.keycode)]));
  const worthOf = ([from, to]: KeyPair): number => {
    const isSameSize = from.w === to.w && from.h === to.h;
    const size = !isSameSize ? 0.5 : from.w * from.h > 1 ? 2 : 1;
    // Hints break ties and no more: the owner of a pad has usually changed its keys.
    return size + (agree(hints.get(from) ?? HINTS.none, hints.get(to) ?? HINTS.none) ? 0.4 : 0);
  };
  // The top left corners come first, so that they win a tie.
  const anchors = sources
    .slice(0, MAX_SHIFTS)
    .flatMap((from, i) => targets.slice(0, MAX_SHIFTS).map((to, j) => ({ from, to, i, j })))
    .sort((a, b) => Math.min(a.i, a.j) - Math.min(b.i, b.j) || a.i + a.j - b.i - b.j)
    .slice(0, MAX_SHIFTS);
  const pairsAt = overlayer(sources, targets);
  let best = { pairs: [] as KeyPair[], worth: 0 };
  for (const { from, to } of anchors) {
    const pairs = pairsAt(
      to.x - to.w / 2 - (from.x - from.w / 2),
      to.y - to.h / 2 - (from.y - from.h / 2),
    );
    const worth = pairs.reduce((sum, pair) => sum + worthOf(pair), 0);
    if (pairs.length >= leastPairs && worth > best.worth + 1e-6) best = { pairs, worth };
  }
  return best.pairs;
}

/** Pairs keys that do the same job, wherever they are. */
export function pairByHints(source: readonly PlacedKey[], target: readonly PlacedKey[]): KeyPair[] {
  const free = new Map(target.map((key) => [hintOf(key.keycode), key]));
  return source.flatMap((from): KeyPair[] => {
    const hint = hintOf(from.keycode);
    const to = free.get(hint);
    return to && agree(hint, hint) && free.delete(hint) ? [[from, to]] : [];
  });
}
