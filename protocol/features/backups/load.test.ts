import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  driver,
  layerOf,
  PAD_PRODUCT,
  padWithMenu,
  viaFile,
  writeIds,
} from '../../../tests/support/backups';
import { connect, fixture, fixtureSource, type RigOptions } from '../../../tests/support/hub';

const open = async (options?: RigOptions) => driver(await connect(options));
const version1 = {
  fileName: 'version-1.layout.json',
  text: readFileSync(
    new URL('../../../tests/fixtures/version-1.layout.json', import.meta.url),
    'utf8',
  ),
};
const wholePad = { definition: padWithMenu(), layers: 2, macroCount: 4 };
const messages = (problems: readonly { message: string }[]) => problems.map((p) => p.message);

test('a file of format 1 loads to the byte, and is saved again as it was', async () => {
  const { load, save, keyboard } = await open(wholePad);
  await load(version1);
  const layer = (at: number) =>
    [0, 1].flatMap((row) => [0, 1, 2].map((col) => keyboard.keycodeAt(at, row, col)));
  expect(layer(0)).toEqual([0x29, 0x412c, 0xa8, 0x7700, 0x5701, 0]);
  expect(layer(1)).toEqual([1, 1, 0x7820, 0x2304, 0x021e, 0x7e02]);
  expect([false, true].map((way) => keyboard.encoderAt(0, 0, way))).toEqual([0xaa, 0xa9]);
  expect(keyboard.layoutOptions()).toBe(0b110);
  expect([...keyboard.macroBuffer().subarray(0, 10)]).toEqual([
    104, 105, 1, 1, 0x28, 0, 1, 7, 0x41, 0,
  ]);
  expect(keyboard.customValue([0, 3], 'saved')).toEqual([180]);
  expect(keyboard.requests.some(([id, , value]) => id === 7 && value === 5)).toBe(false);

  const { text, fileName, warnings } = await save();
  // No catalog has the pad, so its files carry its shape.
  const carried = JSON.parse(readFileSync('tests/fixtures/version-1-geometry.layout.json', 'utf8'));
  expect(text).toBe(`${JSON.stringify(carried, undefined, 2)}\n`);
  expect(carried).toMatchObject(JSON.parse(version1.text));
  expect(fileName).toBe('test_pad.layout.json');
  expect(messages(warnings)).toEqual([
    expect.stringMatching(/^Layer 0, key 1,1: VIA has no name for TD\(1\)/),
    expect.stringMatching(/^Macro 1: It has no script/),
  ]);
  keyboard.clearRequests();
  expect(await load(version1)).toEqual({ changeCount: 0, notes: [] });
  expect(writeIds(keyboard)).toEqual([]);
});

test('a load is one edit: undo takes all of it back, and redo brings it again', async () => {
  const { load, client, id, keyboard } = await open(wholePad);
  const before = keyboard.eeprom();
  await load(version1);
  const after = keyboard.eeprom();
  expect(await client.call('edits.undo', { keyboard: id })).toBe('load');
  expect(keyboard.eeprom()).toEqual(before);
  await client.call('edits.redo', { keyboard: id });
  expect(keyboard.eeprom()).toEqual(after);
});

test('a preview writes nothing, and a load only the keys that differ now', async () => {
  const { preview, load, keyboard } = await open();
  const file = viaFile({
    layers: [layerOf('KC_A', 'KC_B', 'KC_NO', 'KC_C'), layerOf('0x5701')],
    macros: ['', ''],
  });
  // Another program has set this one since the keyboard was read.
  keyboard.answer(Uint8Array.from({ length: 32 }, (_, at) => [5, 0, 1, 0, 0, 6][at] ?? 0));
  keyboard.clearRequests();
  const { changes, notes } = await preview(file);
  expect(changes.map(({ to }) => to)).toEqual(['KC_A', 'KC_B', 'TD(1)']);
  expect(messages(notes)).toContain(
    'Layer 1, key 0,0: 0x5701 is kept as a number. On this keyboard it means TD(1).',
  );
  expect(writeIds(keyboard)).toEqual([]);
  await load(file);
  expect(writeIds(keyboard)).toEqual([0x13, 0x05]);
  expect([0, 1, 2].map((col) => keyboard.keycodeAt(0, 0, col))).toEqual([4, 5, 0]);
});

describe('a bad file is named with its fault, and nothing is written', () => {
  const invalid = 'Could not load file: invalid data. ';
  const text = (content: string) => ({ fileName: 'pad.json', text: content });
  test.each([
    [text('{"layers": [['), `${invalid}pad.json line 1`],
    [text(fixtureSource()), `${invalid}pad.json is a keyboard definition`],
    [text('<!doctype html>'), 'saved web page'],
    [text('{"uid": 1, "layout": []}'), `${invalid}pad.json layout`],
    [viaFile({ layers: [[4, 5, 6, 7, 8, 9]] }), `${invalid}pad.json layers[0][0]`],
    [viaFile({ layers: [Array(6).fill('KC_WAT')] }), `${invalid}Layer 0, key 0,0: "KC_WAT"`],
    [viaFile({ layers: [] }), `${invalid}pad.json layers`],
    [
      viaFile({ vendorProductId: 1, layers: [['KC_A']] }),
      'Could not import layout. This file was created for a different keyboard: Test Pad',
    ],
    [viaFile({ name: 'Big Board', layers: [['KC_A']] }), 'saved for "Big Board"'],
    [viaFile({ keywright: { version: 2 } }), 'newer Keywright'],
    [viaFile({ keywright: { version: 1, numbering: 12, matrix: { rows: 3, cols: 3 } } }), '3 × 3'],
  ])('case %#', async (file, message) => {
    const { load, keyboard } = await open();
    await expect(load(file, true)).rejects.toThrow(message);
    expect(writeIds(keyboard)).toEqual([]);
  });
});

test.each([
  [{ vendorProductId: 7 }, 'other-keyboard', []],
  [{ layers: Array(3).fill(layerOf('KC_A')) }, 'wrong-key-count', ['surplus-layer']],
  [{ macros: ['a', '', 'c'] }, 'wrong-macro-count', ['surplus-macro']],
  [{ macros: ['x'.repeat(99)] }, 'incomplete', ['macros-left-out']],
])('%j loads only when the user insists', async (members, code, leftOut) => {
  const { load, keyboard } = await open({ layers: 2, macroCount: 2, macroBufferSize: 50 });
  await expect(load(viaFile(members))).rejects.toMatchObject({ code });
  expect(writeIds(keyboard)).toEqual([]);
  expect((await load(viaFile(members), true)).notes.map((note) => note.code)).toEqual(leftOut);
  expect(keyboard.keycodeAt(0, 0, 0)).toBe(4);
});

test('what a file lacks stays, and empty surplus is no reason to refuse', async () => {
  const { load, save, setKey, setMacro, keyboard } = await open({ layers: 2, macroCount: 2 });
  await setKey(1, 0, 'KC_B');
  await setMacro(1, 'secret');
  const bare = await save(false);
  expect(bare.text).not.toContain('secret');
  expect(JSON.parse(bare.text).keywright.omitted).toEqual(['macros']);
  expect((await load(bare)).notes).toMatchObject([{ code: 'macros-omitted' }]);
  await load(viaFile({ layers: [layerOf('KC_A')], macros: ['a'] }));
  expect([keyboard.keycodeAt(1, 0, 0), keyboard.playMacro(0)]).toEqual([5, '+04 -04']);
  expect((await save()).text).toContain('secret');
  await load(viaFile({ layers: [layerOf(), layerOf(), layerOf('KC_TRNS')], macros: ['', '', ''] }));
  expect([keyboard.keycodeAt(1, 0, 0), keyboard.playMacro(1)]).toEqual([0, '']);
});

test('13 layers, 32 macros, ids above 2³¹ and no encoders load', async () => {
  const definition = fixture({ vendorId: '0xD010' });
  const { load, save, keyboard } = await open({ definition, layers: 13, macroCount: 32 });
  const vendorProductId = 0xd010_0f01;
  const layers = [...Array(12).fill(layerOf()), layerOf('MO(12)', 'MACRO(31)')];
  await load(viaFile({ vendorProductId, layers, macros: [...Array(31).fill(''), 'a'] }));
  expect([0, 1].map((col) => keyboard.keycodeAt(12, 0, col))).toEqual([0x522c, 0x771f]);
  expect(keyboard.playMacro(31)).toBe('+04 -04');
  expect(JSON.parse((await save()).text)).toMatchObject({ vendorProductId, layers });
});

test.each([9, 12])(
  'signs of the script syntax type the same after a replug and a file, on protocol %i',
  async (protocol) => {
    const [first, second] = [await open({ protocol }), await open({ protocol })];
    await first.setMacro(0, '\\,\\{}|\t\n{KC_BSLS}{KC_F5}');
    const shifted = (key: string) => `+e1 +${key} -${key} -e1`;
    const typed = `+31 -31 +36 -36 ${['2f', '30', '31'].map(shifted).join(' ')} +2b -2b +28 -28 +31 -31 +3e -3e`;
    expect(first.keyboard.playMacro(0)).toBe(typed);
    await first.replug();
    await second.load(await first.save());
    expect(second.keyboard.playMacro(0)).toBe(typed);

    // Another program may have stored the backslash as text, right before the tapped key.
    const bytes = [0x5c, ...(protocol >= 11 ? [1] : []), 1, 0x3e, 0];
    const report = [0x0f, 0, 0, 28, ...bytes];
    first.keyboard.answer(Uint8Array.from({ length: 32 }, (_, at) => report[at] ?? 0));
    await second.load(await first.save());
    expect(second.keyboard.playMacro(0)).toBe('+31 -31 +3e -3e');
  },
);

test('a part that the firmware lacks is named, and the rest is saved', async () => {
  const { save } = await open({
    definition: padWithMenu(),
    encoderMap: false,
    customValues: { lacks: [[0, 3]] },
  });
  const { text, warnings } = await save();
  expect(warnings).toMatchObject([
    { code: 'skipped-encoders' },
    { code: 'skipped-values', params: { labels: 'More › General › term' } },
  ]);
  expect(JSON.parse(text)).toMatchObject({ keywright: { omitted: ['encoders'] } });
});

test('a keyboard that does not keep a key is put back as it was', async () => {
  const { load, keyboard, state } = await open({
    quirks: { requests: { '05 01': 'echoed', '13 00 0c': 'echoed' } },
  });
  const before = keyboard.eeprom();
  const file = viaFile({ layers: [layerOf('KC_A'), layerOf('QK_BOOT')] });
  await expect(load(file)).rejects.toMatchObject({
    problem: { code: 'load-rolled-back', cause: { code: 'keycode-not-kept' } },
  });
  expect(keyboard.eeprom()).toEqual(before);
  expect(state().history?.interruptedLoad).toBeUndefined();
});

test('restoring again and again does not dim the lights', async () => {
  const definition = fixture({ menus: ['qmk_rgb_matrix'] });
  const { client, id, load, save } = await open({
    definition,
    customValues: { brightnessLimit: 150 },
  });
  const setBrightness = (value: number) =>
    client.call('menus.set', { keyboard: id, control: 'id_qmk_rgb_matrix_brightness', value });
  await setBrightness(200);
  const saved = await save();
  for (let round = 0; round < 3; round++) {
    await setBrightness(30);
    await load(saved);
    expect((await save()).text).toBe(saved.text);
  }
});

test('a Keychron Launcher export loads, and says what was left out', async () => {
  const { load, keyboard } = await open();
  const keys = [0, 1, 2].flatMap((row) =>
    [0, 1, 2].map((col) => ({ row, col, val: row < 2 ? 4 + row * 3 + col : 0 })),
  );
  const launcher = (keymap: object[]) => ({
    fileName: 'k.json',
    text: JSON.stringify({
      id: PAD_PRODUCT,
      keymap: [keymap],
      knob: [{ left: 'KC_A', right: 'KC_B' }],
      socd: [],
    }),
  });
  await expect(load(launcher(keys.slice(1)))).rejects.toThrow('lacks keys');
  await expect(load(launcher([...keys, { row: 5, col: 0, val: 4 }]))).rejects.toMatchObject({
    code: 'incomplete',
  });
  const { notes } = await load(launcher(keys.toReversed()));
  expect([keyboard.keycodeAt(0, 1, 2), keyboard.encoderAt(0, 0, true)]).toEqual([9, 5]);
  expect(messages(notes).join(' ')).toMatch(/outside the matrix.*\(3,.*Left out: socd/);
});

test('after an unplug at any report, the load can be finished or undone', async () => {
  const clean = await open(wholePad);
  await clean.setMacro(3, 'old');
  const before = clean.keyboard.eeprom();
  clean.keyboard.clearRequests();
  await clean.load(version1);
  const after = clean.keyboard.eeprom();
  let offers = 0;
  for (let reports = 1; reports <= clean.keyboard.requests.length; reports++) {
    const rig = await open({ ...wholePad, eeprom: before });
    rig.keyboard.faults.unplugAfter(reports, { applied: reports % 4 < 2 });
    const isDone = await rig.load(version1).then(
      () => true,
      () => false,
    );
    const { history } = await rig.replug();
    const way = reports % 2 === 0 ? 'finish' : 'undo';
    if (history?.interruptedLoad) {
      offers++;
      await rig.client.call('layout.resume', { keyboard: rig.id, way });
    }
    const isLoaded = history?.interruptedLoad ? way === 'finish' : isDone;
    expect(rig.keyboard.eeprom(), `report ${reports}`).toEqual(isLoaded ? after : before);
    expect([rig.state().history!.interruptedLoad, rig.state().history!.recovery]).toEqual([
      undefined,
      undefined,
    ]);
    await rig.hub.stop();
  }
  expect(offers).toBeGreaterThan(20);
});
