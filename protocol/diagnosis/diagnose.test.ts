import { expect, test } from 'vitest';
import { deadLines, type KeyStatus, verdictOf } from './diagnose';
import { NO_EVIDENCE, statusOf, type TestedKey, type TestEvent, withEvent } from './evidence';
import { DEFAULT_THRESHOLDS } from './thresholds';

// a b
// c d
const keys = [...'abcd'].map((signal, at) => ({ signal, key: { row: at >> 1, col: at & 1 } }));
const board = { keys, isWired: true, reportsMatrix: false };
const KINDS = { '+': 'down', '~': 'down', '-': 'up', '!': 'tap' } as const;

/** `+a@0` is a press, `-a@80` a release, `~a@0` a key found down, `!a@0` a tap, `@90` a wait. */
function eventOf(word: string): TestEvent {
  if (word === 'all') return { kind: 'all-pressed' };
  const seen = { kind: 'seen', source: 'events' } as const;
  if (word === 'lost') return { ...seen, observations: [{ kind: 'lost' }] };
  const atMs = Number(word.split('@')[1]);
  if (word[0] === '@') return { ...seen, observations: [], untilMs: atMs };
  const kind = KINDS[word[0] as '+'];
  return { ...seen, observations: [{ kind, signal: word[1]!, atMs, isLate: word[0] === '~' }] };
}

function play(trace: string, thresholds = DEFAULT_THRESHOLDS) {
  const evidence = trace
    .split(' ')
    .reduce((sum, word) => withEvent(sum, eventOf(word), board, thresholds), NO_EVIDENCE);
  const status = (key: Omit<TestedKey, 'key'>) =>
    statusOf({ key: keys[0]!.key, ...key }, evidence, board);
  const having = (wanted: KeyStatus) =>
    [...'abcd'].filter((signal) => status({ signal }) === wanted).join('');
  return { tally: evidence.events, status, having, a: status({ signal: 'a' }) };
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
  expect(play('+a@0 -a@100 +a@108 -a@200', thresholds).a).toBe('retest');
  expect(play('+a@0 -a@100 +a@115 -a@200', thresholds).a).toBe('ok');
  expect(play('+a@0 @1000', thresholds).a).toBe('stuck');
});

test('three clean presses clear a retest, but never chatter', () => {
  const two = '+a@300 -a@350 +a@500 -a@550';
  expect(play(`+a@0 -a@100 +a@130 -a@200 ${two}`).a).toBe('retest');
  expect(play(`+a@0 -a@100 +a@130 -a@200 ${two} +a@700 -a@750`).a).toBe('ok');
  expect(play(`+a@0 -a@100 +a@110 -a@200 ${two} +a@700 -a@750`).a).toBe('chatter');
});

test.each([
  ['held for 5 s', '+a@0 @5000', 'stuck'],
  ['repeating', '+a@0 ~a@4000 ~a@5030', 'stuck'],
  ['held for less', '+a@1 @5000', 'held'],
  ['let go just in time', '+a@1 -a@5000', 'ok'],
  ['let go at last', '+a@0 -a@7000', 'stuck'],
  ['stuck, and works later', '+a@0 -a@7000 +a@8000 -a@8100', 'stuck'],
  ['stuck when the focus went', '+a@0 @5000 lost', 'stuck'],
  ['down when the focus went', '+a@0 lost @9000', 'interrupted'],
  ['working, and then down when the focus went', '+a@0 -a@80 +a@900 lost', 'interrupted'],
  ['up when the focus went', '+a@0 -a@80 lost', 'ok'],
  ['let go after the focus went', '+a@0 lost -a@80', 'interrupted'],
  ['found down again, and let go', '+a@0 lost ~a@9000 -a@9100', 'interrupted'],
  ['found down again, and stays so', '+a@0 lost ~a@9000 @14000', 'stuck'],
  ['pressed again after the focus went', '+a@0 lost +a@9000 -a@9100', 'ok'],
  ['down when the focus went, with all said to be pressed', '+a@0 lost all', 'interrupted'],
  ['found down at the start', '~a@0 -a@80', 'ok'],
  ['reported by halves', '!a@0 !a@10 @9000', 'ok'],
  ['only seen to come up', '-a@0', 'untested'],
  ['not pressed', '+b@0', 'untested'],
  ['dead, and answers later', 'all +a@0 -a@80', 'dead'],
])('a key that is %s', (_, trace, status) => {
  expect(play(trace).a).toBe(status);
});

test('a key that may send nothing is never dead', () => {
  const { status } = play('+a@0 -a@80');
  expect(status({})).toBe('untestable');
  expect(status({ signal: 'a', doubt: 'optional' })).toBe('ok');
  expect(status({ signal: 'a', doubt: 'shared' })).toBe('untestable');
  const doubted = { ...board, keys: [keys[0]!, { ...keys[1]!, doubt: 'optional' as const }] };
  const evidence = withEvent(NO_EVIDENCE, eventOf('all'), doubted, DEFAULT_THRESHOLDS);
  expect(doubted.keys.map((key) => statusOf(key, evidence, doubted))).toEqual([
    'dead',
    'untestable',
  ]);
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
  [['ok', 'held'], 'incomplete'],
  [['ok', 'interrupted'], 'incomplete'],
  [['untestable'], 'incomplete'],
  [['untested', 'chatter'], 'fail'],
])('%j is %s', (statuses, verdict) => expect(verdictOf(statuses)).toBe(verdict));
