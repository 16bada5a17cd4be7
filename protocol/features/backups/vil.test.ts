import { describe, expect, test } from 'vitest';
import { driver, layerOf, padWithMenu, viaFile } from '../../../tests/support/backups';
import { connect, fixtureSource, type RigOptions } from '../../../tests/support/hub';
import { turnKey, vialPad } from '../../../tests/support/vial';
import { PAD_UID, PAD_VIL, VIAL_PAD, vialWrites, vilFile } from '../../../tests/support/vil';
import { toHex } from '../../bytes';
import { withoutMacroText } from '../../macros/secrecy';
import type { Problem } from '../../problem';

async function open(options: RigOptions = VIAL_PAD) {
  const pad = driver(await connect(options));
  const parsed = <Saved extends { text: string }>(saved: Saved) => ({
    ...saved,
    vil: JSON.parse(saved.text),
  });
  return {
    ...pad,
    saveVil: async (macros?: boolean) =>
      parsed(await pad.client.call('layout.save', { keyboard: pad.id, format: 'vil', macros })),
    exportVil: async (id: string) =>
      parsed(await pad.client.call('history.export', { id, format: 'vil' })),
    keysOf: (layer: number) =>
      [0, 1].flatMap((row) => [0, 1, 2].map((col) => pad.keyboard.keycodeAt(layer, row, col))),
    macroBytes: (length: number) => toHex(pad.keyboard.macroBuffer().slice(0, length)),
  };
}

const VIA_PAD = { layers: 2, macroCount: 3 };
const withProtocol = (protocol: number) => ({
  ...VIAL_PAD,
  vial: { ...VIAL_PAD.vial, protocol, altRepeatKeys: 0 },
});
const codesOf = (problems: readonly Problem[]) => problems.map(({ code }) => code);
const textOf = (problems: readonly Problem[]) => problems.map(({ message }) => message).join('\n');
const firstRow = (...keys: unknown[]) => [[keys, [-1, -1, -1]]];

describe('loading a .vil', () => {
  test('a preview writes nothing, a load writes every part, and one undo takes it back', async () => {
    const { preview, load, keyboard, keysOf, macroBytes, client, id } = await open();
    const before = keyboard.eeprom();
    const { changes, notes } = await preview(vilFile());
    expect(notes).toEqual([]);
    expect(new Set(changes.map(({ part }) => part)).size).toBe(9);
    expect(vialWrites(keyboard)).toEqual([]);

    await load(vilFile());
    expect(keysOf(0)).toEqual([0x2a, 0x412c, 0x5700, 0x7701, 0xcd, 0xc4f]);
    expect(keyboard.encoderAt(1, 0, true)).toBe(0xda);
    expect(macroBytes(16)).toBe('61 7b 00 01 02 e2 01 02 e1 01 03 e2 01 03 e1 00');
    expect(keyboard.vial!.entries.record('keyOverrides', 0)).toEqual([
      42, 0, 76, 0, 3, 0, 2, 1, 34, 135,
    ]);
    expect(keyboard.vial!.entries.record('altRepeatKeys', 0)).toEqual([17, 0, 19, 0, 1, 8]);
    expect(keyboard.vial!.settings.valueOf(7)).toBe(170);
    await client.call('edits.undo', { keyboard: id });
    expect(keyboard.eeprom()).toEqual(before);
  });

  test('only what differs is written', async () => {
    const { load, keyboard } = await open();
    await load(vilFile());
    keyboard.clearRequests();
    await load(vilFile({ combo: PAD_VIL.combo.with(0, ['KC_A', 'KC_B', 0, 0, 'KC_C']) }));
    expect(vialWrites(keyboard)).toEqual(['fe 0d 04']);
  });

  test('-1 and the members that an older file lacks leave the keyboard alone', async () => {
    const { load, keysOf } = await open();
    await load(vilFile());
    const members = { layout: firstRow(-1, 'KC_B', -1), encoder_layout: [[[-1, -1]]] };
    const text = JSON.stringify({ version: 1, ...members, layout_options: -1 });
    expect(await load({ fileName: 'old.txt', text })).toMatchObject({ changeCount: 1 });
    expect(keysOf(0).slice(0, 3)).toEqual([0x2a, 5, 0x5700]);
  });

  test("names and numbers are converted to the keyboard's protocol", async () => {
    const macro = [
      [
        ['tap', 'KC_MS_U', 'MO(0)', '0x5221'],
        ['delay', 12_000],
      ],
    ];
    const layout = firstRow('M20', 0x7c00, 'LCTL_T(KC_BTN1)');
    const { load, keysOf, macroBytes } = await open(withProtocol(5));
    await load(vilFile({ layout, macro }));
    expect(keysOf(0).slice(0, 3)).toEqual([0x5f26, 0x5c00, 0x61f4]);
    expect(macroBytes(16)).toBe('01 01 f0 01 05 51 ff 01 05 01 51 01 04 10 30 00');
  });

  test.each([
    [`"${PAD_UID}"`, []],
    [`"0x${PAD_UID.toString(16)}"`, []],
    [`${PAD_UID}.0`, []],
    [String(Number(PAD_UID)), ['vil-rounded-uid']],
    [String(BigInt(Number(PAD_UID))), ['vil-rounded-uid']],
    [Number(PAD_UID).toExponential(), ['vil-rounded-uid']],
    ['-1', ['vil-unchecked']],
  ])("the uid %s may be this keyboard's", async (uid, codes) => {
    const { load, keysOf } = await open();
    expect(codesOf((await load(vilFile({}, uid))).notes)).toEqual(codes);
    expect(keysOf(0)[0]).toBe(0x2a);
  });

  test("a uid that differs in its last bit is another keyboard's", async () => {
    const { load, keyboard, keysOf } = await open();
    const other = vilFile({}, PAD_UID - 1n);
    await expect(load(other)).rejects.toMatchObject({ code: 'other-keyboard' });
    const misfit = vilFile({ layout: [[['KC_A']]] }, PAD_UID - 1n);
    await expect(load(misfit, true)).rejects.toMatchObject({ code: 'cannot-import' });
    expect(vialWrites(keyboard)).toEqual([]);
    await load(other, true);
    expect(keysOf(0)[0]).toBe(0x2a);
  });

  test("a maker's settings are named, and left alone", async () => {
    const { load, keyboard } = await open({
      ...VIAL_PAD,
      vial: { ...VIAL_PAD.vial, settings: [7, 300] },
    });
    const { notes } = await load(vilFile({ settings: { 7: 150, 300: 9, 301: 1 }, mine: 1 }));
    expect(textOf(notes)).toMatch(/numbers 300, 301\.[^]*"mine"/);
    expect([7, 300].map((id) => keyboard.vial!.settings.valueOf(id))).toEqual([150, 0]);
  });

  test('text that no keyboard types is stored as Vial stores it, with a word', async () => {
    const { load, saveVil, macroBytes } = await open();
    const macro = [[['text', 'é']], [], []];
    expect(textOf((await load(vilFile({ macro }))).notes)).toMatch(/^Macro 0: .*cannot type/);
    expect(macroBytes(3)).toBe('c3 a9 00');
    expect(await saveVil()).toMatchObject({ vil: { macro }, warnings: [] });
  });

  test.each<[object, string]>([
    [{ layout: firstRow('KC_WAT', 'KC_B', 'KC_C') }, 'Layer 0, key 0,0: "KC_WAT"'],
    [{ layout: firstRow(null, 'KC_B', 'KC_C') }, 'pad.vil layout[0][0][0]'],
    [{ layout: firstRow('KC_B', 'KC_C') }, 'layout[0][0]: there are 2 keys'],
    [{ layout: [[['KC_A', 'KC_B', 'KC_C']], PAD_VIL.layout[1]] }, 'layout[0]: there are 1 rows'],
    [{ layout: [...PAD_VIL.layout, PAD_VIL.layout[0]] }, 'layer 2'],
    [{ encoder_layout: [[['KC_A']]] }, 'encoder_layout[0][0]'],
    [{ layout_options: 'x' }, 'layout_options'],
    [{ macro: [[['jump', 1]]] }, 'macro[0][0]'],
    [{ macro: [[], [['tap', 'KC_WAT']]] }, 'Macro 1: "KC_WAT"'],
    [{ macro: [[['tap', 'KC_NO']]] }, 'Macro 0: KC_NO'],
    [{ macro: [[['text', 'a\0b']]] }, 'Macro 0:'],
    [{ macro: [[], [], [], [['text', 'a']]] }, 'macro 3'],
    [{ macro: [[['text', 'a'.repeat(300)]]] }, 'lack of room: M0'],
    [{ tap_dance: [['KC_A', 0, 0, 0, 70_000]] }, 'tap_dance[0][4]'],
    [{ combo: [['KC_A', 'KC_WAT', 0, 0, 'KC_B']] }, 'Combo 0: "KC_WAT"'],
    [{ combo: Array(3).fill(PAD_VIL.combo[1]) }, 'combo 2'],
    [
      { key_override: [{ ...PAD_VIL.key_override[0], layers: undefined }] },
      'key_override[0].layers',
    ],
    [{ settings: { 5: 256 } }, 'settings.5'],
  ])(
    'bad entry %# is named with its place, and the rest loads on request',
    async (members, place) => {
      const { preview, load, keyboard } = await open();
      const file = vilFile(members);
      const losses = (await preview(file)).notes.filter(({ code }) => code !== 'layers-stay');
      expect(losses).toMatchObject([{ message: expect.stringContaining(place) }]);
      await expect(load(file)).rejects.toThrow(place);
      expect(vialWrites(keyboard)).toEqual([]);
      await load(file, true);
      expect(keyboard.vial!.entries.record('altRepeatKeys', 0)[0]).toBe(17);
    },
  );

  test.each<[object, string]>([
    [{ vial_protocol: 'six' }, 'vial_protocol'],
    [{ layout: Array(33).fill([]) }, 'limit of 32'],
    [{ layout: [Array(65).fill([])] }, 'limit of 64'],
    [{ layout: [[Array(65).fill(0)]] }, 'limit of 64'],
    [{ encoder_layout: [Array(257).fill([0, 0])] }, 'limit of 256'],
    [{ combo: Array(257).fill([]) }, 'limit of 256'],
    [{ macro: [[['tap', ...Array(0x20000).fill(4)]]] }, 'limit of 131072'],
    [{ macro: [Array(1001).fill(0)] }, 'macro[0][0]'],
  ])('unusable file %# is refused whole', async (members, cause) => {
    const { load, keyboard } = await open();
    await expect(load(vilFile(members), true)).rejects.toThrow(cause);
    expect(vialWrites(keyboard)).toEqual([]);
  });

  test("a log does not quote a macro's keys", async () => {
    const { preview } = await open();
    const { notes } = await preview(vilFile({ macro: [[['tap', 'KC_SECRET']]] }));
    expect(textOf(notes)).toContain('SECRET');
    expect(JSON.stringify(notes.map(withoutMacroText))).not.toContain('SECRET');
  });
});

describe('saving a .vil', () => {
  test('gives back the file that was loaded, with the whole uid', async () => {
    const { load, saveVil } = await open();
    await load(vilFile());
    const { fileName, text, vil, warnings } = await saveVil();
    expect({ fileName, warnings }).toEqual({ fileName: 'test_pad.vil', warnings: [] });
    expect(text).toContain(`"uid": ${PAD_UID},`);
    expect(vil).toMatchObject(PAD_VIL);
  });

  test('a snapshot gives the same file, also without its keyboard', async () => {
    const { load, saveVil, exportVil, take, unplug } = await open();
    await load(vilFile());
    const [{ text }, { id }] = [await saveVil(), await take()];
    await unplug();
    expect(await exportVil(id)).toMatchObject({ text, warnings: [] });
  });

  test("under a draft, it has the keys and knobs that Vial's program sees", async () => {
    const keymap = [['0,0', '0,1', '1,0', turnKey(1, 0), turnKey(1, 1)]];
    const keyboard = vialPad({}, { layouts: { keymap } }, { layers: 1 });
    const { client, saveVil, replug, state } = await open({ keyboard });
    const knob = `0,1${'\n'.repeat(9)}e2`;
    const drawn = { name: 'Vial Pad', vendorId: '0xFEED', productId: '0x0000' };
    const text = fixtureSource({ ...drawn, layouts: { keymap: [['0,0', knob]] } });
    await client.call('definitions.addDraft', { fileName: 'draft.json', text });
    await replug();
    expect(state().definition.origin).toBe('draft');
    expect((await saveVil()).vil).toMatchObject({
      layout: [
        [
          ['KC_NO', 'KC_NO', -1],
          ['KC_NO', -1, -1],
        ],
      ],
      encoder_layout: [
        [
          [-1, -1],
          ['KC_NO', 'KC_NO'],
        ],
      ],
    });
  });

  test("without all macros it has no list of them, since Vial's program would erase the rest", async () => {
    const { load, saveVil, exportVil, take, client, id } = await open();
    await load(vilFile());
    expect((await saveVil(false)).vil).not.toHaveProperty('macro');
    await client.call('history.setPrivate', { keyboard: id, index: 0, isPrivate: true });
    const { vil, warnings } = await exportVil((await take()).id);
    expect(vil).not.toHaveProperty('macro');
    expect(warnings).toMatchObject([{ code: 'vil-private-macros', params: { slots: 'M0' } }]);
  });

  test('from a VIA keyboard it has no uid, names what it lacks, and loads on both families', async () => {
    const via = await open({ ...VIA_PAD, definition: padWithMenu() });
    const layers = [layerOf('QK_BOOT', 'RM_TOGG', 'KC_MS_U')];
    await via.load(viaFile({ layers, macros: ['a{250}{KC_LCTL,KC_C}'] }));
    const saved = await via.saveVil();
    expect(saved.vil).toMatchObject({ uid: -1, vial_protocol: -1, via_protocol: 12, combo: [] });
    expect(saved.vil.layout[0][0]).toEqual(['0x7c00', '0x7842', 'KC_MS_U']);
    expect(codesOf(saved.warnings)).toEqual(['vil-no-lighting']);
    expect((await via.preview(saved)).changes).toEqual([]);
    expect((await via.exportVil((await via.take()).id)).text).toBe(saved.text);

    const vial = await open();
    await vial.load(saved);
    expect(vial.keysOf(0)).toEqual(via.keysOf(0));
    expect(vial.macroBytes(15)).toBe('61 01 04 fb 01 01 02 e0 01 01 06 01 03 e0 00');
  });
});

describe('across families', () => {
  const LACKED = [
    'no-tapDances',
    'no-combos',
    'no-keyOverrides',
    'no-altRepeatKeys',
    'no-settings',
  ];

  test('a VIA keyboard takes what fits of a .vil, and the rest is named', async () => {
    const { load, keysOf, macroBytes } = await open({ ...VIA_PAD, protocol: 9 });
    const { notes } = await load(vilFile());
    expect(codesOf(notes)).toEqual(['vil-unchecked', 'surplus-encoder', ...LACKED]);
    expect(keysOf(0)).toEqual([0x2a, 0x412c, 0x5700, 0x5f13, 0xf0, 0xc4f]);
    expect(macroBytes(12)).toBe('61 7b 00 02 e2 02 e1 03 e2 03 e1 00');
  });

  test('so it does of our own file from a Vial keyboard', async () => {
    const [vial, via] = [await open(), await open(VIA_PAD)];
    await vial.load(vilFile({ macro: [[['delay', 12_000]]] }));
    expect(codesOf((await via.load(await vial.save())).notes)).toEqual(LACKED);
    expect(via.keysOf(1)).toEqual(vial.keysOf(1));
    expect(via.macroBytes(15)).toBe('01 04 39 39 39 39 7c 01 04 32 30 30 31 7c 00');
  });

  test("a Vial keyboard takes VIA's files and ours from a VIA keyboard, and keeps its entries", async () => {
    const [vial, via] = [await open(), await open({ ...VIA_PAD, definition: padWithMenu() })];
    await vial.load(vilFile());
    const file = viaFile({ layers: [layerOf('MO(1)')], macros: ['{250}'] });
    await vial.load(file);
    expect([vial.keysOf(0)[0], vial.macroBytes(5)]).toEqual([0x5221, '01 04 fb 01 00']);
    await via.load(viaFile({ layers: [layerOf('KC_Z')], macros: ['{1}'] }));
    expect(codesOf((await vial.load(await via.save())).notes)).toEqual(['settings-unfit']);
    expect([vial.keysOf(0)[0], vial.macroBytes(5)]).toEqual([0x1d, '01 04 02 01 00']);
    expect(vial.keyboard.vial!.entries.record('combos', 1)[0]).toBe(0x0d);
  });
});
