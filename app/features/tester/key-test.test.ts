import fc from 'fast-check';
import { expect, test } from 'vitest';
import { verdictOf } from '../../../protocol/diagnosis/diagnose';
import { type Source, type TestEvent, withEvent } from '../../../protocol/diagnosis/evidence';
import type { Observation } from '../../../protocol/diagnosis/tally';
import { DEFAULT_THRESHOLDS, type Thresholds } from '../../../protocol/diagnosis/thresholds';
import { grid } from '../../keyboard/test-keys';
import type { Board } from './board';
import { stoppedTest, faultsOf, type KeyTest, NO_TEST, withBoard, resultsOf } from './key-test';
import { standardBoard } from './standard-boards';

const SEEDED = { seed: 15, numRuns: 400 };
const CODES = ['KeyA', 'KeyB', 'ShiftLeft', 'Numpad1'];
const SIGNALS = { events: CODES, matrix: ['0,0', '0,1', '1,0', '1,1'] };

function pad(size: number, changes: Partial<Board> = {}): Board {
  const picture = grid(2, 2).slice(0, size);
  const keys = picture.map((key, at) => ({ key, legend: { label: '' }, signal: CODES[at] }));
  return { picture, keys, isWired: true, reportsMatrix: true, ...changes };
}

const BOARDS = [
  ...[4, 2].map((size) => pad(size)),
  pad(4, { reportsMatrix: false }),
  ...[4, 1].map((size) => pad(size, { isWired: false, reportsMatrix: false })),
];

const apply = (test: KeyTest, event: TestEvent, thresholds = DEFAULT_THRESHOLDS): KeyTest => ({
  ...test,
  evidence: withEvent(test.evidence, event, test.board, thresholds),
});
const see = (test: KeyTest, source: Source, ...observations: Observation[]) =>
  apply(test, { kind: 'seen', source, observations });
const verdict = (test: KeyTest) => verdictOf(resultsOf(test).map(({ status }) => status));
const reload = (test: KeyTest): KeyTest => JSON.parse(JSON.stringify(stoppedTest(test)));

function pressAll(test: KeyTest, source: Source, fromMs: number): KeyTest {
  return SIGNALS[source].reduce((sum, signal, at) => {
    const atMs = fromMs + at * 200;
    return see(
      sum,
      source,
      { kind: 'down', signal, atMs },
      { kind: 'up', signal, atMs: atMs + 80 },
    );
  }, test);
}

/** All that can happen to a test, short of Reset. */
const steps = fc.array(
  fc.record({
    what: fc.constantFrom(
      ...(['down', 'down', 'down', 'up', 'up', 'up', 'tap', 'lost', 'wait'] as const),
      ...(['all-pressed', 'matrix-hidden', 'reload', 'board', 'clean round'] as const),
    ),
    source: fc.constantFrom<Source>('matrix', 'events', 'events'),
    which: fc.nat(19),
    isLate: fc.boolean(),
    afterMs: fc.constantFrom(0, 1, 15, 40, 300, 7000),
    thresholds: fc.constantFrom<Thresholds>(DEFAULT_THRESHOLDS, {
      chatterMs: 1,
      retestMs: 1,
      stuckSeconds: 60,
    }),
  }),
  { maxLength: 40, size: 'max' },
);
type Step = (typeof steps extends fc.Arbitrary<infer List> ? List : never)[number];

function after(test: KeyTest, step: Step, atMs: number): KeyTest {
  const { what: kind, which, isLate, thresholds } = step;
  const source = test.board.reportsMatrix ? step.source : 'events';
  if (kind === 'reload') return reload(test);
  if (kind === 'board') return withBoard(test, BOARDS[which % BOARDS.length]);
  if (kind === 'clean round') return pressAll(test, source, atMs - 1000);
  if (kind === 'all-pressed' || kind === 'matrix-hidden') return apply(test, { kind });
  const signal = SIGNALS[source][which % 4]!;
  const observations = kind === 'wait' ? [] : [{ kind, signal, atMs, isLate }];
  return apply(test, { kind: 'seen', source, observations, untilMs: atMs }, thresholds);
}

test('no later event takes a fault away, or turns it into a pass', () => {
  const met = new Set<string>();
  fc.assert(
    fc.property(fc.constantFrom(...BOARDS), steps, (board, list) => {
      let [test, atMs] = [withBoard(NO_TEST, board), 0];
      for (const step of list) {
        const faulty = faultsOf(test).map(({ signal }) => signal);
        atMs += step.what === 'clean round' ? 2000 : step.afterMs;
        test = after(test, step, atMs);
        const faults = faultsOf(test);
        expect(faults.map(({ signal }) => signal)).toEqual(expect.arrayContaining(faulty));
        if (faulty.length > 0) expect(verdict(test)).toBe('fail');
        for (const name of [verdict(test), ...faults.map(({ status }) => status)]) met.add(name);
      }
    }),
    SEEDED,
  );
  // The runs would prove nothing if they met no fault, or could never pass.
  expect([...met]).toEqual(expect.arrayContaining(['pass', 'dead', 'stuck', 'chatter']));
});

test('a sound keyboard passes, however often it was interrupted with a key down', () => {
  const interruptions = fc.array(fc.tuple(fc.nat(3), fc.boolean()), { maxLength: 8 });
  fc.assert(
    fc.property(fc.constantFrom<Source>('matrix', 'events'), interruptions, (source, list) => {
      let test = pressAll(
        withBoard(NO_TEST, pad(4, { reportsMatrix: source === 'matrix' })),
        source,
        0,
      );
      for (const [at, [which, isReload]] of list.entries()) {
        test = see(test, source, {
          kind: 'down',
          signal: SIGNALS[source][which]!,
          atMs: 9000 * (at + 1),
        });
        test = isReload ? reload(test) : see(test, source, { kind: 'lost' });
        expect(verdict(test)).toBe('incomplete');
      }
      expect(verdict(pressAll(test, source, 100_000))).toBe('pass');
    }),
    { ...SEEDED, numRuns: 50 },
  );
});

test('a smaller picture shows the faulty keys that it lacks, but not a knob', () => {
  const chatter = (signal: string) =>
    (['down', 'up', 'down', 'up'] as const).map((kind) => ({ kind, signal, atMs: 0 }));
  const full = withBoard(NO_TEST, standardBoard('ANSI', 'full'));
  const tested = see(full, 'events', ...chatter('F5'), ...chatter('AudioVolumeUp'));
  expect(faultsOf(withBoard(tested, standardBoard('ANSI', '60')))).toMatchObject([
    { legend: { label: 'F5' }, status: 'chatter', key: { row: 5, col: 0 } },
  ]);
});

test("once the matrix shows keys, another keyboard's key events count for nothing", () => {
  const held = { kind: 'down', signal: 'KeyA', atMs: 0 } as const;
  const before = see(withBoard(NO_TEST, pad(4)), 'events', held);
  const tested = see(pressAll(before, 'matrix', 0), 'events', held, { ...held, atMs: 9000 });
  expect(verdict(tested)).toBe('pass');
});

test('what is stored says neither when nor in which order keys were pressed', () => {
  const typed = (codes: string[], fromMs: number) =>
    codes.reduce((sum, signal, at) => {
      const atMs = fromMs + at * 300;
      return see(sum, 'events', { kind: 'down', signal, atMs }, { kind: 'up', signal, atMs });
    }, NO_TEST);
  expect(JSON.stringify(stoppedTest(typed(CODES, 0)))).toBe(
    JSON.stringify(stoppedTest(typed(CODES.toReversed(), 777))),
  );
});
