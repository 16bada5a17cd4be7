import type { Position } from './ghosts';
import type { Tally } from './tally';
import type { Thresholds } from './thresholds';

export const FAULTS = ['dead', 'stuck', 'chatter', 'ghost'] as const;
export const KEY_STATUSES = [...FAULTS, 'retest', 'untested', 'untestable', 'ok'] as const;
export type KeyStatus = (typeof KEY_STATUSES)[number];
export type Fault = (typeof FAULTS)[number];
export type Verdict = 'pass' | 'fail' | 'incomplete';

export const isFault = (status: KeyStatus): status is Fault =>
  FAULTS.some((fault) => fault === status);

export interface TestedKey {
  /** Absent for a key that sends nothing, such as Fn. */
  readonly signal?: string;
  /**
   * An `optional` key counts when it is seen, but may be missing or be kept by the system.
   * A `shared` one sends what another key sends, so seeing it proves nothing.
   */
  readonly doubt?: 'optional' | 'shared';
}

export interface Circumstances {
  readonly thresholds: Thresholds;
  readonly nowMs: number;
  /** Only the person at the keyboard knows whether a silent key was pressed. */
  readonly wereAllPressed: boolean;
}

export function statusOf(
  { signal, doubt }: TestedKey,
  tally: Tally,
  { thresholds, nowMs, wereAllPressed }: Circumstances,
): KeyStatus {
  if (signal === undefined) return 'untestable';
  const seen = tally.seen.get(signal);
  if (!seen) return doubt ? 'untestable' : wereAllPressed ? 'dead' : 'untested';
  if (nowMs - (tally.held.get(signal) ?? nowMs) >= thresholds.stuckSeconds * 1000) return 'stuck';
  if (seen.isGhost) return 'ghost';
  if ((seen.shortestGapMs ?? Infinity) <= thresholds.chatterMs) return 'chatter';
  if (seen.retestsLeft) return 'retest';
  return doubt === 'shared' ? 'untestable' : 'ok';
}

/** A fault that was found fails a test, even one that was left unfinished. */
export function verdictOf(statuses: readonly KeyStatus[]): Verdict {
  if (statuses.some(isFault)) return 'fail';
  const isOpen = statuses.includes('untested') || statuses.includes('retest');
  return isOpen || !statuses.includes('ok') ? 'incomplete' : 'pass';
}

/** A row or a column of the matrix. */
export interface Line {
  readonly axis: 'row' | 'col';
  readonly index: number;
}

/** Lines of two or more switches, all dead, unless the lines that cross them explain that. */
export function deadLines(keys: readonly (Position & { readonly status: KeyStatus })[]): Line[] {
  const testable = keys.filter(({ status }) => status !== 'untestable');
  const isSilent = (axis: Line['axis'], index: number): boolean =>
    testable.every((key) => key[axis] !== index || key.status === 'dead');
  return (['row', 'col'] as const).flatMap((axis) => {
    const across = axis === 'row' ? 'col' : 'row';
    const indexes = new Set(testable.flatMap((key) => (key.status === 'dead' ? [key[axis]] : [])));
    return [...indexes]
      .sort((a, b) => a - b)
      .filter((index) => {
        const crossings = new Set(
          testable.filter((key) => key[axis] === index).map((key) => key[across]),
        );
        const isUnexplained = [...crossings].some((crossing) => !isSilent(across, crossing));
        return crossings.size >= 2 && isSilent(axis, index) && isUnexplained;
      })
      .map((index) => ({ axis, index }));
  });
}
