import { expect, test } from 'vitest';
import { vialPad } from '../../../tests/support/entries';
import { connect } from '../../../tests/support/hub';
import { fromHex } from '../../virtual/test-board';

const [KC_J, KC_ESC, KC_LCTL] = [0x0d, 0x29, 0xe0];
const key = { layer: 0, row: 0, col: 0 };

test('a key gets a tap dance with its keycode as the tap, as one edit', async () => {
  const pad = await vialPad();
  const before = pad.keyboard.eeprom();
  const given = { ...pad.target, key, hold: 'KC_LCTL', doubleTap: ' kc_esc ' };
  expect(await pad.client.call('tapDances.add', given)).toEqual({
    ...{ index: 0, tap: 'KC_J', hold: 'KC_LCTL' },
    ...{ doubleTap: 'KC_ESC', tapHold: 'KC_NO', termMs: 200 },
  });
  expect(pad.record('tapDances', 0)).toEqual([KC_J, KC_LCTL, KC_ESC, 0, 200]);
  expect(pad.keyAt(0, 0)).toBe('TD(0)');
  const after = pad.keyboard.eeprom();
  expect(await pad.undo()).toBe('tapDances');
  expect(pad.keyboard.eeprom()).toEqual(before);
  await pad.redo();
  expect(pad.keyboard.eeprom()).toEqual(after);
  expect(pad.errors()).toEqual([]);
});

test.each([key, undefined])('a double click fills one slot (%j)', async (key) => {
  const pad = await vialPad();
  const add = () => pad.client.call('tapDances.add', { ...pad.target, key, hold: 'KC_LCTL' });
  expect((await Promise.all([add(), add()])).map(({ index }) => index)).toEqual([0, 0]);
  expect(pad.entryWrites()).toBe(1);
});

test('a transparent key keeps what showed through it as its tap', async () => {
  const pad = await vialPad();
  const add = (layer: number, col: number) =>
    pad.client.call('tapDances.add', { ...pad.target, key: { layer, row: 0, col }, hold: 'KC_B' });
  expect(await add(2, 1)).toMatchObject({ tap: 'KC_K' });
  await add(0, 0);
  expect(await add(1, 0)).toMatchObject({ index: 2, tap: 'KC_J' });
});

test.each([
  ['a tap dance', 'fe 0d 02 00 04'],
  ['a key', '05 03 01 02 57 00'],
  ['a knob', 'fe 04 02 00 01 57 00'],
  ['a combo', 'fe 0d 04 02 04 00 05 00 00 00 00 00 00 57'],
  ['a key override', 'fe 0d 06 01 04 00 00 57'],
  ['an alternate repeat key', 'fe 0d 08 01 00 57 04'],
])('a slot is not free once another program has given it to %s', async (_, report) => {
  const pad = await vialPad();
  pad.keyboard.answer(fromHex(report));
  const held = pad.record('tapDances', 0);
  await pad.client.call('tapDances.add', { ...pad.target, key, hold: 'KC_LCTL' });
  expect([pad.keyAt(0, 0), pad.record('tapDances', 0)]).toEqual(['TD(1)', held]);
});

test("a new tap dance has the keyboard's own term, and a removed one gets it back", async () => {
  const pad = await vialPad();
  for (const slot of ['00', '01', '02']) {
    pad.keyboard.answer(fromHex(`fe 0d 02 ${slot} 00 00 00 00 00 00 00 00 af`));
  }
  const added = await pad.client.call('tapDances.add', { ...pad.target, key, hold: 'KC_LCTL' });
  expect(added.termMs).toBe(175);
  await pad.client.call('tapDances.set', { ...pad.target, index: 0, termMs: 10_000 });
  expect(pad.record('tapDances', 0)).toEqual([KC_J, KC_LCTL, 0, 0, 10_000]);
  await pad.client.call('tapDances.remove', { ...pad.target, index: 0 });
  expect(pad.record('tapDances', 0)).toEqual([0, 0, 0, 0, 175]);
});

test('removing one puts its tap wherever it was used, as one edit', async () => {
  const pad = await vialPad();
  const { client, target } = pad;
  await client.call('tapDances.add', { ...target, key, hold: 'KC_LCTL' });
  await pad.setKey(2, 1, 'TD(0)');
  const turn = { layer: 1, encoder: 0, clockwise: true };
  await client.call('encoders.set', { ...target, ...turn, keycode: 'TD(0)' });
  await client.call('combos.add', { ...target, keys: ['TD(0)', 'KC_K'], output: 'KC_ESC' });
  const before = pad.keyboard.eeprom();
  const remove = () => client.call('tapDances.remove', { ...target, index: 0 });
  await Promise.all([remove(), remove()]);
  expect([pad.keyAt(0, 0), pad.keyAt(2, 1), pad.combo(0)]).toEqual([
    'KC_J',
    'KC_J',
    'KC_J KC_K KC_ESC',
  ]);
  expect(pad.keyboard.encoderAt(1, 0, true)).toBe(KC_J);
  expect(pad.record('tapDances', 0)).toEqual([0, 0, 0, 0, 200]);
  expect(pad.state().brokenCombos).toBeUndefined();
  await pad.undo();
  expect(pad.keyboard.eeprom()).toEqual(before);
});

test('what cannot be done is refused, with nothing written', async () => {
  const pad = await vialPad({ tapDances: 1 });
  const { client, target } = pad;
  await client.call('tapDances.add', { ...target, key, tap: 'KC_NO', hold: 'KC_LCTL' });
  await client.call('combos.add', { ...target, keys: ['TD(0)', 'KC_K'], output: 'KC_ESC' });
  const before = pad.keyboard.eeprom();
  const set = (fields: object) => client.call('tapDances.set', { ...target, index: 0, ...fields });
  const add = (col: number) =>
    client.call('tapDances.add', { ...target, key: { ...key, col }, hold: 'KC_B' });
  const refusals = [
    [add(1), 'full-tapDances'],
    [add(3), 'no-such-key'],
    [set({ termMs: 10_001 }), 'out-of-range'],
    [set({ termMs: -1 }), 'out-of-range'],
    [set({ termMs: 1.5 }), 'out-of-range'],
    [set({ tap: 'KC_WAT' }), 'unknown-keycode'],
    [set({ hold: 'KC_NO' }), 'empty-dance'],
    [set({ tap: 'TD(0)' }), 'dance-in-itself'],
    [set({ index: 1, tap: 'KC_A' }), 'no-such-slot'],
    [client.call('tapDances.remove', { ...target, index: 0 }), 'dance-needed'],
  ] as const;
  await Promise.all(refusals.map(([call, code]) => expect(call).rejects.toMatchObject({ code })));
  expect(pad.keyboard.eeprom()).toEqual(before);
});

test('a VIA keyboard says that it has none', async () => {
  const { client, id: keyboard } = await connect();
  await expect(client.call('tapDances.add', { keyboard, key, hold: 4 })).rejects.toMatchObject({
    code: 'lacks-tapDances',
  });
});

test('a locked keyboard that would drop the tap keeps its key', async () => {
  const pad = await vialPad({ unlockKeys: [[0, 0]] });
  const before = pad.keyboard.eeprom();
  const given = { ...pad.target, key, hold: 'QK_BOOT' };
  await expect(pad.client.call('tapDances.add', given)).rejects.toMatchObject({
    code: 'keyboard-locked',
  });
  expect(pad.keyboard.eeprom()).toEqual(before);
});

test.each(['finish', 'undo'] as const)(
  'cut off between its slot and its key, the edit is offered: %s',
  async (way) => {
    const pad = await vialPad();
    const receive = pad.keyboard.receive.bind(pad.keyboard);
    pad.keyboard.receive = (report) => {
      if (report[0] === 0x05) pad.keyboard.faults.unplugAfter(1, { applied: false });
      receive(report);
    };
    const adding = pad.client.call('tapDances.add', { ...pad.target, key, hold: 'KC_LCTL' });
    await expect(adding).rejects.toMatchObject({ code: 'edit-interrupted' });
    pad.keyboard.receive = receive;
    expect((await pad.replug()).history?.interruptedEdit).toBe('keys');
    await pad.client.call('layout.resume', { ...pad.target, way });
    expect([pad.keyAt(0, 0), pad.record('tapDances', 0)[0]]).toEqual(
      way === 'finish' ? ['TD(0)', KC_J] : ['KC_J', 0],
    );
  },
);
