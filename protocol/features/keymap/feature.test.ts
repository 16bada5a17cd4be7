import { expect, test } from 'vitest';
import { connect, fixture, virtualKeyboard } from '../../../tests/support/hub';

const key = { layer: 1, row: 1, col: 2 };

test.each([
  [7, 0x5102],
  [8, 0x5102],
  [9, 0x5102],
  [10, 0x5102],
  [11, 0x5222],
  [12, 0x5222],
  [13, 0x5222],
])('protocol %i gets a key in its own numbering, and keeps it', async (protocol, value) => {
  const { client, keyboard, id, state, replug, errors } = await connect({ protocol });
  const result = await client.call('keymap.set', { keyboard: id, ...key, keycode: 'MO(2)' });
  expect(result).toEqual({ value, name: 'MO(2)' });
  expect(keyboard.keycodeAt(1, 1, 2)).toBe(value);
  expect(state().keymap?.[1]).toEqual([0, 0, 0, 0, 0, value]);
  expect((await replug()).keymap?.[1]).toEqual([0, 0, 0, 0, 0, value]);
  expect(errors()).toEqual([]);
});

test.each([
  [{ layer: 4 }, 'no-such-layer'],
  [{ row: 2 }, 'no-such-key'],
  [{ col: 3 }, 'no-such-key'],
  [{ col: 256 }, 'no-such-key'],
  [{ row: -1 }, 'bad-input'],
  [{ row: 0.5 }, 'bad-input'],
  [{ keycode: 0x10000 }, 'bad-input'],
  [{ keycode: 'KC_WAT' }, 'unknown-keycode'],
  [{ extra: 1 }, 'bad-input'],
])('%j is refused and nothing is sent, even for the good keys beside it', async (wrong, code) => {
  const { client, keyboard, id } = await connect({ protocol: 9 });
  const before = keyboard.eeprom();
  const good = { ...key, keycode: 'KC_A' };
  const bad = { ...good, ...wrong };
  keyboard.clearRequests();
  await expect(client.call('keymap.set', { keyboard: id, ...bad })).rejects.toMatchObject({ code });
  const many = client.call('keymap.setMany', { keyboard: id, keys: [good, bad] });
  await expect(many).rejects.toMatchObject({ code });
  expect(keyboard.requests).toEqual([]);
  expect(keyboard.eeprom()).toEqual(before);
});

test('reading a key finds what another program wrote', async () => {
  const { client, keyboard, id, state } = await connect();
  keyboard.answer(Uint8Array.of(0x05, 1, 1, 2, 0, 4));
  expect(await client.call('keymap.get', { keyboard: id, ...key })).toMatchObject({ name: 'KC_A' });
  expect(state().keymap?.[1]?.[5]).toBe(4);
});

test('layers beyond the reach of a 16-bit offset are read too', async () => {
  const definition = fixture({ matrix: { rows: 64, cols: 64 } });
  const factoryKeymap = Array.from({ length: 9 }, (_, layer) => [layer + 4]);
  const { state } = await connect({ definition, layers: 9, factoryKeymap });
  expect(state().keymap?.map((layer) => [layer?.[0]])).toEqual(factoryKeymap);
});

test('a 6 × 15 keyboard is editable within 15 reports, read within 40, remapped in 2', async () => {
  const definition = fixture({ matrix: { rows: 6, cols: 15 } });
  const { client, hub, keyboard, id, replug, unplug } = await connect({
    keyboard: virtualKeyboard({ definition, protocol: 13 }),
  });
  await unplug();
  keyboard.clearRequests();
  const reportsAt: number[] = [];
  hub.state.subscribe(() => {
    const state = hub.state.value.keyboards[id];
    if (state?.status !== 'ready') return;
    reportsAt[state.keymap!.filter(Boolean).length] ??= keyboard.requests.length;
  });
  await replug();
  expect(reportsAt[1]).toBeLessThanOrEqual(15);
  expect(reportsAt[4]).toBeLessThanOrEqual(40);
  keyboard.clearRequests();
  await client.call('keymap.set', { keyboard: id, ...key, keycode: 'KC_A' });
  expect(keyboard.requests).toHaveLength(2);
});
