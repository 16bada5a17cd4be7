import { describe, expect, test } from 'vitest';
import {
  driver,
  layerOf,
  PAD_PRODUCT,
  padWithMenu,
  viaFile,
  writeIds,
} from '../../../tests/support/backups';
import { connect, definitionOf, fixture, type RigOptions } from '../../../tests/support/hub';
import { sample } from '../../../tests/support/samples';

const open = async (options?: RigOptions) => driver(await connect(options));
type Pad = Awaited<ReturnType<typeof open>>;

const sixPad = (protocol = 12, file = 'pad.json') =>
  open({ definition: definitionOf(sample(file).text), protocol, layers: 1, macroCount: 2 });

const keysOf = ({ keyboard }: Pad, layer = 0) => {
  const { cols } = keyboard.board;
  return [0, 1, 2, 3, 4, 5].map((at) =>
    keyboard.keycodeAt(layer, Math.floor(at / cols), at % cols),
  );
};
const macrosOf = async ({ save }: Pad) => JSON.parse((await save()).text).macros;
const asFile = (value: object) => ({ fileName: 'pad.json', text: JSON.stringify(value) });
const messages = ({ notes }: { notes: readonly { message: string }[] }) =>
  notes.map(({ message }) => message);

/** Checks that the file is refused untouched, then insists, and gives the notes. */
async function insist(pad: Pad, file: { fileName: string; text: string }) {
  pad.keyboard.clearRequests();
  await expect(pad.load(file)).rejects.toThrow(/^Only a part of this layout can be loaded.*\d/);
  expect(writeIds(pad.keyboard)).toEqual([]);
  return messages(await pad.load(file, true));
}

test.each([
  ['custom-64', 12, [0x0004, 0x7e3f, 0x7e40, 0x7e41, 0x7eff, 0x0005]],
  ['custom-64', 13, [0x0004, 0x7e3f, 0x7e40, 0x7e41, 0x7eff, 0x0005]],
  ['right-modifiers', 9, [0x1408, 0x121e, 0x111d, 0x1807, 0x161f, 0x1a20]],
  ['unicode', 12, [0x80e9, 0xa0ac, 0x8003, 0xc101, 0x0004, 0x0005]],
])('%s loads on protocol %i, and comes back from a save', async (name, protocol, keys) => {
  const [first, second] = [await sixPad(protocol), await sixPad(protocol)];
  expect((await first.load(sample(`${name}.layout.json`))).notes).toEqual([]);
  await second.load(await first.save());
  expect([keysOf(first), keysOf(second)]).toEqual([keys, keys]);
});

test('a restore brings back the macro that a file with empty ones erased', async () => {
  const pad = await sixPad();
  await pad.setMacro(0, 'hello');
  await pad.load(sample('six-keys.layout.json'));
  expect(await macrosOf(pad)).toEqual(['', '']);
  await pad.replug();
  await pad.restore((await pad.list()).find(({ reason }) => reason === 'load')!.id);
  expect(await macrosOf(pad)).toEqual(['hello', '']);
});

describe('a partial load takes all that can be read, and the rest keeps its value', () => {
  test.each([
    ['one-bad-macro', 12, 'The keyboard cannot type "é"'],
    ['delay-on-9', 9, 'Upgrade firmware to use delays'],
  ])('%s', async (name, protocol, cause) => {
    const pad = await sixPad(protocol);
    await pad.setMacro(1, 'old');
    expect(await insist(pad, sample(`${name}.layout.json`))).toEqual([
      expect.stringContaining(`Left out: Macro 1: ${cause}`),
    ]);
    expect(keysOf(pad)).toEqual([4, 5, 6, 7, 8, 9]);
    expect(await macrosOf(pad)).toEqual(['hello', 'old']);
  });

  test('one-lost-key', async () => {
    const pad = await sixPad();
    await pad.setKey(0, 1, 'KC_Z');
    expect(await insist(pad, sample('one-lost-key.layout.json'))).toEqual([
      expect.stringContaining('Left out: Layer 0, key 0,1: "LT(1,undefined)" is not a keycode'),
      expect.stringContaining('Left out: Layer 0, key 1,0: "(KC_D" is not a keycode'),
    ]);
    expect(keysOf(pad)).toEqual([4, 0x1d, 6, 0, 8, 9]);
  });

  test('keys of the wrong type or range, and layers of the wrong length', async () => {
    const pad = await open();
    const letters = ['KC_A', 'KC_B', 'KC_C', 'KC_D', 'KC_E', 'KC_F'];
    await pad.load(viaFile({ layers: Array(4).fill(Array(6).fill('KC_Z')) }));
    const odd = ['KC_A', 5, null, '', 'MO(32)', ['KC_F']];
    const layers = [odd, letters.slice(0, 4), [...letters, 'KC_G'], 'none', layerOf('KC_WAT')];
    const notes = await insist(pad, viaFile({ layers }));
    const z = 0x1d;
    expect([0, 1, 2, 3].map((layer) => keysOf(pad, layer))).toEqual([
      [4, z, z, z, z, z],
      [4, 5, 6, 7, z, z],
      [4, 5, 6, 7, 8, 9],
      [z, z, z, z, z, z],
    ]);
    expect(notes).toEqual(
      [
        ...['layers[0][1]', 'layers[0][2]', 'layers[0][5]', 'layers[3]'],
        ...['From key 1,1 on', 'Layer 2 has 7 keys', 'Left out: layer 4'],
        ...['key 1,0: ""', 'key 1,1: "MO(32)" does not fit'],
      ].map((text) => expect.stringContaining(text)),
    );
  });

  test('encoders, layout options and menu values', async () => {
    const pad = await open({ definition: padWithMenu(), layers: 3 });
    await pad.load(viaFile({ layers: [layerOf()], encoders: [Array(3).fill(['KC_Z', 'KC_Z'])] }));
    const file = JSON.parse((await pad.save()).text);
    file.encoders = [[['KC_A', 'KC_WAT'], [7, 'KC_B'], ['KC_C']]];
    file.keywright.layoutOptions = [1, 9];
    Object.assign(file.keywright.settings.values.term, { value: 150 });
    Object.assign(file.keywright.settings.values.key, { value: 0x10004 });
    expect(await insist(pad, asFile(file))).toEqual(
      ['encoders[0][1][0]', 'encoders[0][2]', 'Layer 0, encoder 0, clockwise', 'no choice 9']
        .concat('settings.values.key.value')
        .map((text) => expect.stringContaining(text)),
    );
    const { encoders, keywright } = JSON.parse((await pad.save()).text);
    expect(encoders.flat(2)).toEqual(['KC_A', 'KC_Z', 'KC_Z', 'KC_B', 'KC_Z', 'KC_Z']);
    expect(keywright).toMatchObject({
      layoutOptions: [1, 0],
      settings: { values: { term: { value: 150 }, key: { value: 0 } } },
    });
  });

  test('macros, as far as there is room', async () => {
    const pad = await open({ macroCount: 4, macroBufferSize: 40 });
    await pad.load(viaFile({ macros: ['a', 'b', 'c', 'x'.repeat(20)] }));
    const macros = ['y'.repeat(50), 'z'.repeat(25), { text: 'c' }, 'd'];
    expect(await insist(pad, viaFile({ macros }))).toEqual([
      expect.stringContaining('macros[2]'),
      expect.stringContaining('Left out for lack of room: M0.'),
    ]);
    expect(await macrosOf(pad)).toEqual(['a', 'z'.repeat(25), 'c', 'd']);
  });

  test.each([
    ['gone'],
    [{ version: 1, numbering: 'twelve' }],
    [{ version: 1, numbering: 12, omittedMacros: 'first' }],
    [{ version: 1, numbering: 12, macroBytes: { 0: 'xx' } }],
  ])('with "keywright" as %j, an empty script erases no macro', async (keywright) => {
    const pad = await open({ macroCount: 2 });
    await pad.setMacro(0, 'private');
    await pad.load(viaFile({ macros: ['', 'new'], keywright }), true);
    expect(await macrosOf(pad)).toEqual(['private', 'new']);
  });

  test('actuation', async () => {
    const pad = await open({ layers: 1, config: { actuation: true } });
    const file = JSON.parse((await pad.save()).text);
    const { actuation } = file;
    const entry = (col: number, key: string) => ({
      ...{ layer: 0, row: 0, col, actuation: [1, 3, 3, 1] },
      actions: Array(4).fill({ key, points: [1, 0, 2, 3] }),
    });
    actuation.dks = [entry(0, 'KC_A')];
    await pad.load(asFile(file));
    const old = actuation.ap[0].ap;
    [actuation.ap[0].ap, actuation.ap[1].ap] = ['deep', 1.5];
    actuation.dks = [entry(0, 'KC_WAT'), entry(1, 'KC_B')];
    expect(await insist(pad, asFile(file))).toHaveLength(2);
    const { ap, dks } = JSON.parse((await pad.save()).text).actuation;
    expect([ap[0].ap, ap[1].ap]).toEqual([old, 1.5]);
    expect(dks).toMatchObject([entry(0, 'KC_A'), entry(1, 'KC_B')]);
  });

  test('a Keychron Launcher export, whose keys keep their places around a gap', async () => {
    const pad = await open({ layers: 1 });
    const keys = [
      [0, 1, 5],
      [0, 2, 0x10006],
      [1, 0, 7],
      [1, 0, 8],
      [1, 2, 9],
    ].map(([row, col, val]) => ({ row, col, val }));
    expect((await insist(pad, asFile({ id: PAD_PRODUCT, keymap: [keys] }))).join(' ')).toMatch(
      /keymap\[0\]\[1\]\.val.*1,0 two keycodes.*stay as they are: 3/,
    );
    expect(keysOf(pad)).toEqual([0, 5, 0, 0, 0, 9]);
  });
});

describe('a file of another keyboard with the same ids', () => {
  test('loads with a warning that gives both names', async () => {
    const pad = await sixPad(12, 'same-ids-other-board.json');
    const file = sample('six-keys.layout.json');
    const warning = [expect.stringContaining('for "Six Pad", and this keyboard is "Other Pad"')];
    expect(messages(await pad.preview(file))).toEqual(warning);
    expect(messages(await pad.load(file))).toEqual(warning);
  });

  test.each([
    ['Keychron Q1', []],
    ['KEYCHRON-Q1 ansi rgb knob', []],
    ['keychronq1ansiknob', []],
    ['', []],
    ['Keychron Q10', ['other-name']],
  ])('%j for a Keychron Q1 ANSI Knob gives %j', async (name, codes) => {
    const pad = await open({ definition: fixture({ name: 'Keychron Q1 ANSI Knob' }) });
    expect((await pad.preview(viaFile({ name }))).notes.map(({ code }) => code)).toEqual(codes);
  });
});

describe('saving for VIA', () => {
  test('under protocol 13, files and exported snapshots have UG_* names', async () => {
    const pad = await open({ protocol: 13, layers: 1 });
    const encoders = [[['RGB_VAD', 'RGB_VAI']]];
    await pad.load(viaFile({ layers: [layerOf('RGB_TOG', 'RGB_M_P')], encoders }));
    const saved = await pad.save();
    for (const file of [JSON.parse(saved.text), await pad.exported((await pad.take()).id)]) {
      expect(file.layers).toEqual([layerOf('UG_TOGG', '0x782B')]);
      expect(file.encoders).toEqual([[['UG_VALD', 'UG_VALU']]]);
    }
    expect(saved.warnings).toMatchObject([{ cause: { params: { keycode: 'RGB_M_P' } } }]);
    expect((await pad.load(saved)).changeCount).toBe(0);
  });

  test.each([
    ...['KC_KB_MUTE', 'KC_KB_VOLUME_UP', 'KC_KB_VOLUME_DOWN', 'KC_RETN'].map((key) => [key, 9]),
    ...['KC_SEPR', 'KC_CPNL', 'KC_ASST'].map((key) => [key, 12]),
  ] as [string, number][])('a macro with %s from %i goes as bytes', async (key, protocol) => {
    const [from, onto] = [await sixPad(protocol), await sixPad(12)];
    const script = `a{KC_LCTL,${key}}`;
    await from.setMacro(0, script);
    await from.setMacro(1, 'next');
    const saved = await from.save();
    const file = JSON.parse(saved.text);
    expect(file.macros).toEqual(['', 'next']);
    expect(saved.warnings).toMatchObject([{ cause: { params: { list: key } } }]);
    expect((await from.exported((await from.take()).id)).macros).toEqual(['', 'next']);
    expect((await from.save(false)).text).not.toContain('macroBytes');

    const held = () => onto.client.call('macros.get', { keyboard: onto.id, index: 0 });
    await onto.load(saved);
    expect((await held()).script).toBe(script);
    await onto.load(asFile({ ...file, macros: ['edited', ''] }));
    expect((await held()).script).toBe('edited');
  });
});
