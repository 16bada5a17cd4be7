import { beforeEach, expect, test } from 'vitest';
import type { Catalog } from '../../protocol/definitions/types';
import { MemoryStore } from '../../protocol/hub/memory-store';
import { connect, elapse, fixture, plugIn, settle, useFakeClock } from '../support/hub';
import { type Rig, untilLoaded, virtualKeyboard } from '../support/hub';

beforeEach(useFakeClock);

const remap = { layer: 0, row: 0, col: 0, keycode: 4 };
const status = ({ client, id }: Rig) => client.state.keyboards[id]?.status;

/** Fails each read, and so each connection, while `failures` lasts. */
class FailingStore extends MemoryStore {
  readonly failedAtMs: number[] = [];
  failures = Infinity;

  override async get(collection: string, key: string) {
    if (this.failures-- <= 0) return super.get(collection, key);
    this.failedAtMs.push(Date.now());
    throw new Error('disk trouble');
  }
}

test('a sleeping keyboard holds up no other, and connects on waking', async () => {
  const keyboard = virtualKeyboard();
  keyboard.faults.asleep = true;
  const rig = await plugIn({ keyboard });
  const other = virtualKeyboard();
  rig.adapter.plug(other);
  // The clock stands still here, so nothing can have waited for the sleeper.
  const { id } = await untilLoaded(rig.client, `${rig.id}-2`);
  await rig.client.call('keymap.set', { keyboard: id, ...remap });
  expect(other.keycodeAt(0, 0, 0)).toBe(4);
  await elapse(600_000);
  expect(status(rig)).toBe('not-answering');
  keyboard.faults.asleep = false;
  await elapse(5000);
  expect(rig.state().isLoaded).toBe(true);
  expect(rig.errors()).toEqual(['not-answering']);
});

test('a remap on a keyboard that fell asleep fails, and is not applied on waking', async () => {
  const { client, keyboard, id, state } = await connect();
  keyboard.faults.asleep = true;
  const call = settle(client.call('keymap.set', { keyboard: id, ...remap }));
  await expect(call).rejects.toMatchObject({ code: 'not-answering' });
  keyboard.faults.asleep = false;
  await elapse(5000);
  expect([state().keymap?.[0]?.[0], keyboard.keycodeAt(0, 0, 0)]).toEqual([0, 0]);
});

test.each([
  ['no-permission', 'no-permission'],
  ['device-busy', 'busy'],
] as const)('%s is shown, and the keyboard connects once it is over', async (code, shown) => {
  const keyboard = virtualKeyboard();
  keyboard.faults.openProblem = code;
  const rig = await plugIn({ keyboard });
  await elapse(600_000);
  expect(status(rig)).toBe(shown);
  keyboard.faults.clear();
  await elapse(2000);
  expect(status(rig)).toBe('ready');
  expect(rig.errors()).toEqual([code]);
});

test('a failure is retried 8 times, from 100 ms and doubling, then only on request', async () => {
  const store = new FailingStore();
  const rig = await plugIn({ store });
  await elapse(600_000);
  const gapsMs = store.failedAtMs.slice(1).map((atMs, n) => atMs - store.failedAtMs[n]!);
  expect(gapsMs).toEqual([100, 200, 400, 800, 1600, 3200, 6400, 12_800]);
  expect(status(rig)).toBe('failed');
  expect(rig.errors()).toEqual(['loading-failed', 'retries-failed']);
  store.failures = 0;
  await rig.client.call('keyboards.reconnect', { keyboard: rig.id });
  expect((await settle(rig.loaded())).isLoaded).toBe(true);
});

test('a long wait for permission does not use up the retries', async () => {
  const keyboard = virtualKeyboard();
  keyboard.faults.openProblem = 'no-permission';
  const store = Object.assign(new FailingStore(), { failures: 1 });
  const rig = await plugIn({ keyboard, store });
  await elapse(60_000);
  keyboard.faults.clear();
  await elapse(5000);
  expect(status(rig)).toBe('ready');
});

test('a catalog that was out of reach is asked again', async () => {
  let isDown = true;
  const catalog: Catalog = {
    find: async () => (isDown ? Promise.reject(new Error('down')) : fixture().definition),
  };
  const rig = await plugIn({ bare: true, catalog });
  await elapse(1000);
  expect(status(rig)).toBe('needs-definition');
  isDown = false;
  await elapse(1000);
  expect(status(rig)).toBe('ready');
  expect(rig.errors()).toEqual(['definition-fetch-failed']);
});

test('a catalog that never answers does not hold up an unplug', async () => {
  const rig = await plugIn({ bare: true, catalog: { find: () => new Promise(() => undefined) } });
  await elapse(1000);
  expect(status(rig)).toBe('connecting');
  await settle(rig.unplug());
  expect(status(rig)).toBeUndefined();
});
