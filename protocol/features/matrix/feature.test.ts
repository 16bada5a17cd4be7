import { expect, test } from 'vitest';
import {
  attachClient,
  connect,
  elapse,
  promisePair,
  type RigOptions,
  settle,
  useFakeClock,
} from '../../../tests/support/hub';
import { testBoard } from '../../virtual/test-board';
import type { MatrixChange } from './lease';

async function watch(options?: RigOptions) {
  useFakeClock();
  const rig = await connect({ layers: 1, ...options });
  const changes: MatrixChange[] = [];
  const ends: string[] = [];
  rig.client.on('matrix.changed', (change) => changes.push(change));
  rig.client.on('matrix.ended', ({ problem }) => ends.push(problem.code));
  await settle(rig.client.call('matrix.watch', { keyboard: rig.id, lease: 1 }));
  async function reportsIn(ms: number) {
    rig.keyboard.clearRequests();
    await elapse(ms);
    return rig.keyboard.requests.length;
  }
  await elapse(50);
  return { ...rig, changes, ends, reportsIn };
}

test.each([
  [9, 5, 15],
  [9, 9, 16],
  [10, 28, 7],
  [11, 14, 16],
  [12, 1, 1],
  [12, 15, 9],
  [12, 10, 24],
  [12, 8, 33],
  [12, 64, 64],
])('protocol %i reports the corners of %i x %i', async (protocol, rows, cols) => {
  const { keyboard, changes } = await watch({ protocol, definition: testBoard(rows, cols) });
  const corners = new Set(['0,0', `0,${cols - 1}`, `${rows - 1},0`, `${rows - 1},${cols - 1}`]);
  for (const row of [0, rows - 1]) for (const col of [0, cols - 1]) keyboard.press(row, col);
  await elapse(50);
  keyboard.release(0, 0);
  await elapse(50);
  expect(changes.flatMap(({ down }) => down).sort()).toEqual([...corners].sort());
  expect(changes.at(-1)).toMatchObject({ down: [], up: ['0,0'] });
});

test.each([
  [8, 2, 3, 'matrix-none'],
  [9, 10, 16, 'matrix-too-large'],
  [11, 15, 16, 'matrix-too-large'],
])('protocol %i cannot report %i x %i', async (protocol, rows, cols, code) => {
  await expect(watch({ protocol, definition: testBoard(rows, cols) })).rejects.toMatchObject({
    code,
  });
});

test.each([
  [0, 4],
  [10, 10],
])('a keyboard that answers in %i ms is polled every %i ms', async (replyMs, intervalMs) => {
  const { reportsIn, changes } = await watch({ replyMs });
  expect(await reportsIn(400)).toBe(400 / intervalMs);
  expect(changes).toMatchObject([{ intervalMs, down: [], up: [] }]);
});

test('a closed switch is confirmed for as long as the keyboard answers', async () => {
  const { keyboard, changes } = await watch();
  keyboard.press(0, 0);
  await elapse(1100);
  expect(changes.slice(2)).toMatchObject(new Array(5).fill({ down: [], up: [] }));
  keyboard.faults.asleep = true;
  await elapse(3000);
  expect(changes).toHaveLength(7);
});

test('presses reach the holder alone, and never the state', async () => {
  const { hub, keyboard, changes } = await watch();
  const [near, far] = promisePair();
  const overheard: string[] = [];
  await attachClient(hub, [near, far]);
  near.listen({ message: (text) => overheard.push(text), closed: () => undefined });
  const { seq } = hub.state;
  keyboard.press(1, 2);
  await elapse(10);
  expect(changes.at(-1)?.down).toEqual(['1,2']);
  expect(overheard).toEqual([]);
  expect(hub.state.seq).toBe(seq);
});

test('an edit gets through while the matrix is polled', async () => {
  const { client, id, keyboard, reportsIn } = await watch({ replyMs: 10 });
  await settle(client.call('keymap.set', { keyboard: id, layer: 0, row: 0, col: 1, keycode: 4 }));
  expect(keyboard.keycodeAt(0, 0, 1)).toBe(4);
  expect(await reportsIn(100)).toBeGreaterThan(0);
});

test('only the holder ends its lease', async () => {
  const { hub, client, reportsIn } = await watch();
  await (await attachClient(hub)).call('matrix.release', { lease: 1 });
  expect(await reportsIn(40)).toBe(10);
  await client.call('matrix.release', { lease: 1 });
  expect(await reportsIn(40)).toBe(0);
});

test('a second client takes over, and polling ends when it goes', async () => {
  const { hub, id, ends, reportsIn } = await watch();
  const other = await attachClient(hub);
  await other.call('matrix.watch', { keyboard: id, lease: 1 });
  expect(await reportsIn(40)).toBe(10);
  expect(ends).toEqual(['matrix-taken']);
  other.close();
  await other.closed;
  expect(await reportsIn(40)).toBe(0);
});

test('the holder learns why polling stopped', async () => {
  const { unplug, ends } = await watch();
  await settle(unplug());
  await elapse(10);
  expect(ends).toEqual(['unplugged']);
});
