import { closedRectangles, openRectangles, type Rectangle, type Wiring } from './ghosts';
import type { Thresholds } from './thresholds';

/** A signal is what a key is known by: a matrix position, or the code of its key events. */
export type Observation =
  | { readonly kind: 'down' | 'up'; readonly signal: string; readonly atMs: number }
  /** No release will be seen for this key, or without a signal for any held key. */
  | { readonly kind: 'lost'; readonly signal?: string };

/** Clean presses that clear a doubtful one. */
export const RETEST_PRESSES = 3;

export interface KeyTally {
  readonly releasedAtMs?: number;
  /** The shortest time from a release to the next press. */
  readonly shortestGapMs?: number;
  readonly retestsLeft?: number;
  readonly isGhost?: boolean;
}

/** What a test has seen so far. It grows with the number of keys, not of presses. */
export interface Tally {
  readonly seen: ReadonlyMap<string, KeyTally>;
  /** Since when each key is down. */
  readonly held: ReadonlyMap<string, number>;
  readonly mostHeld: number;
  readonly rectangles: readonly Rectangle[];
}

export const EMPTY_TALLY: Tally = { seen: new Map(), held: new Map(), mostHeld: 0, rectangles: [] };

export interface Rules {
  readonly thresholds: Thresholds;
  readonly wiring: Wiring;
}

export function observe(tally: Tally, observation: Observation, rules: Rules): Tally {
  if (observation.kind === 'lost') {
    const { signal } = observation;
    const held = [...tally.held].filter(([key]) => signal !== undefined && key !== signal);
    return { ...tally, held: new Map(held), rectangles: [] };
  }
  const { kind, signal, atMs } = observation;
  return kind === 'down' ? press(tally, signal, atMs, rules) : release(tally, signal, atMs);
}

function press(tally: Tally, signal: string, atMs: number, { thresholds, wiring }: Rules): Tally {
  if (tally.held.has(signal)) return tally;
  const {
    releasedAtMs,
    shortestGapMs = Infinity,
    retestsLeft = 0,
    isGhost,
  } = tally.seen.get(signal) ?? {};
  const gapMs = releasedAtMs === undefined ? Infinity : atMs - releasedAtMs;
  const held = new Map(tally.held).set(signal, atMs);
  return {
    seen: new Map(tally.seen).set(signal, {
      isGhost,
      shortestGapMs: Math.min(shortestGapMs, gapMs),
      retestsLeft: gapMs <= thresholds.retestMs ? RETEST_PRESSES : Math.max(0, retestsLeft - 1),
    }),
    held,
    mostHeld: Math.max(tally.mostHeld, held.size),
    rectangles: [...tally.rectangles, ...closedRectangles(signal, held, wiring)],
  };
}

/** A release without a press counts as a test too: Windows sends no more for Print Screen. */
function release(tally: Tally, signal: string, atMs: number): Tally {
  const held = new Map(tally.held);
  const releasedAtMs = held.delete(signal) ? atMs : undefined;
  const seen = new Map(tally.seen).set(signal, { ...tally.seen.get(signal), releasedAtMs });
  const { rectangles, ghosts } = openRectangles(tally.rectangles, signal, atMs);
  for (const ghost of ghosts) seen.set(ghost, { ...seen.get(ghost), isGhost: true });
  return { seen, held, mostHeld: Math.max(tally.mostHeld, 1), rectangles };
}
