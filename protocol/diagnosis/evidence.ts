import type { KeyStatus } from './diagnose';
import type { Position, Wiring } from './ghosts';
import {
  stopWatching,
  markStuckKeys,
  EMPTY_TALLY,
  FAULTS,
  type Observation,
  observe,
  type Tally,
  withFault,
} from './tally';
import type { Thresholds } from './thresholds';

export type Source = 'matrix' | 'events';

export interface TestedKey {
  readonly key: Position;
  /** The code of its key events. Absent for a key that sends none, such as Fn. */
  readonly signal?: string;
  /**
   * Why a key event may say little about this key. An `optional` key counts when its event is seen,
   * but it may not be fitted, or the system may keep its event. A `shared` key sends the same code
   * as another, so its event proves nothing.
   */
  readonly doubt?: 'optional' | 'shared';
}

export interface TestedBoard {
  readonly keys: readonly TestedKey[];
  /** Whether rows and columns are the keyboard's own. */
  readonly isWired: boolean;
  /** Whether its firmware has the request for the switch matrix. */
  readonly reportsMatrix: boolean;
}

/** All that a test has seen, as plain JSON. Every status follows from this and the board alone. */
export interface Evidence extends Readonly<Record<Source, Tally>> {
  /** The source that the test goes by. It is absent until the test knows which one works. */
  readonly source?: Source;
}

export const NO_EVIDENCE: Evidence = { matrix: EMPTY_TALLY, events: EMPTY_TALLY };

export type TestEvent =
  | {
      readonly kind: 'seen';
      readonly source: Source;
      readonly observations: readonly Observation[];
      /** The held keys were still down at this time. */
      readonly untilMs?: number;
    }
  /** Key events arrive while the matrix stays empty, so the firmware hides its matrix. */
  | { readonly kind: 'matrix-hidden' }
  /** The user says that every key was pressed, which makes the silent ones dead. */
  | { readonly kind: 'all-pressed' };

export const sourceOf = ({ source }: Evidence, { reportsMatrix }: TestedBoard): Source =>
  source ?? (reportsMatrix ? 'matrix' : 'events');

export const signalOf = ({ key, signal }: TestedKey, source: Source): string | undefined =>
  source === 'matrix' ? `${key.row},${key.col}` : signal;

function wiringOf({ keys, isWired }: TestedBoard, source: Source): Wiring {
  const wiring = new Map<string, Position>();
  for (const each of isWired ? keys : []) wiring.set(signalOf(each, source) ?? '', each.key);
  return wiring;
}

/** No event takes a fault away. Only starting again from `NO_EVIDENCE` does. */
export function withEvent(
  evidence: Evidence,
  event: TestEvent,
  board: TestedBoard,
  thresholds: Thresholds,
): Evidence {
  if (event.kind === 'matrix-hidden') return { ...evidence, source: evidence.source ?? 'events' };
  if (event.kind === 'all-pressed') {
    const source = sourceOf(evidence, board);
    const silent = board.keys
      .filter((key) => statusOf(key, evidence, board) === 'untested')
      .flatMap((key) => signalOf(key, source) ?? []);
    return { ...evidence, source, [source]: withFault(evidence[source], silent, 'dead') };
  }

  const { source, observations, untilMs = -Infinity } = event;
  // Once the matrix shows keys, key events add nothing, and may be another keyboard's.
  if (source === 'events' && evidence.source === 'matrix') return evidence;
  const rules = { thresholds, wiring: wiringOf(board, source) };
  const seen = observations.reduce((sum, each) => observe(sum, each, rules), evidence[source]);
  const tally = markStuckKeys(seen, untilMs, thresholds);
  if (tally === evidence[source]) return evidence;
  if (source === 'events' || evidence.source === 'matrix' || tally.mostHeld === 0) {
    return { ...evidence, [source]: tally };
  }
  // Faults that key events showed before the switch to the matrix are kept.
  const events = evidence.source === 'events' ? stopWatching(evidence.events) : EMPTY_TALLY;
  return { source, matrix: tally, events };
}

/**
 * The evidence of a test that ends or is put aside. Keys that are still down must be pressed again.
 */
export const interrupted = (evidence: Evidence): Evidence => ({
  ...evidence,
  matrix: stopWatching(evidence.matrix),
  events: stopWatching(evidence.events),
});

export function statusOf(key: TestedKey, evidence: Evidence, board: TestedBoard): KeyStatus {
  const source = sourceOf(evidence, board);
  const signal = signalOf(key, source);
  if (signal === undefined) return 'untestable';
  const seen = evidence[source].keys[signal];
  const earlier = evidence.source === 'matrix' ? evidence.events.keys[key.signal ?? ''] : undefined;
  const fault = FAULTS.find((each) => [seen, earlier].some((it) => it?.faults?.includes(each)));
  if (fault) return fault;
  const doubt = source === 'events' ? key.doubt : undefined;
  if (!seen) return doubt ? 'untestable' : 'untested';
  if (seen.ending === 'lost') return 'interrupted';
  if (seen.retestsLeft) return 'retest';
  if (signal in evidence[source].held) return 'held';
  return doubt === 'shared' ? 'untestable' : 'ok';
}
