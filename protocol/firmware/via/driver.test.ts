import { expect, test } from 'vitest';
import { connect, elapse, plugIn, useFakeClock } from '../../../tests/support/hub';
import type { Rig } from '../../../tests/support/hub';

const set = ({ client, id }: Rig, keycode: string) =>
  client.call('keymap.set', { keyboard: id, layer: 0, row: 0, col: 0, keycode });
const notices = ({ state }: Rig) => state().notices.map(({ code }) => code);

test.each([
  [5, 0x5101],
  [6, 0x5221],
])('Vial %i is written in its own numbering', async (protocol, value) => {
  const rig = await connect({ vial: { protocol } });
  await set(rig, 'MO(1)');
  expect(rig.keyboard.keycodeAt(0, 0, 0)).toBe(value);
  expect(rig.state().serialNumber).toBeUndefined();
});

test('a key that the firmware does not keep is an error, and shows as it is', async () => {
  const rig = await connect({
    quirks: { requests: { '05': 'echoed', '13': 'echoed' } },
    factoryKeymap: [[4]],
  });
  await expect(set(rig, 'QK_BOOT')).rejects.toMatchObject({ code: 'keycode-not-kept' });
  expect(rig.state().keymap?.[0]?.[0]).toBe(rig.keyboard.keycodeAt(0, 0, 0));
});

test('a newer protocol is read-only until the user insists, and again after a replug', async () => {
  const rig = await connect({ protocol: 14 });
  expect(notices(rig)).toEqual(['newer-protocol']);
  await expect(set(rig, 'KC_A')).rejects.toMatchObject({ code: 'read-only' });
  expect(rig.keyboard.keycodeAt(0, 0, 0)).toBe(0);
  await rig.client.call('keyboards.allowWrites', { keyboard: rig.id });
  await set(rig, 'KC_A');
  expect(rig.keyboard.keycodeAt(0, 0, 0)).toBe(4);
  expect((await rig.replug()).isReadOnly).toBe(true);
});

test.each([
  [{ protocol: 0 }, 'invalid-protocol'],
  [{ protocol: 6 }, 'invalid-protocol'],
  [{ layers: 33 }, 'too-many-layers'],
])('a keyboard with %j is logged once and left alone', async (options, code) => {
  useFakeClock();
  const rig = await plugIn(options);
  await elapse(1000);
  rig.keyboard.clearRequests();
  await elapse(60_000);
  expect(rig.client.state.keyboards[rig.id]?.status).toBe('unsupported');
  await expect(set(rig, 'KC_A')).rejects.toMatchObject({ code });
  expect(rig.errors()).toEqual([code]);
  expect(rig.keyboard.requests).toEqual([]);
});

test.each([
  [0x00000009, []],
  [0x00000010, ['newer-keycodes']],
  [0x00010000, ['newer-keycodes']],
])('keycode version %i gives the notices %j, and stays writable', async (keycodeVersion, codes) => {
  const rig = await connect({ protocol: 13, keycodeVersion });
  expect(notices(rig)).toEqual(codes);
  expect(rig.state().isReadOnly).toBe(false);
});
