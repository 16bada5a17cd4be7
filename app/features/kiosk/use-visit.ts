import { useCallback, useEffect, useMemo, useRef, useState } from 'react';
import type { KeyboardState } from '../../../protocol/contract/state';
import { isFault } from '../../../protocol/diagnosis/diagnose';
import type { KioskSettings } from '../../../protocol/features/kiosk/settings';
import type { Problem } from '../../../protocol/problem';
import { useConnection } from '../../connection/store';
import { useLatest } from '../../ui/use-latest';
import { type RunningTest, useKeyTest, useOwnBoard } from '../tester/use-key-test';
import { saveTest } from './outbox';
import { reportOf } from './report';
import { changeVisit, show, useKiosk } from './store';
import { afterKeyEvent, type StationKeyboards, idsOf, type Visit } from './turns';
import { useIdle } from './use-idle';

interface RunningVisit {
  readonly test: RunningTest;
  /** The hub's state of the visitor's keyboard, if it has VIA firmware. */
  readonly live?: KeyboardState;
  /** Why the matrix of a keyboard that is ready is not being read. */
  readonly stopped?: Problem;
  retry(): void;
  /** Stores the test and shows its report. */
  finish(): void;
  /** Stores the test, if there is one, and frees the screen. */
  leave(): void;
}

/** Until its lock is read, it is not known whether a keyboard will report its matrix. */
export const isLockUnread = (keyboard?: KeyboardState): boolean =>
  keyboard?.status === 'ready' &&
  !!keyboard.capabilities.lock &&
  !keyboard.lock &&
  !keyboard.isLoaded;

/** Runs a visitor's test, and sees to it that it leaves a record however it ends. */
export function useVisit(
  visit: Visit,
  settings: KioskSettings,
  devices?: StationKeyboards,
): RunningVisit {
  const { uuid, guest } = visit;
  const live = useConnection(({ hub }) => guest && hub?.keyboards[guest.id]);
  const ready = live?.status === 'ready' ? live : undefined;
  const own = useOwnBoard(ready && !isLockUnread(ready) ? ready : undefined);
  // A kiosk never unlocks a keyboard, so one that has a lock is tested by key events.
  const hasLock = (ready?.lock?.keys.length ?? 0) > 0;
  const board = useMemo(
    () => (own && hasLock ? { ...own, reportsMatrix: false } : own),
    [own, hasLock],
  );
  const [ended, setEnded] = useState<{ problem: Problem; on?: KeyboardState }>();
  const stopped = ready && ended?.on === ready ? ended.problem : undefined;

  const notePress = useIdle(settings.idleSeconds, () => end(false));
  const setSilent = useCallback(
    (isSilent: boolean) => changeVisit(uuid, (now) => ({ ...now, isSilent })),
    [uuid],
  );
  const test = useKeyTest({
    stored: visit.test,
    update: useCallback(
      (change) =>
        changeVisit(uuid, (now) => {
          const next = change(now.test);
          return next === now.test ? now : { ...now, test: next };
        }),
      [uuid],
    ),
    board,
    polledId: visit.test.board.reportsMatrix && !stopped ? ready?.id : undefined,
    thresholds: settings.thresholds,
    isForTest: () => true,
    onMatrixEnded(problem) {
      setEnded({ problem, on: ready });
      if (problem.code === 'not-answering') setSilent(true);
    },
    onPress(signal, source) {
      if (source === 'matrix') notePress(signal);
      else changeVisit(uuid, (now) => afterKeyEvent(now, devices?.plugged ?? []));
    },
  });

  // An unplugged keyboard has no status, so the report keeps whether it was answering before.
  const status = live?.status;
  useEffect(() => {
    if (status === 'ready' || status === 'not-answering') setSilent(status !== 'ready');
  }, [status, setSilent]);

  const lastIntervalMs = useRef<number>();
  useEffect(() => void (lastIntervalMs.current = test.intervalMs ?? lastIntervalMs.current));

  /** Reads the store directly, since it may be newer than the last render. */
  function report(): ReturnType<typeof reportOf> {
    const { screen } = useKiosk.getState();
    const isCurrent = screen.kind === 'testing' && screen.uuid === uuid;
    return isCurrent ? reportOf(screen, lastIntervalMs.current) : undefined;
  }

  function end(isShown: boolean): void {
    const { screen } = useKiosk.getState();
    if (screen.kind !== 'testing' || screen.uuid !== uuid) return;
    const final = report();
    if (final) void saveTest(final);
    show(final && isShown ? { kind: 'outcome', guest, report: final } : { kind: 'idle' });
  }

  // A draft is saved whenever the number of faults changes, so that closing the browser loses no
  // finding. Saving at every key would record the order in which keys were pressed.
  const latestReport = useLatest(report);
  const faults = test.results.filter((result) => isFault(result.status)).length;
  const hasBegun = faults > 0 || test.results.some((result) => result.status === 'ok');
  useEffect(() => {
    const draft = hasBegun && latestReport.current();
    if (draft) void saveTest({ ...draft, cutShort: 'unfinished' });
  }, [hasBegun, faults, latestReport]);

  const isGone = guest && devices && !idsOf(devices.plugged).includes(guest.id);
  useEffect(() => void (isGone && end(false)));

  return {
    test,
    live,
    stopped,
    retry: () => setEnded(undefined),
    finish: () => end(true),
    leave: () => end(false),
  };
}
