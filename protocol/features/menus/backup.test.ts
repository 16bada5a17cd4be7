import { expect, test } from 'vitest';
import { connect, fixture, type RigOptions } from '../../../tests/support/hub';
import { control, LIT_KEYS, menu, takeWrites } from '../../../tests/support/menus';
import { diffSettings, type Settings, settingsSchema } from '../../layout/settings';
import { readSettings, writeSettings } from './backup';

async function open(fields: object, options: RigOptions = {}) {
  const rig = await connect({ definition: fixture(fields), ...options });
  const own = rig.hub.devices.get(rig.id).keyboard();
  return {
    ...rig,
    own,
    read: () => own.exclusive(() => readSettings(own)),
    write: (wanted: Settings) => own.exclusive(() => writeSettings(own, wanted)),
    set: (control: string, value: any) =>
      rig.client.call('menus.set', { keyboard: rig.id, control, value }),
  };
}

const plain = ({ values }: Settings) =>
  Object.fromEntries(Object.entries(values).map(([key, { value }]) => [key, value]));

const extras = [
  control('keycode', ['key', 0, 2]),
  control('range', ['term', 0, 3], { options: [1, 1000] }),
  control('toggle', ['absent', 0, 4]),
  control('button', ['reset', 0, 5]),
  control('label', ['build', 0, 6]),
  control('color-palette', ['palette', 0, 7]),
];

test('a backup has every setting, marks keycodes, and names what could not be read', async () => {
  const { read } = await open(
    { menus: [menu('More', ...extras)], layouts: LIT_KEYS },
    { customValues: { lacks: [[0, 4]] } },
  );
  const settings = await read();
  expect(settingsSchema.parse(JSON.parse(JSON.stringify(settings)))).toEqual(settings);
  expect(plain(settings)).toEqual({
    key: 0,
    term: 1,
    ...Object.fromEntries([0, 1, 2].map((light) => [`per_key_color[${light}]`, [0, 255]])),
  });
  expect(settings.values.key).toEqual({ label: 'More › General › key', value: 0, isKeycode: true });
  expect(settings.unreadable).toEqual(['More › General › absent']);
});

test('restoring writes what differs and saves each channel once, in any order of menus', async () => {
  const source = await open({ menus: ['qmk_rgb_matrix', menu('More', ...extras)] });
  await source.set('key', 'KC_B');
  await source.set('term', 300);
  await source.set('id_qmk_rgb_matrix_effect', 5);
  const wanted = await source.read();
  const reordered = [menu('More', ...extras.toReversed()), 'qmk_rgb_matrix'];
  const { write, keyboard } = await open({ menus: reordered });
  const { changes } = await write(wanted);
  expect(changes[0]).toMatchObject({ kind: 'choice', toLabel: 'Breathing' });
  const writes = ['07 03 02 05', '07 00 02 00 05', '07 00 03 01 2c', '09 03', '09'];
  expect(takeWrites(keyboard)).toEqual(writes);
  await write(wanted);
  expect(takeWrites(keyboard)).toEqual([]);
});

test('what has no counterpart or does not fit is named and not written', async () => {
  const { read, write, own, keyboard } = await open({ menus: [menu('More', ...extras)] });
  const values = {
    gone: { label: 'Gone', value: 1 },
    term: { label: 'Term', value: [1, 2] },
    key: { label: 'Key', value: 4 },
    reset: { label: 'Reset', value: 1 },
    constructor: { label: 'Odd', value: [1, 2] },
  };
  const wanted = { values, unreadable: [] };
  const { changes, unmatched } = diffSettings(own.state, await read(), wanted);
  expect([changes, unmatched.map(({ key }) => key)]).toEqual([[], Object.keys(values)]);
  await write(wanted);
  expect(takeWrites(keyboard)).toEqual([]);
});

test.each([50, 120, 200, 254])('a brightness scaled to %i does not dim', async (limit) => {
  const customValues = { brightnessLimit: limit };
  const { read, write, set, keyboard } = await open({ menus: ['qmk_rgblight'] }, { customValues });
  for (const level of [9, 100, 131, 254]) {
    await set('id_qmk_rgblight_brightness', level);
    const first = keyboard.customValue([2, 1]);
    for (let cycle = 0; cycle < 3; cycle++) {
      const backup = await read();
      await set('id_qmk_rgblight_brightness', 0);
      await write(backup);
    }
    expect(keyboard.customValue([2, 1], 'saved')).toEqual(first);
  }
});

test.each([
  [{ menus: ['qmk_rgblight'] }, [2, 4]],
  [{ lighting: 'qmk_rgblight' }, [131]],
])('%j gets its colour back while it is dark, and stays dark', async (fields, address) => {
  const { read, write, set, keyboard } = await open(fields);
  await set('id_qmk_rgblight_color', [10, 20]);
  await set('id_qmk_rgblight_effect', 0);
  const backup = await read();
  await set('id_qmk_rgblight_effect', 3);
  await set('id_qmk_rgblight_color', [30, 40]);
  await set('id_qmk_rgblight_effect', 0);
  await write(backup);
  expect(keyboard.customValue(address, 'saved')).toEqual([10, 20]);
  await expect(set('id_qmk_rgblight_color', [50, 60])).rejects.toThrow('lights are off');
  expect(await read()).toEqual(backup);
});

test('old lights that were turned off by their own key get their colour back', async () => {
  const { read, write, set, keyboard } = await open({ lighting: 'qmk_rgblight' });
  const backup = await read();
  await set('id_qmk_rgblight_color', [10, 20]);
  keyboard.answer(Uint8Array.of(0x07, 129, 0));
  await write(backup);
  expect(keyboard.customValue([131], 'saved')).toEqual([0, 255]);
});

test('v2 lighting fits the same keyboard after an update to v3', async () => {
  const old = await open({ lighting: 'qmk_backlight_rgblight' });
  await old.set('id_qmk_rgblight_effect', 7);
  const { write, keyboard } = await open({ menus: ['qmk_backlight_rgblight'] });
  expect((await write(await old.read())).unmatched).toEqual([]);
  expect(keyboard.customValue([2, 2], 'saved')).toEqual([7]);
});

test('encoder modes come back in one write', async () => {
  const fields = { customFeatures: ['rotary-encoder'] };
  const source = await open(fields);
  await source.set('id_encoder_modes[0]', false);
  await source.set('id_encoder_modes[7]', true);
  await source.set('id_encoder_custom[2][1]', 'KC_A');
  const { write, keyboard } = await open(fields);
  await write(await source.read());
  expect(takeWrites(keyboard)).toEqual(['03 80 9e', '03 82 02 01 00 04']);
});
