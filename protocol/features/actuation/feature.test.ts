import { expect, test } from 'vitest';
import { connect, elapse, settle, useFakeClock } from '../../../tests/support/hub';
import { AT_REST, follow } from './trigger';

const config = { actuation: true };
const keys = [{ row: 0, col: 1 }];
const dks = {
  layer: 1,
  ...keys[0]!,
  actuation: [0.7, 3.5, 3.5, 0.7],
  actions: [4, 0, 0, 0].map((key) => ({ key, points: [1, 0, 2, 3] })),
};

test('only changed keys are written, and undo puts them back', async () => {
  const { client, keyboard, id } = await connect({ config });
  const before = keyboard.eeprom();
  await client.call('actuation.setAp', { keyboard: id, keys, ap: 1.15 });
  await client.call('actuation.setAp', { keyboard: id, keys, ap: 1.15 });
  const writes = keyboard.requests.filter((bytes) => bytes[0] === 0xd0 && bytes[1] === 171);
  expect(writes.map((bytes) => [...bytes.subarray(2, 10)])).toEqual([[0, 1, 0, 115, 0, 20, 0, 20]]);
  await client.call('edits.undo', { keyboard: id });
  expect(keyboard.eeprom()).toEqual(before);
});

test('edits and presets start from what another program left on the keyboard', async () => {
  const { client, keyboard, id } = await connect({ config });
  const elsewhere = (...bytes: number[]) => keyboard.answer(Uint8Array.of(0xd0, ...bytes));
  const record = () => [...elsewhere(170, 1, 1).subarray(4, 10)];
  elsewhere(171, 0, 1, 0, 200, 0, 55, 0, 66);
  await client.call('actuation.setAp', { keyboard: id, keys, ap: 1.15 });
  expect(record()).toEqual([0, 115, 0, 55, 0, 66]);

  elsewhere(171, 0, 1, 0, 99, 0, 55, 0, 66);
  await client.call('actuation.savePreset', { keyboard: id, name: 'Theirs' });
  elsewhere(171, 0, 1, 0, 88, 0, 55, 0, 66);
  await client.call('actuation.applyPreset', { keyboard: id, name: 'Theirs' });
  expect(record()).toEqual([0, 99, 0, 55, 0, 66]);

  for (const [set, clear] of [
    [() => client.call('actuation.enableAp', { keyboard: id, enabled: true }), [164, 0]],
    [() => client.call('actuation.setDks', { keyboard: id, ...dks }), [212, 1, 0, 1]],
  ] as const) {
    await set();
    const wanted = keyboard.eeprom();
    elsewhere(...clear);
    expect(keyboard.eeprom()).not.toEqual(wanted);
    await set();
    expect(keyboard.eeprom()).toEqual(wanted);
  }
});

test('bad values are refused with their cause, and nothing is written', async () => {
  const { client, keyboard, id } = await connect({ config, analog: { dksSlots: 1 } });
  await client.call('actuation.setDks', { keyboard: id, ...dks });
  const entry = keyboard.answer(Uint8Array.of(0xd0, 210, 0, 0)).subarray(4, 18);
  expect([...entry]).toEqual([1, 0, 1, 0, 70, 1, 94, 1, 94, 0, 70, 0, 4, 0b01_00_10_11]);
  const before = keyboard.eeprom();
  for (const [name, input, code] of [
    ['actuation.setAp', { keys, ap: 4.01 }, 'travel-range'],
    ['actuation.setRt', { keys, rt2: -1 }, 'travel-range'],
    ['actuation.setRt', { keys, rt1: 0 }, 'rt-zero'],
    ['actuation.setRt', { keys, rt2: 0.004 }, 'rt-zero'],
    ['actuation.setDks', { ...dks, actuation: [2, 1, 3.5, 0.7] }, 'dks-down-order'],
    ['actuation.setDks', { ...dks, actuation: [0.7, 3.5, 1, 2] }, 'dks-up-order'],
    ['actuation.setAp', { keys, dzt: 2.5 }, 'dead-zones'],
    ['actuation.setAp', { keys, dzb: 2.5 }, 'dead-zones'],
    ['actuation.setAp', { keys: [{ row: 99, col: 0 }], ap: 1 }, 'no-analog-key'],
    ['actuation.setDks', { ...dks, layer: 0 }, 'dks-full'],
    ['actuation.setDks', { ...dks, actuation: [1] }, 'dks-shape'],
    ['actuation.applyPreset', { name: 'x' }, 'no-such-preset'],
  ] as const) {
    await expect(client.call(name, { keyboard: id, ...input } as never)).rejects.toMatchObject({
      code,
    });
  }
  expect(keyboard.eeprom()).toEqual(before);
});

test.each([
  [{ reportedRecordSize: 8 }, 'actuation-firmware'],
  [{ isMissing: true }, 'no-actuation'],
])('firmware with %j is not written to', async (analog, code) => {
  const { client, keyboard, id } = await connect({ config, analog });
  const before = keyboard.eeprom();
  await expect(client.call('actuation.setAp', { keyboard: id, keys, ap: 1 })).rejects.toMatchObject(
    { code },
  );
  expect(keyboard.eeprom()).toEqual(before);
});

test('firmware that names no default DKS travels gets the usual ones', async () => {
  const { client, id } = await connect({ config, analog: { lacks: [208] } });
  expect(client.state.keyboards[id]).toMatchObject({
    actuation: { status: 'ready', value: { defaults: { dks: [0.7, 3.5, 3.5, 0.7] } } },
  });
});

test('a preset and a layout file each bring all values to another keyboard', async () => {
  const { client, keyboard, id, hub } = await connect({ config });
  await client.call('actuation.enableAp', { keyboard: id, enabled: false });
  await client.call('actuation.setRt', { keyboard: id, keys, enabled: true, rt1: 0.1 });
  await client.call('actuation.setDks', { keyboard: id, ...dks });
  await client.call('actuation.savePreset', { keyboard: id, name: ' 競技/1 ' });
  const { text } = await client.call('layout.save', { keyboard: id });

  const second = await connect({ config });
  await second.client.call('layout.load', { keyboard: second.id, fileName: 'a.json', text });
  expect(second.keyboard.eeprom()).toEqual(keyboard.eeprom());
  const third = await connect({ config, store: hub.store });
  await third.client.call('actuation.applyPreset', { keyboard: third.id, name: '競技/1' });
  expect(third.keyboard.eeprom()).toEqual(keyboard.eeprom());
});

test('a file loads values that an edit refuses, and they can be mended one at a time', async () => {
  const { client, id, state } = await connect({ config });
  await client.call('actuation.setDks', { keyboard: id, ...dks });
  const file = JSON.parse((await client.call('layout.save', { keyboard: id })).text);
  file.actuation.dks[0].actuation = [3, 1, 1, 3];
  Object.assign(file.actuation.rt[1], { rt1: 0, rt2: 0 });
  await client.call('layout.load', { keyboard: id, fileName: 'a', text: JSON.stringify(file) });
  const expectHeld = (rt1: number, actuation: number[]) => {
    expect(state().actuation).toHaveProperty(
      'value.rt.1',
      expect.objectContaining({ rt1, rt2: 0 }),
    );
    expect(state().actuation).toHaveProperty('value.dks.0.actuation', actuation);
  };
  expectHeld(0, [3, 1, 1, 3]);

  const turnOn = client.call('actuation.setRt', { keyboard: id, keys, enabled: true });
  await expect(turnOn).rejects.toMatchObject({ code: 'rt-zero' });
  await client.call('actuation.setRt', { keyboard: id, keys, rt1: 0.2 });
  await client.call('actuation.setDks', { keyboard: id, ...dks, actuation: [3, 3.5, 1, 3] });
  expectHeld(0.2, [3, 3.5, 1, 3]);
});

test('travels without an action take no entry, and the last action frees one', async () => {
  const { client, keyboard, id, state } = await connect({ config });
  const actions = dks.actions.map(() => ({ key: 0, points: [0, 0, 0, 0] }));
  const travelsOnly = { keyboard: id, ...dks, actuation: [1, 3, 3, 1], actions };
  const before = keyboard.eeprom();
  await client.call('actuation.setDks', travelsOnly);
  expect(keyboard.eeprom()).toEqual(before);
  await client.call('actuation.setDks', { keyboard: id, ...dks });
  await client.call('actuation.setDks', travelsOnly);
  expect(state().actuation).toHaveProperty('value.dks', []);
});

test('of two dynamic keystrokes for one key in a file, the later is loaded', async () => {
  const { client, id, state } = await connect({ config, analog: { dksSlots: 1 } });
  await client.call('actuation.setDks', { keyboard: id, ...dks });
  const file = JSON.parse((await client.call('layout.save', { keyboard: id })).text);
  file.actuation.dks.push({ ...file.actuation.dks[0], actuation: [1, 2, 2, 1] });
  await client.call('layout.load', { keyboard: id, fileName: 'a', text: JSON.stringify(file) });
  expect(state().actuation).toMatchObject({ value: { dks: [{ actuation: [1, 2, 2, 1] }] } });
});

test('a snapshot brings the values back, without a self-check', async () => {
  const { client, keyboard, id } = await connect({ config });
  const before = keyboard.eeprom();
  const snapshot = await client.call('history.take', { keyboard: id });
  await client.call('actuation.setAp', { keyboard: id, keys, ap: 1.15 });
  await client.call('actuation.setRt', { keyboard: id, keys, enabled: true });
  expect(keyboard.eeprom()).not.toEqual(before);
  await client.call('history.restore', { keyboard: id, id: snapshot!.id });
  expect(keyboard.eeprom()).toEqual(before);
});

test('a failing self-check is asked four times, and travel flows until its release', async () => {
  useFakeClock();
  const { client, keyboard, id } = await connect({ config, analog: { failsCheck: true } });
  const count = (sub: number) => keyboard.requests.filter((bytes) => bytes[1] === sub).length;
  expect(await settle(client.call('actuation.selfCheck', { keyboard: id }))).toEqual({
    passed: false,
  });
  expect(count(161)).toBe(4);
  const travels: number[] = [];
  client.on('actuation.travel', ({ travelMm }) => travels.push(travelMm));
  await settle(client.call('actuation.watch', { keyboard: id, lease: 1, row: 0, col: 1 }));
  await elapse(3500);
  await settle(client.call('actuation.release', { lease: 1 }));
  await elapse(100);
  keyboard.clearRequests();
  await elapse(1000);
  expect([Math.min(...travels), Math.max(...travels), count(173)]).toEqual([0, 4, 0]);
});

test.each([
  [false, false, '0111100'],
  [true, false, '0110100'],
  [true, true, '0110101'],
])('rapid trigger %s, continuous %s presses as %s', (enabled, crtEnabled, expected) => {
  const rt = { enabled, crtEnabled, rt1: 0.2, rt2: 0.5 };
  let state = AT_REST;
  const downs = [1, 2, 3.5, 3, 3.2, 1, 1.3].map((travel) => {
    state = follow(state, travel, { ap: 2, dzt: 0.2, dzb: 0.2 }, rt);
    return Number(state.isDown);
  });
  expect(downs.join('')).toBe(expected);
});
