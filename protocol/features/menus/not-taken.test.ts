import { describe, expect, test } from 'vitest';
import { connect, fixture, type RigOptions } from '../../../tests/support/hub';
import { control, LIT_KEYS, menu } from '../../../tests/support/menus';
import type { Settings } from '../../layout/settings';
import { fromHex } from '../../virtual/test-board';
import { knownSettings, readSettings, writeSettings } from './backup';

const BRIGHTNESS = 'id_qmk_rgblight_brightness';
const EFFECT = 'id_qmk_rgblight_effect';
const SPEED = 'id_qmk_rgblight_effect_speed';
const COLOR = 'id_qmk_rgblight_color';
const ROUNDS = { customValues: { brightnessLimit: 120, hueStep: 21 } };

async function open(fields: object, options: RigOptions = {}) {
  const rig = await connect({ definition: fixture(fields), ...options });
  const { client, id: keyboard } = rig;
  const own = rig.hub.devices.get(keyboard).keyboard();
  const read = () => own.exclusive(() => readSettings(own));
  return {
    ...rig,
    own,
    read,
    write: (wanted: Settings) => own.exclusive(() => writeSettings(own, wanted)),
    set: (control: string, value: any, isOngoing?: boolean) =>
      client.call('menus.set', { keyboard, control, value, isOngoing }),
    undo: () => client.call('edits.undo', { keyboard }),
    async expectKnown() {
      const known = knownSettings(own);
      expect(known).toEqual(await read());
    },
    /** From now on the firmware acknowledges each write of a value, and does nothing. */
    ignoreWrites() {
      const { keyboard } = rig;
      const receive = keyboard.receive.bind(keyboard);
      keyboard.receive = (report) =>
        report[0] === 0x07 ? keyboard.notify(report) : receive(report);
    },
  };
}

describe.each([
  ['v3', { menus: ['qmk_rgblight'] }, [2, 1], '080201'],
  ['v2', { lighting: 'qmk_rgblight' }, [128], '0880'],
])('%s lights that are off', (_, fields, address, key) => {
  test.each([250, 3])('keep their brightness when given %i, and say why', async (level) => {
    const { set, state, keyboard, undo } = await open(fields);
    await set(EFFECT, 0);
    await set(BRIGHTNESS, level, true);
    expect(state().menuValues![key]).toEqual([255]);
    await expect(set(BRIGHTNESS, level)).rejects.toMatchObject({ code: 'lights-off' });
    await expect(set(COLOR, [1, 255])).rejects.toMatchObject({ code: 'lights-off' });
    expect([state().menuValues![key], keyboard.customValue(address)]).toEqual([[255], [255]]);
    // Neither write was an edit, so undo turns the lights on.
    await undo();
    await set(BRIGHTNESS, level);
    expect(keyboard.customValue(address, 'saved')).toEqual([level]);
  });

  test.each([
    [0, 0],
    [0, 4],
    [3, 0],
  ])('a layout with effect %i comes back whole over effect %i', async (saved, present) => {
    const [source, target] = [await open(fields, ROUNDS), await open(fields, ROUNDS)];
    await source.set(BRIGHTNESS, 101);
    await source.set(SPEED, 2);
    await source.set(COLOR, [50, 60]);
    await source.set(EFFECT, saved);
    await target.set(EFFECT, present);
    const [wanted, before] = [await source.read(), await target.read()];
    const { text } = await source.client.call('layout.save', { keyboard: source.id });
    await target.client.call('layout.load', { keyboard: target.id, text, fileName: 'a.json' });
    expect([knownSettings(target.own), await target.read()]).toEqual([wanted, wanted]);
    expect(target.keyboard.customValue(address, 'saved')).toEqual([99]);
    await target.undo();
    expect([knownSettings(target.own), await target.read()]).toEqual([before, before]);
    expect(target.errors()).toEqual([]);
  });

  test('the known settings are those of a fresh read, after every kind of write', async () => {
    const { set, undo, read, write, expectKnown } = await open(fields, ROUNDS);
    const first = await read();
    for (const change of [
      () => set(BRIGHTNESS, 101, true),
      () => set(BRIGHTNESS, 131),
      () => set(BRIGHTNESS, 130),
      () => set(COLOR, [50, 60], true),
      () => set(COLOR, [51, 60]),
      () => set(EFFECT, 0),
      () => set(BRIGHTNESS, 120, true),
      () => expect(set(BRIGHTNESS, 120)).rejects.toThrow('lights are off'),
      undo,
      undo,
      () => write(first),
    ]) {
      await change();
      await expectKnown();
    }
  });
});

test('lights that were turned off by their own key are found out, and undo copes', async () => {
  const { set, undo, keyboard, state } = await open({ menus: ['qmk_rgblight'] });
  await set(BRIGHTNESS, 100);
  keyboard.answer(fromHex('07 02 02 00'));
  await expect(set(BRIGHTNESS, 101)).rejects.toMatchObject({ code: 'lights-off' });
  expect(state().menuValues).toMatchObject({ '080201': [100], '080202': [] });
  await undo();
  expect([1, 2].map((id) => keyboard.customValue([2, id], 'saved'))).toEqual([[255], [0]]);
});

test.each([
  [control('toggle', ['x', 0, 1]), true],
  [control('range', ['x', 0, 1], { options: [0, 1000] }), 200],
  [control('dropdown', ['x', 0, 1], { options: ['A', 'B'] }), 1],
  [control('color', ['x', 0, 1]), [100, 100]],
  [control('keycode', ['x', 0, 1]), 'KC_A'],
])('%j that firmware ignores goes back, and the user is told', async (item, value) => {
  const fields = { menus: [menu('More', item)] };
  const [source, target] = [await open(fields), await open(fields)];
  const notTaken = { code: 'value-not-taken', message: expect.stringContaining('"x"') };
  const shown = target.state().menuValues;
  target.ignoreWrites();
  await expect(target.set('x', value)).rejects.toMatchObject(notTaken);
  await source.set('x', value);
  expect(await target.write(await source.read())).toMatchObject({ notTaken: [notTaken] });
  expect([target.state().menuValues, target.errors().length]).toEqual([shown, 1]);
  source.ignoreWrites();
  await expect(source.undo()).rejects.toMatchObject(notTaken);
});

test('a value that firmware changes along with a mode is shown', async () => {
  const { set, keyboard, state } = await open({ menus: ['qmk_rgblight'] });
  const receive = keyboard.receive.bind(keyboard);
  keyboard.receive = (report) => {
    if (report[0] === 0x07) keyboard.answer(fromHex('07 02 01 07'));
    receive(report);
  };
  await set(EFFECT, 5);
  expect(state().menuValues!['080201']).toEqual([7]);
});

test('the settings are not known in the middle of a stroke, and are rounded after it', async () => {
  const palette = menu('More', control('color-palette', ['palette', 0, 9]));
  const { client, id, own, expectKnown } = await open(
    { menus: [palette], layouts: LIT_KEYS },
    ROUNDS,
  );
  const stroke = { keyboard: id, color: [50, 60] } as const;
  await client.call('menus.paint', { ...stroke, lights: [0], isOngoing: true });
  expect(knownSettings(own)).toBeUndefined();
  await client.call('menus.paint', { ...stroke, lights: [1] });
  expect(knownSettings(own)?.values['per_key_color[0]']?.value).toEqual([42, 60]);
  await expectKnown();
});
