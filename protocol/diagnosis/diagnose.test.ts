import { expect, test } from 'vitest';
import { deadLines, type KeyStatus, statusOf, type TestedKey, verdictOf } from './diagnose';
import { EMPTY_TALLY, type Observation, observe } from './tally';
import { DEFAULT_THRESHOLDS } from './thresholds';

// a b
// c d
const wiring = new Map([...'abcd'].map((name, at) => [name, { row: at >> 1, col: at & 1 }]));

/** A trace such as `+a@0 -a@80 lost`. */
function play(
  trace: string,
  { nowMs = 1000, thresholds = DEFAULT_THRESHOLDS, wereAllPressed = false } = {},
) {
  const observations = trace.split(' ').map((word): Observation => {
    if (word === 'lost') return { kind: 'lost' };
    return { kind: word[0] === '+' ? 'down' : 'up', signal: word[1]!, atMs: Number(word.slice(3)) };
  });
  const tally = observations.reduce(
    (sum, each) => observe(sum, each, { thresholds, wiring }),
    EMPTY_TALLY,
  );
  const status = (key: TestedKey) => statusOf(key, tally, { thresholds, nowMs, wereAllPressed });
  const having = (wanted: KeyStatus) =>
    [...'abcd'].filter((signal) => status({ signal }) === wanted).join('');
  return { tally, status, having, a: status({ signal: 'a' }) };
}

test.each([
  [1, 'chatter'],
  [20, 'chatter'],
  [21, 'retest'],
  [50, 'retest'],
  [51, 'ok'],
])('a second press %i ms after the release is %s', (gapMs, status) => {
  expect(play(`+a@0 -a@100 +a@${100 + gapMs} -a@300`).a).toBe(status);
});

test('the thresholds can be changed', () => {
  const thresholds = { chatterMs: 5, retestMs: 10, stuckSeconds: 1 };
  expect(play('+a@0 -a@100 +a@108 -a@200', { thresholds }).a).toBe('retest');
  expect(play('+a@0 -a@100 +a@115 -a@200', { thresholds }).a).toBe('ok');
  expect(play('+a@0', { thresholds }).a).toBe('stuck');
});

test('three clean presses clear a retest, but never chatter', () => {
  const two = '+a@300 -a@350 +a@500 -a@550';
  expect(play(`+a@0 -a@100 +a@130 -a@200 ${two}`).a).toBe('retest');
  expect(play(`+a@0 -a@100 +a@130 -a@200 ${two} +a@700`).a).toBe('ok');
  expect(play(`+a@0 -a@100 +a@110 -a@200 ${two} +a@700`).a).toBe('chatter');
});

test.each([
  ['held for 5 s', '+a@0', 'stuck'],
  ['repeating', '+a@0 +a@4000 +a@4030', 'stuck'],
  ['held for less', '+a@1', 'ok'],
  ['let go at last', '+a@0 -a@5000', 'ok'],
  ['down when the focus went', '+a@0 lost', 'ok'],
  ['sending only releases', '-a@0 -a@10', 'ok'],
  ['not pressed', '+b@0', 'untested'],
])('a key that is %s', (_, trace, status) => {
  expect(play(trace, { nowMs: 5000 }).a).toBe(status);
});

test('a key that may send nothing is never dead', () => {
  const { status, having } = play('+a@0', { wereAllPressed: true });
  expect(having('dead')).toBe('bcd');
  expect(status({})).toBe('untestable');
  expect(status({ signal: 'b', doubt: 'optional' })).toBe('untestable');
  expect(status({ signal: 'a', doubt: 'optional' })).toBe('ok');
  expect(status({ signal: 'a', doubt: 'shared' })).toBe('untestable');
});

test('counts the most keys held at once', () => {
  expect(play('+a@0 +b@9 +c@20 -a@30 -b@40 +d@50').tally.mostHeld).toBe(3);
});

test.each([
  ['comes with the third key and goes with the first', '+c@200 +d@200 -a@300 -d@300', 'd'],
  ['comes and goes with one key', '+c@200 +d@200 -c@300 -d@300', 'cd'],
  ['is pressed by itself', '+c@200 +d@210 -c@300 -d@300', ''],
  ['lands with another by chance', '+c@200 +d@200 -c@300 -d@320', ''],
])('a fourth corner that %s', (_, trace, ghosts) => {
  expect(play(`+a@0 +b@100 ${trace}`).having('ghost')).toBe(ghosts);
});

test.each([
  ['ooo xxx ooo', 'row 1'],
  ['oxo oxo oxo', 'col 1'],
  ['oxo xxx oxo', 'row 1,col 1'],
  ['ooo x-x ooo', 'row 1'],
  ['ooo xxo ooo', ''],
  ['ooo --x ooo', ''],
  ['xxx xxx oo-', 'row 0,row 1'],
  ['xxx xxx xxx', ''],
])('the dead lines of %s', (rows, lines) => {
  const statuses: Record<string, KeyStatus> = { o: 'ok', x: 'dead', '-': 'untestable' };
  const keys = rows
    .split(' ')
    .flatMap((marks, row) =>
      [...marks].map((mark, col) => ({ row, col, status: statuses[mark]! })),
    );
  expect(
    deadLines(keys)
      .map(({ axis, index }) => `${axis} ${index}`)
      .join(),
  ).toBe(lines);
});

test.each<[KeyStatus[], string]>([
  [['ok', 'untestable'], 'pass'],
  [['ok', 'untested'], 'incomplete'],
  [['ok', 'retest'], 'incomplete'],
  [['untestable'], 'incomplete'],
  [['untested', 'chatter'], 'fail'],
])('%j is %s', (statuses, verdict) => expect(verdictOf(statuses)).toBe(verdict));
