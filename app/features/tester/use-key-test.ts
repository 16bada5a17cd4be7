import { useEffect, useMemo, useState } from 'react';
import type { ReadyKeyboard } from '../../../protocol/contract/state';
import { visibleKeys } from '../../../protocol/definitions/layout';
import {
  type Source,
  sourceOf,
  type TestEvent,
  withEvent,
} from '../../../protocol/diagnosis/evidence';
import { deadlines, type Observation, type Tally } from '../../../protocol/diagnosis/tally';
import type { Thresholds } from '../../../protocol/diagnosis/thresholds';
import { listOf } from '../../../protocol/features/layers/paths';
import type { Problem } from '../../../protocol/problem';
import { useConnection } from '../../connection/store';
import { useHost } from '../../keycodes/host-layout';
import { useLatest } from '../../ui/use-latest';
import { watchMatrix } from '../matrix/watch-matrix';
import { type Board, ownBoard } from './board';
import { watchKeyEvents } from './key-events';
import {
  stoppedTest,
  type KeyResult,
  type KeyTest,
  withBoard,
  resultsOf,
  shownBoard,
} from './key-test';

/** How long after a key event the matrix may stay empty, before it counts as hidden. */
const HIDDEN_AFTER_MS = 500;

export interface KeyTestOptions {
  readonly stored: KeyTest;
  /** Changes the stored test. A new function means that another test is being run. */
  readonly update: (change: (test: KeyTest) => KeyTest) => void;
  /** Without a board, the test keeps its last picture. */
  readonly board?: Board;
  /** Each reset takes a new lease, which reports the keys that are still down. */
  readonly resets?: number;
  /** The keyboard whose matrix is read. */
  readonly polledId?: string;
  readonly thresholds: Thresholds;
  readonly isForTest: (event: KeyboardEvent) => boolean;
  readonly onMatrixEnded: (problem: Problem) => void;
  readonly onPress?: (signal: string, source: Source) => void;
}

export interface RunningTest extends KeyTest {
  readonly source: Source;
  readonly tally: Tally;
  readonly results: readonly KeyResult[];
  /** Set while the matrix is being read. */
  readonly intervalMs?: number;
  /** Key events arrive, and the matrix has never shown a key. */
  readonly isMatrixHidden: boolean;
  /** Records that the user has pressed every key, so those that have not answered count as dead. */
  sayAllPressed(): void;
}

export function useOwnBoard(keyboard?: ReadyKeyboard): Board | undefined {
  const host = useHost()?.legends;
  return useMemo(() => {
    if (!keyboard) return undefined;
    const { definition, layoutOptions } = keyboard;
    const choices = listOf(layoutOptions);
    return ownBoard(keyboard, visibleKeys(definition.definition.layouts, choices), host);
  }, [keyboard, host]);
}

/** Feeds a test with key events and the switch matrix. What they mean is up to `withEvent`. */
export function useKeyTest(options: KeyTestOptions): RunningTest {
  const { stored, update, board, resets, polledId, thresholds } = options;
  const test = withBoard(stored, board);
  const { evidence } = test;
  const client = useConnection((state) => state.client);
  const [intervalMs, setIntervalMs] = useState<number>();

  const take = (event: TestEvent): void =>
    update((now) => {
      const next = withEvent(now.evidence, event, now.board, thresholds);
      return next === now.evidence ? now : { ...now, evidence: next };
    });
  const see = (source: Source, observations: readonly Observation[], untilMs?: number): void => {
    take({ kind: 'seen', source, observations, untilMs });
    for (const each of observations) {
      if ((each.kind === 'down' || each.kind === 'tap') && !each.isLate) {
        options.onPress?.(each.signal, source);
      }
    }
  };
  const latest = useLatest({ ...options, take, see });

  useEffect(() => update((now) => withBoard(now, board)), [update, board, resets]);
  useEffect(() => () => update(stoppedTest), [update]);

  useEffect(
    () =>
      watchKeyEvents(
        (observations) => latest.current.see('events', observations),
        (event) => latest.current.isForTest(event),
      ),
    [latest],
  );

  useEffect(() => {
    if (!client || polledId === undefined) return;
    const stop = watchMatrix(client, polledId, {
      changed(observations, measuredMs, atMs) {
        latest.current.see('matrix', observations, atMs);
        setIntervalMs(Math.round(measuredMs));
      },
      ended: (problem) => latest.current.onMatrixEnded(problem),
    });
    return () => {
      stop();
      setIntervalMs(undefined);
      update((now) => (now.evidence.source === 'matrix' ? stoppedTest(now) : now));
    };
  }, [client, polledId, update, resets, latest]);

  // No key event says that a key is still down, so the page's clock has to.
  const dueMs = Math.min(...deadlines(evidence.events, thresholds).map(([, atMs]) => atMs));
  useEffect(() => {
    if (dueMs === Infinity) return;
    const timer = setTimeout(
      () => latest.current.see('events', [], dueMs),
      dueMs - performance.now(),
    );
    return () => clearTimeout(timer);
  }, [dueMs, latest]);

  const mayBeHidden = !evidence.source && intervalMs !== undefined && evidence.events.mostHeld > 0;
  useEffect(() => {
    if (!mayBeHidden) return;
    const timer = setTimeout(() => latest.current.take({ kind: 'matrix-hidden' }), HIDDEN_AFTER_MS);
    return () => clearTimeout(timer);
  }, [mayBeHidden, latest]);

  const source = sourceOf(evidence, test.board);
  return {
    board: shownBoard(test),
    evidence,
    source,
    tally: evidence[source],
    results: resultsOf(test),
    intervalMs,
    isMatrixHidden: test.board.reportsMatrix && source === 'events',
    sayAllPressed: () => take({ kind: 'all-pressed' }),
  };
}
