import type { Position } from './ghosts';
import { type Fault, FAULTS } from './tally';

/** These keys have yet to show that they work. An `interrupted` one was not seen to come up. */
const OPEN = ['retest', 'interrupted', 'untested', 'held'] as const;
export const KEY_STATUSES = [...FAULTS, ...OPEN, 'untestable', 'ok'] as const;
export type KeyStatus = (typeof KEY_STATUSES)[number];
export type Verdict = 'pass' | 'fail' | 'incomplete';

export const isFault = (status: KeyStatus): status is Fault =>
  FAULTS.some((fault) => fault === status);

/** A fault that was found fails a test, even one that was left unfinished. */
export function verdictOf(statuses: readonly KeyStatus[]): Verdict {
  if (statuses.some(isFault)) return 'fail';
  const isOpen = OPEN.some((status) => statuses.includes(status));
  return isOpen || !statuses.includes('ok') ? 'incomplete' : 'pass';
}

/** A row or a column of the matrix. */
export interface Line {
  readonly axis: 'row' | 'col';
  readonly index: number;
}

/**
 * Finds the rows and columns of two or more switches that are all dead. One is left out when dead
 * lines that cross it explain its keys.
 */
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
