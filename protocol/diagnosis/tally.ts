import { closedRectangles, openRectangles, type Rectangle, type Wiring } from './ghosts';
import type { Thresholds } from './thresholds';

/** The faults that a key can have, with the worst first. */
export const FAULTS = ['dead', 'stuck', 'chatter', 'ghost'] as const;
export type Fault = (typeof FAULTS)[number];

/** A signal is what a key is known by: a matrix position, or the code of its key events. */
export type Observation =
  | {
      /** A `tap` is a whole press, of which the system reported only one half. */
      readonly kind: 'down' | 'up' | 'tap';
      readonly signal: string;
      readonly atMs: number;
      /** The key was already down when it was first seen, so the time of its press is not known. */
      readonly isLate?: boolean;
    }
  /** The release of this key will not be seen. Without a signal, that goes for every held key. */
  | { readonly kind: 'lost'; readonly signal?: string };

/** How many clean presses clear a key that may have chattered. */
export const RETEST_PRESSES = 3;

export interface KeyTally {
  /** A fault is judged by the thresholds in force when it happens, and is never taken back. */
  readonly faults?: readonly Fault[];
  /**
   * How the latest press ended. It is `lost` when the release was not seen, which proves nothing.
   */
  readonly ending?: 'released' | 'lost';
  readonly retestsLeft?: number;
}

/** What one source has shown so far, as plain JSON. It grows with the keys, not with the presses. */
export interface Tally {
  readonly keys: Readonly<Record<string, KeyTally>>;
  readonly mostHeld: number;
  /** The time at which each held key went down. */
  readonly held: Readonly<Record<string, number>>;
  readonly releasedAtMs: Readonly<Record<string, number>>;
  readonly rectangles: readonly Rectangle[];
}

export const EMPTY_TALLY: Tally = {
  keys: {},
  mostHeld: 0,
  held: {},
  releasedAtMs: {},
  rectangles: [],
};

export interface Rules {
  readonly thresholds: Thresholds;
  readonly wiring: Wiring;
}

const withKey = (tally: Tally, signal: string, changes: KeyTally): Tally => ({
  ...tally,
  keys: { ...tally.keys, [signal]: { ...tally.keys[signal], ...changes } },
});

function withoutHeld(tally: Tally, signal: string): Tally {
  const { [signal]: _, ...held } = tally.held;
  return { ...tally, held };
}

/** This is the only place that writes `faults`, and it only adds to them. */
export function withFault(tally: Tally, signals: readonly string[], fault: Fault): Tally {
  return signals.reduce((sum, signal) => {
    const faults = sum.keys[signal]?.faults ?? [];
    return faults.includes(fault) ? sum : withKey(sum, signal, { faults: [...faults, fault] });
  }, tally);
}

/** The held keys that are not stuck yet, each with the time at which it will count as stuck. */
export function deadlines(tally: Tally, { stuckSeconds }: Thresholds): [string, number][] {
  return Object.entries(tally.held)
    .filter(([signal]) => !tally.keys[signal]?.faults?.includes('stuck'))
    .map(([signal, sinceMs]) => [signal, sinceMs + stuckSeconds * 1000]);
}

/** Marks the keys that have been down for too long at `atMs` as stuck. */
export function markStuckKeys(tally: Tally, atMs: number, thresholds: Thresholds): Tally {
  const overdue = deadlines(tally, thresholds).filter(([, dueMs]) => dueMs <= atMs);
  return withFault(
    tally,
    overdue.map(([signal]) => signal),
    'stuck',
  );
}

export function observe(before: Tally, observation: Observation, rules: Rules): Tally {
  if (observation.kind === 'lost') return markLost(before, observation.signal);
  const { kind, signal, atMs, isLate = false } = observation;
  const tally = markStuckKeys(before, atMs, rules.thresholds);
  const isHeld = signal in tally.held;
  if (kind === 'up') return isHeld ? release(tally, signal, atMs) : tally;
  if (isHeld) return tally;
  if (kind === 'tap') {
    const tapped = withKey(tally, signal, { ending: 'released', ...cleanPress(tally, signal) });
    return { ...tapped, mostHeld: Math.max(tally.mostHeld, 1) };
  }
  return hold(isLate ? tally : press(tally, signal, atMs, rules), signal, atMs, rules);
}

/** Stops watching the keys. Times and order are dropped, since they would reveal what was typed. */
export function stopWatching(tally: Tally): Tally {
  const { keys, mostHeld } = markLost(tally);
  const sorted = Object.entries(keys).sort(([a], [b]) => (a < b ? -1 : 1));
  return { ...EMPTY_TALLY, keys: Object.fromEntries(sorted), mostHeld };
}

function markLost(tally: Tally, only?: string): Tally {
  return Object.keys(tally.held)
    .filter((signal) => only === undefined || signal === only)
    .reduce<Tally>((sum, signal) => withKey(withoutHeld(sum, signal), signal, { ending: 'lost' }), {
      ...tally,
      rectangles: [],
    });
}

const cleanPress = ({ keys }: Tally, signal: string): KeyTally => ({
  retestsLeft: Math.max(0, (keys[signal]?.retestsLeft ?? 0) - 1),
});

function press(tally: Tally, signal: string, atMs: number, { thresholds }: Rules): Tally {
  const gapMs = atMs - (tally.releasedAtMs[signal] ?? -Infinity);
  const pressed = withKey(tally, signal, {
    ending: undefined,
    ...(gapMs <= thresholds.retestMs ? { retestsLeft: RETEST_PRESSES } : cleanPress(tally, signal)),
  });
  return gapMs <= thresholds.chatterMs ? withFault(pressed, [signal], 'chatter') : pressed;
}

function hold(tally: Tally, signal: string, atMs: number, { wiring }: Rules): Tally {
  const held = new Map(Object.entries(tally.held)).set(signal, atMs);
  return {
    ...withKey(tally, signal, {}),
    held: Object.fromEntries(held),
    mostHeld: Math.max(tally.mostHeld, held.size),
    rectangles: [...tally.rectangles, ...closedRectangles(signal, held, wiring)],
  };
}

/** A press that was lost stays lost, since nobody knows how long the key was down meanwhile. */
function release(tally: Tally, signal: string, atMs: number): Tally {
  const { rectangles, ghosts } = openRectangles(tally.rectangles, signal, atMs);
  const ending = tally.keys[signal]?.ending ?? 'released';
  const released = withKey(withoutHeld(tally, signal), signal, { ending });
  const releasedAtMs = { ...tally.releasedAtMs, [signal]: atMs };
  return withFault({ ...released, releasedAtMs, rectangles }, ghosts, 'ghost');
}
