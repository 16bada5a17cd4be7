import { describe, expect, test } from 'vitest';
import { layerOf, viaFile } from '../../../../tests/support/backups';
import { fixture, type RigOptions, virtualKeyboard } from '../../../../tests/support/hub';
import {
  computer,
  dismissOffer,
  elsewhere,
  openPad,
  type Pad,
  reflash,
  restoreOffered,
  verdict,
} from '../../../../tests/support/visits';

const BRIGHTNESS = 'id_qmk_rgb_matrix_brightness';
const LIT = { definition: fixture({ menus: ['qmk_rgb_matrix'] }), factoryKeymap: [[4, 5, 6, 7]] };
const layoutOf = (...keys: string[]) => viaFile({ layers: [layerOf(...keys), layerOf(...keys)] });
const loading =
  (...keys: string[]) =>
  (pad: Pad) =>
    pad.load(layoutOf(...keys));
const loadMine = loading('KC_1', 'KC_2', 'KC_3', 'KC_4');
const board = (options?: RigOptions) => virtualKeyboard({ ...LIT, ...options });

describe.each([undefined, 'A17'])('with the serial number %s', (serialNumber) => {
  test.each<[string, (pad: Pad) => Promise<unknown>]>([
    ['one key', (pad) => pad.setKey(0, 0, 'KC_Z')],
    ['one macro', (pad) => pad.setMacro(2, 'hi')],
    [
      'a layout option',
      ({ client, id }) => client.call('layoutOptions.set', { keyboard: id, option: 1, choice: 2 }),
    ],
    [
      'the lighting',
      ({ client, id }) => client.call('menus.set', { keyboard: id, control: BRIGHTNESS, value: 9 }),
    ],
  ])('a reflash that loses only %s is offered back, time and again', async (_, edit) => {
    const [visit, keyboard] = [computer(), board({ serialNumber })];
    await visit(keyboard, edit);
    const held = keyboard.eeprom();
    for (let round = 0; round < 3; round++) {
      reflash(keyboard);
      expect(verdict(await visit(keyboard, restoreOffered))).toBe('wiped');
      expect(keyboard.eeprom()).toEqual(held);
      expect(verdict(await visit(keyboard))).toBe('none');
    }
  });

  test('a second reflash leaves the offer on the layout from before the first', async () => {
    const [visit, keyboard] = [computer(), board({ serialNumber })];
    await visit(keyboard, loadMine);
    const held = keyboard.eeprom();
    reflash(keyboard);
    await visit(keyboard, (pad) => pad.setKey(0, 0, 'KC_Z'));
    reflash(keyboard);
    await visit(keyboard);
    await visit(keyboard, restoreOffered);
    expect(keyboard.eeprom()).toEqual(held);
  });

  test('a return to what an earlier reflash left is a reflash, though one key is lost', async () => {
    const visit = computer();
    await visit(board({ serialNumber }), loadMine);
    const keyboard = board({ serialNumber, factoryKeymap: [[9, 9, 9, 9]] });
    await visit(keyboard, async (pad) => dismissOffer(pad).then(() => pad.setKey(0, 0, 'KC_Z')));
    expect(verdict(await visit(keyboard))).toBe('none');
    reflash(keyboard);
    expect(verdict(await visit(keyboard, restoreOffered))).toBe('wiped');
    expect(keyboard.keycodeAt(0, 0, 0)).toBe(29);
  });

  test('a small change made elsewhere gets a quiet line, until it is answered', async () => {
    const [visit, keyboard] = [computer(), board({ serialNumber })];
    await visit(keyboard, loadMine);
    const held = keyboard.eeprom();
    for (const request of ['05 00 00 00 00 09', '0f 00 00 01 61']) {
      elsewhere(keyboard, request);
      expect(verdict(await visit(keyboard))).toBe('changed');
    }
    await visit(keyboard, restoreOffered);
    expect(keyboard.eeprom()).toEqual(held);
    expect(verdict(await visit(keyboard))).toBe('none');
  });
});

test('a knob that is set elsewhere on a blank keyboard is no wipe', async () => {
  const [visit, keyboard] = [computer(), virtualKeyboard()];
  await visit(keyboard);
  elsewhere(keyboard, '15 00 00 01 00 04');
  expect(verdict(await visit(keyboard))).toBe('changed');
});

test('lighting keys make no offer, and what they changed can be had back', async () => {
  const [visit, keyboard] = [computer(), board()];
  await visit(keyboard);
  const stock = keyboard.customValue([3, 1])![0]!;
  for (const level of [0x20, 0x30, stock]) {
    elsewhere(keyboard, `07 03 01 ${level.toString(16)}`, '09 03');
    expect(verdict(await visit(keyboard))).toBe('lighting');
  }
  await visit(keyboard, (pad) => pad.restore(pad.state().history!.beforeLightingChange!.id));
  expect(keyboard.customValue([3, 1])).toEqual([0x30]);
  elsewhere(keyboard, '07 03 01 11', '09 03');
  await visit(keyboard, (pad) => pad.setKey(0, 0, 'KC_Z'));
  expect(verdict(await visit(keyboard))).toBe('none');
});

test('a wipe is noticed while connected, by the first read that meets it', async () => {
  const pad = await openPad(LIT);
  await loadMine(pad);
  const held = pad.keyboard.eeprom();
  elsewhere(pad.keyboard, '06');
  await pad.client.call('keymap.get', { keyboard: pad.id, layer: 0, row: 0, col: 0 });
  expect(verdict(pad.state().history!)).toBe('wiped');
  await restoreOffered(pad);
  expect(pad.keyboard.eeprom()).toEqual(held);
});

test('restoring what the keyboard holds answers nothing, and an undo asks again', async () => {
  const pad = await openPad(LIT);
  await loadMine(pad);
  reflash(pad.keyboard);
  const { latestId, recovery } = (await pad.replug()).history!;
  expect(await pad.restore(latestId!)).toMatchObject({ changeCount: 0 });
  expect(pad.state().history).toMatchObject({ recovery, looksWiped: true });
  await restoreOffered(pad);
  expect(verdict(pad.state().history!)).toBe('none');
  await pad.client.call('edits.undo', { keyboard: pad.id });
  expect(pad.state().history).toMatchObject({ recovery, looksWiped: true });
});

test('an offer ends when another program has brought the layout back', async () => {
  const visit = computer();
  const keyboard = board({ serialNumber: 'A17' });
  await visit(keyboard, loadMine);
  const again = board({ serialNumber: 'A17', eeprom: keyboard.eeprom() });
  reflash(keyboard);
  expect([verdict(await visit(keyboard)), verdict(await visit(again))]).toEqual(['wiped', 'none']);
});

test('firmware with another matrix gets its keys back by row and column, after a yes', async () => {
  const visit = computer();
  const layers = [['KC_1', 'KC_2', 'KC_3', 'KC_4', 'KC_5', 'KC_6']];
  await visit(virtualKeyboard(), (pad) => pad.load(viaFile({ layers, macros: ['a'] })));
  const wider = virtualKeyboard({ definition: fixture({ matrix: { rows: 2, cols: 4 } }) });
  const found = await visit(wider, async (pad) => {
    await expect(restoreOffered(pad)).rejects.toMatchObject({ code: 'other-matrix' });
    const { id } = pad.state().history!.recovery!;
    await pad.client.call('history.restore', { keyboard: pad.id, id, partial: true });
  });
  expect(verdict(found)).toBe('wiped');
  const rows = [0, 1].map((row) => [0, 1, 2, 3].map((col) => wider.keycodeAt(0, row, col)));
  expect([rows, wider.playMacro(0)]).toEqual([
    [
      [30, 31, 32, 0],
      [33, 34, 35, 0],
    ],
    '+04 -04',
  ]);
});

test.each([
  [9, 12, 'RGB_TOG', 0x7820, 'MACRO(3)', 0x7703],
  [12, 13, 'MO(2)', 0x5222, 'CUSTOM(1)', 0x7e01],
])('a layout of protocol %i is offered back on %i', async (from, to, a, aValue, b, bValue) => {
  const visit = computer();
  const old = virtualKeyboard({
    definition: fixture(from === 9 ? { lighting: 'none' } : {}),
    protocol: from,
  });
  await visit(old, (pad) =>
    pad.load(viaFile({ layers: [layerOf(a, b)], macros: ['{KC_LCTL,KC_C}'] })),
  );
  const keyboard = virtualKeyboard({ protocol: to });
  // The offer outlives a run that does not answer it.
  await visit(keyboard);
  expect((await visit(keyboard, restoreOffered)).recovery).toMatchObject({ isKept: true });
  expect([0, 1].map((col) => keyboard.keycodeAt(0, 0, col))).toEqual([aValue, bValue]);
  expect(keyboard.playMacro(0)).toBe(old.playMacro(0));
  expect(verdict(await visit(keyboard))).toBe('none');
});

test('what has no counterpart is listed and stays, and the rest goes back', async () => {
  const visit = computer();
  const file = viaFile({ layers: [layerOf('KC_A', 'MACRO(20)')], macros: ['{100}', 'a'] });
  await visit(virtualKeyboard(), (pad) => pad.load(file));
  const keyboard = virtualKeyboard({
    definition: fixture({ lighting: 'none' }),
    factoryKeymap: [[0, 9]],
  });
  await visit(keyboard, async (pad) => {
    expect((await restoreOffered(pad)).notes.map(({ message }) => message)).toEqual([
      expect.stringContaining('Layer 0, key 0,1: MACRO(20) has no counterpart'),
      'Left out: Macro 0: Upgrade firmware to use delays',
    ]);
  });
  expect([0, 1].map((col) => keyboard.keycodeAt(0, 0, col))).toEqual([4, 9]);
  expect(keyboard.playMacro(1)).toBe('+04 -04');
});

test('actuation that has no place or is out of range is listed, and the rest goes back', async () => {
  const [visit, config] = [computer(), { actuation: true }];
  const old = virtualKeyboard({ config });
  // The point of key 0,1 lies in its dead zone.
  elsewhere(old, 'd0 ab 00 01 00 05 00 14 00 14');
  await visit(old, async ({ client, id: keyboard, setKey }) => {
    await setKey(0, 0, 'KC_Z');
    await client.call('actuation.setAp', { keyboard, keys: [{ row: 0, col: 0 }], ap: 1.15 });
    const actions = [4, 0, 0, 0].map((key) => ({ key, points: [1, 0, 2, 3] }));
    const dks = { keyboard, row: 0, col: 0, actuation: [0.7, 3.5, 3.5, 0.7], actions };
    for (const layer of [0, 3]) await client.call('actuation.setDks', { ...dks, layer });
  });
  expect(verdict(await visit(old))).toBe('none');
  const keyboard = virtualKeyboard({ config, layers: 2 });
  await visit(keyboard, async (pad) => {
    expect((await restoreOffered(pad)).notes.map(({ cause }) => cause?.code)).toEqual([
      'dead-zones',
      'no-such-layer',
    ]);
    const value = {
      ap: expect.arrayContaining([{ ap: 1.15, dzt: 0.2, dzb: 0.2 }]),
      dks: [{ layer: 0 }],
    };
    expect(pad.state().actuation).toMatchObject({ value });
  });
  expect(keyboard.keycodeAt(0, 0, 0)).toBe(29);
});

describe('two keyboards of one model', () => {
  test("are not offered each other's layout when they have serial numbers", async () => {
    const visit = computer();
    await visit(board({ serialNumber: 'A1B2' }), loadMine);
    expect(verdict(await visit(board({ serialNumber: 'C3D4' })))).toBe('none');
    expect(verdict(await visit(board({ serialNumber: 'A1B2' })))).toBe('wiped');
  });

  test.each<[string, (pad: Pad) => Promise<unknown>]>([
    ['a load', loading('KC_5', 'KC_6', 'KC_7', 'KC_8')],
    ['one key, with the offer unanswered', (pad) => pad.setKey(0, 0, 'KC_Z')],
  ])('are told apart by their layouts once the second has had %s', async (_, edit) => {
    const [visit, one, other] = [computer(), board(), board()];
    await visit(one, loadMine);
    await visit(other, edit);
    for (const keycode of ['KC_A', 'KC_B', 'KC_C']) {
      for (const keyboard of [one, other]) {
        expect(verdict(await visit(keyboard, (pad) => pad.setKey(2, 0, keycode)))).toBe('none');
      }
    }
    const held = other.eeprom();
    reflash(other);
    expect(verdict(await visit(other, restoreOffered))).toBe('wiped');
    expect(other.eeprom()).toEqual(held);
    expect(verdict(await visit(one))).toBe('none');
  });

  test('that come with layouts of their own cause one offer, and no more', async () => {
    const [visit, one, other] = [computer(), board(), board({ factoryKeymap: [[9, 9, 9, 9]] })];
    await visit(one, (pad) => pad.setKey(1, 0, 'KC_Z'));
    const verdicts = [];
    for (const keyboard of [other, one, other, one]) verdicts.push(verdict(await visit(keyboard)));
    expect(verdicts).toEqual(['wiped', 'none', 'none', 'none']);
  });

  test('are not mistaken for each other while both are plugged in', async () => {
    const one = await openPad(LIT);
    await loadMine(one);
    const other = await openPad({ ...LIT, store: one.store });
    expect([one, other].map((pad) => verdict(pad.state().history!))).toEqual(['none', 'none']);
  });
});
