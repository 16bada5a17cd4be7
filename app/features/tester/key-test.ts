import { isFault, type KeyStatus } from '../../../protocol/diagnosis/diagnose';
import {
  type Evidence,
  interrupted,
  NO_EVIDENCE,
  signalOf,
  sourceOf,
  statusOf,
} from '../../../protocol/diagnosis/evidence';
import type { Board, BoardKey } from './board';
import { withExtraKeys } from './standard-boards';

/** The test of one keyboard, as plain JSON. It needs no connection, so it outlives an unplug. */
export interface KeyTest {
  readonly board: Board;
  readonly evidence: Evidence;
}

export interface KeyResult extends BoardKey {
  readonly status: KeyStatus;
  readonly isHeld: boolean;
}

export const NO_TEST: KeyTest = {
  board: { picture: [], keys: [], isWired: false, reportsMatrix: false },
  evidence: NO_EVIDENCE,
};

/**
 * Adds any faulty keys that a standard picture lacks, so that choosing a smaller size hides no
 * fault.
 */
export function shownBoard({ board, evidence }: KeyTest): Board {
  if (board.isWired) return board;
  const faulty = Object.entries(evidence.events.keys).filter(([, { faults }]) => faults);
  return withExtraKeys(board, faulty.map(([code]) => code).sort());
}

export function resultsOf(test: KeyTest): KeyResult[] {
  const [board, { evidence }] = [shownBoard(test), test];
  const source = sourceOf(evidence, board);
  return board.keys.map((key) => ({
    ...key,
    status: statusOf(key, evidence, board),
    isHeld: (signalOf(key, source) ?? '') in evidence[source].held,
  }));
}

export const faultsOf = (test: KeyTest): KeyResult[] =>
  resultsOf(test).filter(({ status }) => isFault(status));

/** Moves a test to another picture, unless a fault could be left behind on the old one. */
export function withBoard(test: KeyTest, board: Board = test.board): KeyTest {
  if (board === test.board) return test;
  const keepsAllFaults = !board.isWired && sourceOf(test.evidence, test.board) === 'events';
  const isChosen = test.board.keys.length > 0;
  return keepsAllFaults || !isChosen || faultsOf(test).length === 0 ? { ...test, board } : test;
}

/**
 * The test as it stands once the keys are no longer watched. Keys that were down count as
 * interrupted.
 */
export const stoppedTest = (test: KeyTest): KeyTest => ({
  ...test,
  evidence: interrupted(test.evidence),
});
