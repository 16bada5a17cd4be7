import { expect, onTestFinished, test, vi } from 'vitest';
import { driver, layerOf, viaFile, writeIds } from '../../../tests/support/backups';
import { connect, fixture, type RigOptions, untilLoaded } from '../../../tests/support/hub';
import {
  grid,
  hostsOf,
  keymapFile,
  PAD_KEYMAP,
  qmkFiles,
  qmkInfo,
  QMK_PAD,
} from '../../../tests/support/qmk';
import { VIAL_PAD, vilFile } from '../../../tests/support/vil';
import { MemoryStore } from '../../hub/memory-store';
import { openLayout } from '../../layout/open/open';
import { convertToQmk } from '../backups/convert';
import { type QmkChoice, readWithQmkData } from '.';

async function start(options: RigOptions = {}, keyboards: Record<string, object> = QMK_PAD) {
  const files = qmkFiles(keyboards);
  const { hosts, requests } = hostsOf(files);
  const pad = driver(await connect({ hosts, layers: 2, ...options }));
  async function saveQmk(choice: QmkChoice & { macros?: boolean } = {}) {
    const saved = await pad.client.call('layout.save', {
      keyboard: pad.id,
      format: 'qmk',
      ...choice,
    });
    return {
      ...saved,
      keymap: JSON.parse(saved.text),
      said: saved.warnings.map(({ message }) => message),
    };
  }
  const keys = (layer: number) =>
    [0, 1, 2, 3, 4, 5].map((at) => pad.keyboard.keycodeAt(layer, +(at > 2), at % 3));
  return { ...pad, files, requests, saveQmk, keys };
}

const codesOf = (problems: readonly { code: string }[]) => problems.map(({ code }) => code);
const tap = (...keycodes: string[]) => ({ action: 'tap', keycodes });

test.each<[string, RigOptions, number[]]>([
  ['VIA 12', {}, [0x1c, 0x412c, 0x7c00, 0x7700, 0x141c, 0x7e01]],
  [
    'VIA 9',
    { protocol: 9, definition: fixture({ lighting: 'none' }) },
    [0x1c, 0x412c, 0x5c00, 0x5f12, 0x141c, 0x5f81],
  ],
  ['Vial 6', VIAL_PAD, [0x1c, 0x412c, 0x7c00, 0x7700, 0x141c, 0x7e01]],
  [
    'Vial 5',
    { ...VIAL_PAD, vial: { protocol: 5 } },
    [0x1c, 0x412c, 0x5c00, 0x5f12, 0x141c, 0x5f81],
  ],
])('a keymap loads on %s, and is saved in the names of today', async (_, options, keys) => {
  const pad = await start(options);
  await pad.load(keymapFile({ encoders: undefined }));
  expect([pad.keys(0), pad.keys(1)]).toEqual([keys, [1, 1, 1, 1, 1, 1]]);
  const saved = await pad.saveQmk();
  expect(saved.keymap).toMatchObject({
    keyboard: 'acme/pad',
    layout: 'LAYOUT_all',
    layers: [
      ['KC_Y', 'LT(1,KC_SPC)', 'QK_BOOT', 'QK_MACRO_0', 'RALT(KC_Y)', 'QK_KB_1'],
      Array(6).fill('KC_TRNS'),
    ],
    macros: PAD_KEYMAP.macros,
    config: { features: { via: true }, dynamic_keymap: { layer_count: 2 } },
  });
  expect(codesOf(saved.warnings)).toContain('qmk-custom-keys');
  expect(await pad.preview(saved)).toMatchObject({ changes: [] });
});

test('comments, old names, own keycodes and encoders are read', async () => {
  const pad = await start();
  const { text } = keymapFile({
    ...{
      keyboard: ' Oldest ',
      layout: 'LAYOUT',
      keycodes: [{ key: 'ONE' }, { key: 'TWO', aliases: ['B'] }],
    },
    layers: [layerOf('B', 'ONE')],
    macros: [['#1\r\n', { action: ' Beep ' }, { action: 'delay', duration: '20' }]],
  });
  const edited = `\ufeff# Mine\r\n${text.replace('{', '{ // "a\n/* # */').replace(/\}$/, ',}')}`;
  const { notes } = await pad.load({ fileName: 'a.txt', text: edited });
  expect(pad.keys(0).slice(0, 2)).toEqual([0x7e41, 0x7e40]);
  expect([false, true].map((way) => pad.keyboard.encoderAt(0, 0, way))).toEqual([0xaa, 0xa9]);
  expect(JSON.parse((await pad.save()).text).macros[0]).toBe('\\1\n{20}');
  expect(codesOf(notes)).toEqual(['at-macro', 'qmk-own-keycodes', 'layers-stay']);
  expect(pad.requests.join()).not.toContain('constants');
});

test('what cannot be read is named by its place, and only the rest loads, if the user insists', async () => {
  const pad = await start();
  await pad.load(
    viaFile({ layers: [Array(6).fill('KC_Q'), Array(6).fill('KC_Q')], macros: ['old'] }),
  );
  pad.keyboard.clearRequests();
  const file = keymapFile({
    ...{ layout: 'LAYOUT_narrow', host_language: 'swiss_de', macros: [[tap('WAT')]] },
    layers: [['KC_A', 'KC_B', 'CH_Z', null], ['KC_A']],
  });
  await expect(pad.load(file)).rejects.toMatchObject({ code: 'incomplete' });
  expect(writeIds(pad.keyboard)).toEqual([]);
  const said = (await pad.load(file, true)).notes.map(({ message }) => message).join('\n');
  for (const part of [
    'Layer 0, key 1,0: "CH_Z"',
    'layers[0][3]',
    'layer 1 has 1 keys',
    'Macro 0: "WAT"',
    '"swiss_de"',
    'as they are: 0,2.',
  ]) {
    expect(said).toContain(part);
  }
  expect([pad.keys(0), pad.keys(1)]).toEqual([[4, 5, 20, 20, 20, 20], Array(6).fill(20)]);
  expect(JSON.parse((await pad.save()).text).macros[0]).toBe('old');
});

test('keys go by row and column where the matrices differ', async () => {
  const pad = await start({}, { 'acme/pad': qmkInfo('Test Pad', 2, 4) });
  const layers = [['KC_A', 'KC_B', 'KC_C', 'KC_D', 'KC_E', 'KC_F', 'KC_G', '_______']];
  const { notes } = await pad.load(keymapFile({ layers, macros: [] }), true);
  expect(pad.keys(0)).toEqual([4, 5, 6, 8, 9, 10]);
  expect(notes.filter(({ code }) => code === 'qmk-key-outside')).toMatchObject([
    { params: { text: 'KC_D' } },
  ]);
  const saved = await pad.saveQmk({ qmkLayout: 'LAYOUT_all' });
  expect(saved.keymap.layers[0].join()).toBe('KC_A,KC_B,KC_C,KC_NO,KC_E,KC_F,KC_G,KC_NO');
});

const OTHER_IDS = { usb: { vid: '0x1111', pid: '0x0001' } };

test.each([
  [{ keyboard: 'twin' }, 'different keyboard: Twin, twin'],
  [{ keyboard: 'big' }, 'different keyboard: Big, big'],
  [{ keyboard: 'nobody' }, 'no keyboard "nobody"'],
  [{ keyboard: '../usb' }, 'no keyboard "../usb"'],
  [{ layout: 'LAYOUT_x' }, 'It has LAYOUT_narrow, LAYOUT_all.'],
  [{ layout: undefined }, 'keymap.json layout: this is missing'],
  [{ layers: [] }, 'keymap.json layers: this is missing'],
  [{ layers: Array(33).fill([]) }, 'over the limit of 32'],
  [{ macros: [[{ action: 'delay', duration: 2e9 }]] }, 'over the limit of 131072'],
])('a keymap with %j is refused', async (members, cause) => {
  const others = { twin: qmkInfo('Twin', 2, 3, OTHER_IDS), big: qmkInfo('Big', 3, 3) };
  const pad = await start({}, { ...QMK_PAD, ...others });
  await expect(pad.load(keymapFile(members))).rejects.toThrow(cause);
  expect(writeIds(pad.keyboard)).toEqual([]);
});

test('a Vial keyboard that was built with other USB ids is known by its name and matrix', async () => {
  const pad = await start(VIAL_PAD, { 'acme/pad': qmkInfo('Test Pad', 2, 3, OTHER_IDS) });
  expect(codesOf((await pad.load(keymapFile())).notes)).toContain('qmk-other-ids');
  expect(pad.keys(0)[0]).toBe(0x1c);
});

test('macros are written around what breaks the build', async () => {
  const pad = await start({ macroCount: 40 });
  const scripts = {
    0: 'say "hi"',
    2: 'what???! {KC_MS_RIGHT}{KC_LCTL,KC_C}{+KC_A}{5}{-KC_A}',
    3: '{KC_MCTL}',
    4: 'a',
    33: 'b',
  };
  await pad.load(
    viaFile({ macros: Object.assign(Array(40).fill(''), scripts), layers: [layerOf('MACRO(33)')] }),
  );
  const { keymap, said } = await pad.saveQmk();
  const gap = [{ action: 'delay', duration: 0 }];
  expect(keymap.macros).toEqual([
    ['say "hi', tap('LSFT', 'QUOT')],
    gap,
    [
      ...['what??', tap('LSFT', 'SLSH'), '! ', tap('MS_RIGHT'), tap('LCTL', 'C')],
      ...[
        { action: 'down', keycodes: ['A'] },
        { action: 'delay', duration: 5 },
        { action: 'up', keycodes: ['A'] },
      ],
    ],
    gap,
    ['a'],
  ]);
  expect(keymap.layers[0][0]).toBe('0x7721');
  expect(said).toEqual([
    expect.stringMatching(/^Macro 3: .*KC_MCTL/),
    expect.stringMatching(/^Macro 33: .*32/),
  ]);
  expect((await pad.saveQmk({ macros: false })).keymap).not.toHaveProperty('macros');
});

test('a save names the keys, layers and keycodes that it leaves out', async () => {
  const pad = await start({ layers: 18, protocol: 9, definition: fixture({ lighting: 'none' }) });
  await pad.setKey(0, 0, 'BR_INC');
  await pad.setKey(1, 2, 'KC_B');
  await pad.setKey(17, 0, 'KC_C');
  const { keymap, said } = await pad.saveQmk({ qmkLayout: 'LAYOUT_narrow' });
  expect([keymap.layers.length, keymap.layers[0]]).toEqual([16, Array(4).fill('KC_NO')]);
  expect(said.filter((text) => !text.includes('not included'))).toEqual([
    'Left out: key 0,2 (KC_B), which LAYOUT_narrow does not have.',
    expect.stringContaining('Left out: layer 17.'),
    expect.stringMatching(/^Layer 0, key 0,0: .*BR_INC/),
  ]);
});

test("a Vial keyboard's snapshot is exported, with a word on all that only Vial has", async () => {
  const pad = await start(VIAL_PAD);
  await pad.load(vilFile());
  const saved = await pad.saveQmk();
  expect(codesOf(saved.warnings).map((code) => code.replace('qmk-', ''))).toEqual([
    ...['not-vial', 'dance-keys', 'no-layoutOptions', 'no-tapDances', 'no-combos'],
    ...['no-keyOverrides', 'no-altRepeatKeys', 'no-qmkSettings'],
  ]);
  expect(saved.keymap.encoders).toEqual([
    [{ ccw: 'KC_VOLD', cw: 'KC_VOLU' }],
    [{ ccw: 'MS_WHLU', cw: 'MS_WHLD' }],
  ]);
  const { id } = await pad.take();
  expect((await pad.client.call('history.export', { id, format: 'qmk' })).text).toBe(saved.text);
});

test('where several keyboards or layouts fit, the user chooses', async () => {
  const layouts = { LAYOUT_a: grid(2, 3), LAYOUT_b: grid(2, 3), LAYOUT_less: grid(1, 3) };
  const pad = await start(
    {},
    {
      ...QMK_PAD,
      'acme/two': qmkInfo('Two', 2, 3, { layouts }),
      big: qmkInfo('Big', 5, 5),
      far: qmkInfo('Far', 5, 5, OTHER_IDS),
    },
  );
  await expect(pad.saveQmk()).rejects.toThrow('fit Test Pad: acme/pad, acme/two.');
  await expect(pad.saveQmk({ qmkKeyboard: 'acme/two' })).rejects.toThrow(': LAYOUT_a, LAYOUT_b.');
  await expect(pad.saveQmk({ qmkKeyboard: 'far' })).rejects.toMatchObject({
    code: 'qmk-wrong-keyboard',
  });
  expect((await pad.saveQmk({ qmkKeyboard: 'oldest', qmkLayout: 'LAYOUT' })).keymap).toMatchObject({
    keyboard: 'acme/pad',
    layout: 'LAYOUT_all',
  });
  await expect((await start({}, {})).saveQmk()).rejects.toMatchObject({
    code: 'qmk-name-keyboard',
  });
});

test("QMK's data is kept for when its host is down or not asked, and its lack is told", async () => {
  const pad = await start();
  await pad.load(keymapFile({ keyboard: 'older' }));
  pad.files.set('/v1/keyboards/acme/pad/info.json', '<html>').set('/v1/usb.json', '');
  pad.files.delete('/v1/keyboard_aliases.json');
  const now = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 1e10);
  onTestFinished(() => now.mockRestore());
  expect((await pad.saveQmk()).keymap.keyboard).toBe('acme/pad');
  await expect(pad.load(keymapFile({ keyboard: 'new' }))).rejects.toMatchObject({
    code: 'qmk-data-failed',
  });

  const offline = await start({ hosts: undefined, store: pad.store });
  await offline.load(keymapFile());
  expect(offline.keys(0)).toEqual(pad.keys(0));
  const fresh = await start({ hosts: undefined });
  await expect(fresh.load(keymapFile())).rejects.toMatchObject({ code: 'qmk-data-off' });
  await expect(fresh.saveQmk()).rejects.toMatchObject({ code: 'qmk-data-off' });
  expect(writeIds(fresh.keyboard)).toEqual([]);
});

test('a keymap of another keyboard is moved by the places of its keys', async () => {
  const turned = { layout: grid(2, 3).layout.map(({ x, y }) => ({ x, y, matrix: [x, y] })) };
  const other = qmkInfo('Turned', 3, 2, { ...OTHER_IDS, layouts: { LAYOUT: turned } });
  const keymap = [0, 1].map((row) => [0, 1, 2].map((col) => `${row},${col}`));
  const pad = await start({ definition: fixture({ layouts: { keymap } }) }, { other });
  const layers = [['KC_A', 'KC_B', 'KC_C', 'KC_D', 'KC_E', 'KC_F']];
  const file = keymapFile({ keyboard: 'other', layout: 'LAYOUT', layers, encoders: [] });
  await pad.client.call('layout.load', { keyboard: pad.id, ...file, move: true });
  expect(pad.keys(0)).toEqual([4, 5, 6, 7, 8, 9]);
});

test('files are converted to a keymap with no keyboard and no definition', async () => {
  const sources = { store: new MemoryStore(), library: hostsOf(qmkFiles(QMK_PAD)) };
  async function convert(
    { fileName, text }: { fileName: string; text: string },
    choice: QmkChoice = {},
  ) {
    const opened = openLayout(fileName, await readWithQmkData(sources, fileName, text));
    const saved = await convertToQmk(sources, opened, choice);
    return { ...JSON.parse(saved.text), codes: codesOf(saved.warnings) };
  }
  const via = viaFile({ layers: [['KC_A', 'KC_B', 'KC_C', 'KC_D', 'KC_E', 'KC_NLCK']] });
  expect((await convert(via)).layers).toEqual([['KC_A', 'KC_B', 'KC_C', 'KC_D', 'KC_E', 'KC_NUM']]);
  await expect(convert(viaFile({ layers: [['KC_A']] }))).rejects.toMatchObject({
    code: 'qmk-needs-matrix',
  });
  await expect(convert(vilFile())).rejects.toMatchObject({ code: 'qmk-name-keyboard' });
  expect((await convert(vilFile(), { qmkKeyboard: 'older' })).layers[0][1]).toBe('LT(1,KC_SPC)');
  const many = keymapFile({ layout: 'LAYOUT_narrow', layers: Array(5).fill([]), encoders: [] });
  const { layout, config, codes } = await convert(many);
  expect([layout, config.features, codes]).toEqual(['LAYOUT_narrow', {}, ['qmk-without-via']]);
});

test('a keymap is edited with no keyboard, and saved for its own layout', async () => {
  const { client } = await start();
  const layers = [['DE_Z', 'KC_B', 'KC_C', 'KC_D'], [], [], [], []];
  const file = keymapFile({ layout: 'LAYOUT_narrow', layers, encoders: undefined });
  const { keyboard } = await client.call('files.open', file);
  await untilLoaded(client, keyboard);
  await client.call('keymap.set', { keyboard, layer: 0, row: 1, col: 0, keycode: 'KC_ESC' });
  const saved = JSON.parse((await client.call('layout.save', { keyboard, format: 'qmk' })).text);
  expect([saved.layout, saved.layers.length, saved.config]).toEqual([
    'LAYOUT_narrow',
    5,
    { features: {} },
  ]);
  expect([saved.layers[0], saved.macros]).toEqual([
    ['KC_Y', 'KC_B', 'KC_ESC', 'KC_D'],
    PAD_KEYMAP.macros,
  ]);
});

test("a macro's text is spelled for the keymap's host language", async () => {
  const pad = await start();
  await pad.load(keymapFile({ macros: [['Zö "lazy"']] }));
  expect(JSON.parse((await pad.save()).text).macros[0]).toBe('Y; @layz@');
  for (const members of [
    { macros: [['ж']] },
    { host_language: 'klingon', layers: [layerOf('KC_A')] },
  ]) {
    await expect(pad.load(keymapFile(members))).rejects.toMatchObject({ code: 'incomplete' });
  }
});

test('an opened keymap is saved with the text for its host language, and its unread names', async () => {
  const { client } = await start();
  const layers = [layerOf('MY_KEY', 'KC_A'), layerOf()];
  const macros = [['lazy: ö'], [tap('WAT')]];
  const { keyboard } = await client.call('files.open', keymapFile({ layers, macros }));
  await untilLoaded(client, keyboard);
  expect(
    JSON.parse((await client.call('layout.save', { keyboard, format: 'qmk' })).text),
  ).toMatchObject({
    host_language: 'german',
    layers: [['MY_KEY', 'KC_A', ...Array(4).fill(expect.any(String))], expect.anything()],
    macros: [['lazy: ', tap('SCLN')], [tap('WAT')]],
  });
});
