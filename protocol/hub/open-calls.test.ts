import { describe, expect, test } from 'vitest';
import {
  attachClient,
  connect,
  elapse,
  fixture,
  settle,
  useFakeClock,
} from '../../tests/support/hub';
import { control, LIT_KEYS, menu } from '../../tests/support/menus';
import type { Client } from '../client/client';
import { CLIENT_LIMITS, HUB_LIMITS } from './open-calls';

const KEY = { layer: 0, row: 0, col: 0 };
const BRIGHTNESS = 'id_qmk_rgb_matrix_brightness';

/** A keyboard whose lock is held until `release`, so that every call has to wait. */
async function busyKeyboard() {
  useFakeClock();
  const menus = ['qmk_rgb_matrix', menu('More', control('color-palette', ['palette', 0, 9]))];
  const rig = await connect({ definition: fixture({ menus, layouts: LIT_KEYS }) });
  const own = rig.hub.devices.get(rig.id).keyboard();
  const release = await new Promise<() => void>((held) => {
    void own.exclusive(() => new Promise<void>((done) => held(done)));
  });
  const get = (client: Client) => client.call('keymap.get', { keyboard: rig.id, ...KEY });
  return {
    ...rig,
    release,
    get,
    getMany: (client: Client, length: number) =>
      Promise.all(Array.from({ length }, () => get(client))),
    another: () => settle(attachClient(rig.hub)),
  };
}

test('a client is refused past its count of calls, and holds up no other', async () => {
  const { client, another, get, getMany, release, errors } = await busyKeyboard();
  const waiting = getMany(client, CLIENT_LIMITS.calls);
  await expect(get(client)).rejects.toMatchObject({
    code: 'too-many-calls',
    message: expect.stringContaining('2000 calls or 16 MB'),
  });
  const others = get(await another());
  release();
  expect(await settle(waiting)).toHaveLength(CLIENT_LIMITS.calls);
  expect(await settle(Promise.all([others, get(client)]))).toHaveLength(2);
  expect(errors()).toEqual([]);
});

test('all clients together are refused past their count', async () => {
  const { client, another, get, getMany, release } = await busyKeyboard();
  const waiting = [];
  for (let calls = 0; calls < HUB_LIMITS.calls; calls += CLIENT_LIMITS.calls) {
    waiting.push(getMany(await another(), CLIENT_LIMITS.calls));
  }
  await elapse(0);
  await expect(get(client)).rejects.toMatchObject({ code: 'hub-busy' });
  release();
  await settle(Promise.all(waiting));
  expect(await settle(get(client))).toMatchObject({ name: 'KC_NO' });
});

test('large calls are refused by their size in bytes', async () => {
  const { another, id, release } = await busyKeyboard();
  // Three bytes each, which makes 7.2 MB.
  const input = { keyboard: id, fileName: 'large.json', text: '键'.repeat(2_500_000) };
  const codes: string[] = [];
  const calls = [];
  for (const count of [3, 2, 2, 1]) {
    const client = await another();
    for (let sent = 0; sent < count; sent++) {
      calls.push(client.call('layout.load', input).catch(({ code }) => codes.push(code)));
    }
    await elapse(0);
  }
  expect(codes).toEqual(['too-many-calls', 'hub-busy']);
  release();
  await settle(Promise.all(calls));
});

describe.each(['its client goes', 'the hub stops'])('when %s', (event) => {
  const end = async ({ client, hub }: Awaited<ReturnType<typeof connect>>) =>
    event === 'the hub stops' ? hub.stop() : client.close();

  test('a call that waits is dropped, whatever its kind', async () => {
    const rig = await busyKeyboard();
    const { client, id: keyboard } = rig;
    const before = rig.keyboard.eeprom();
    rig.keyboard.clearRequests();
    const calls = Promise.allSettled([
      client.call('keymap.set', { keyboard, ...KEY, keycode: 4 }),
      client.call('menus.set', { keyboard, control: BRIGHTNESS, value: 1 }),
      client.call('menus.set', { keyboard, control: BRIGHTNESS, value: 2, isOngoing: true }),
      client.call('menus.paint', { keyboard, lights: [0], color: [1, 2] }),
      client.call('menus.refresh', { keyboard }),
      client.call('debug.resetEeprom', { keyboard }),
    ]);
    await elapse(0);
    const ending = end(rig);
    await elapse(0);
    rig.release();
    await settle(ending);
    await elapse(10_000);
    expect((await calls).map(({ status }) => status)).toEqual(Array(6).fill('rejected'));
    expect(rig.keyboard.eeprom()).toEqual(before);
    expect(rig.keyboard.requests.filter(([id]) => [0x05, 0x07, 0x0a].includes(id!))).toEqual([]);
    expect(rig.hub.state.value.errors).toEqual([]);
  });

  test('the call under way is finished', async () => {
    useFakeClock();
    const rig = await connect({ replyMs: 10 });
    const { client, id, keyboard } = rig;
    const keys = [0, 1, 2].map((col) => ({ ...KEY, col, keycode: 4 }));
    const calls = Promise.allSettled([
      client.call('keymap.setMany', { keyboard: id, keys }),
      client.call('keymap.set', { keyboard: id, ...KEY, keycode: 5 }),
    ]);
    await elapse(15);
    expect(keyboard.keycodeAt(0, 0, 2)).toBe(0);
    await settle(end(rig));
    await elapse(1000);
    await calls;
    expect([0, 1, 2].map((col) => keyboard.keycodeAt(0, 0, col))).toEqual([4, 4, 4]);
  });
});
