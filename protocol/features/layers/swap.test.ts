import { expect, test } from 'vitest';
import { connect } from '../../../tests/support/hub';
import { vialPad } from '../../../tests/support/vial';
import { formatKeycode, NUMBERINGS, OLD_VIAL_NUMBERING, parseKeycode } from '../../keycodes';
import type { Board } from '../../layout/board';
import { BLANK } from '../../layout/entries';
import type { Layout } from '../../layout/layout';
import { swapLayers } from '../../layout/renumber';
import { encodeSteps } from '../../macros/bytes';
import { knownLayout, writeLayout } from '../backups/parts';
import { planRenames } from '../names/rename';

const key = (text: string) => parseKeycode(text, 12);
const keys = (text: string) => text.split(' ').map(key);
const BASE = keys('MO(1) LT(2,KC_A) KC_B KC_C KC_D KC_E');
const [EMPTY, FULL] = [new Array<number>(6).fill(1), keys('KC_1 KC_2 KC_3 KC_4 KC_5 KC_6')];

async function pad(factoryKeymap = [BASE, FULL, EMPTY, EMPTY], options = {}) {
  const rig = await connect({ factoryKeymap, ...options });
  const device = rig.hub.devices.get(rig.id).keyboard();
  const input = (layer: number, other: number) => ({ keyboard: rig.id, layer, other });
  return { ...rig, board: device.state as Board, input };
}

test.each([...NUMBERINGS, OLD_VIAL_NUMBERING] as const)(
  'every kind of layer key follows its layer in numbering %s',
  async (numbering) => {
    const board = { ...(await pad()).board, numbering };
    const forms = 'MO(#) TG(#) TO(#) TT(#) OSL(#) DF(#) LT(#,KC_A) LM(#,MOD_LSFT)'.split(' ');
    if (numbering >= 12) forms.push('PDF(#)');
    const texts = (...layers: number[]) =>
      layers.flatMap((layer) => forms.map((form) => form.replace('#', `${layer}`)));
    const before = [...texts(0, 1, 2, 3), 'FN_MO13', 'FN_MO23'];
    const layout = { keys: [before.map((text) => parseKeycode(text, numbering)), [4], [5]] };
    const [base, ...rest] = swapLayers(board, layout, [1, 2]).keys!;
    const after = base!.map((value) => formatKeycode(value, numbering));
    expect(after).toEqual([...texts(0, 2, 1, 3), 'FN_MO23', 'FN_MO13']);
    expect(rest).toEqual([[5], [4]]);
  },
);

test('a dynamic keystroke goes with its layer, and an override past 15 is refused', async () => {
  const { board } = await pad();
  const dks = (layer: number, text: string) => [
    { layer, row: 0, col: 0, actuation: [1], actions: [{ key: key(text), points: [1] }] },
  ];
  const layout = { actuation: { dks: dks(1, 'MO(2)') } } as unknown as Layout;
  expect(swapLayers(board, layout, [1, 2]).actuation?.dks).toEqual(dks(2, 'MO(1)'));
  const keyOverrides = [{ ...BLANK.keyOverrides, trigger: 4, layers: 0b10 }];
  expect(() => swapLayers(board, { keyOverrides }, [1, 16])).toThrow('key override 0');
});

test('a swap renumbers all that a Vial keyboard stores, and is undone as one edit', async () => {
  const { client, keyboard, id, hub } = await connect({ keyboard: vialPad() });
  const device = hub.devices.get(id).keyboard();
  const layoutWith = (one: number, two: number): Layout => {
    const [hold, tap] = [key(`MO(${one})`), key(`LT(${two},KC_A)`)];
    const format = { numbering: 12, hasDelays: true, variant: 'vial-wide' } as const;
    const { macros, encoders } = knownLayout(device);
    return {
      keys: [0, 1, 2, 3].map((layer) =>
        layer === 0 ? [hold, tap, 4, 5, 6, 7] : layer === one ? FULL : EMPTY,
      ),
      encoders: [encoders![0]!.map((_, layer) => (layer === one ? [tap, 4] : [1, 1]))],
      macros: {
        ...macros!,
        macros: macros!.macros.map((_, at) =>
          encodeSteps(at ? [] : [{ kind: 'tap', key: hold }], format),
        ),
      },
      tapDances: [{ ...BLANK.tapDances, tap: 4, hold }, BLANK.tapDances],
      combos: [{ ...BLANK.combos, key1: tap, key2: 4, output: hold }, BLANK.combos],
      keyOverrides: [
        { ...BLANK.keyOverrides, trigger: tap, replacement: hold, layers: 1 | (1 << one) },
      ],
      altRepeatKeys: [{ ...BLANK.altRepeatKeys, lastKey: tap, altKey: hold }],
    };
  };
  const eepromWith = async (layout: Layout) => {
    await device.exclusive(() => writeLayout(device, knownLayout(device), layout));
    return keyboard.eeprom();
  };
  const after = await eepromWith(layoutWith(2, 1));
  const before = await eepromWith(layoutWith(1, 2));
  await device.exclusive(async () => {
    await (await planRenames(device, [{ kind: 'layers', index: 1, name: 'Nav' }])).apply();
  });

  expect(await client.call('layers.swap', { keyboard: id, layer: 1, other: 2 })).toEqual({
    warnings: [],
  });
  expect([keyboard.eeprom(), device.state.names?.layers]).toEqual([after, ['', '', 'Nav']]);
  await client.call('edits.undo', { keyboard: id });
  expect([keyboard.eeprom(), device.state.names?.layers]).toEqual([before, ['', 'Nav']]);
  await client.call('edits.redo', { keyboard: id });
  expect(keyboard.eeprom()).toEqual(after);
});

test.each([
  ['LT(2,KC_A)', 2, 16, /LT\(2,KC_A\) would have to lead to layer 16.*row 0, column 1 of layer 0/],
  ['FN_MO13', 1, 4, /FN_MO13 always leads to layer 1/],
  ['FN_MO23', 3, 4, /FN_MO23 always leads to layer 2/],
])(
  '%s cannot follow a swap of %i and %i, so nothing is written',
  async (text, one, other, reason) => {
    const { client, keyboard, input } = await pad([[4, key(text), 5, 6, 7, 8], FULL], {
      layers: 17,
    });
    const before = keyboard.eeprom();
    await expect(client.call('layers.checkSwap', input(one, other))).rejects.toThrow(reason);
    await expect(client.call('layers.swap', input(one, other))).rejects.toThrow(reason);
    expect(keyboard.eeprom()).toEqual(before);
  },
);

test.each([
  [1, 3, []],
  [1, 2, ['swap-covers']],
  [0, 3, ['swap-empty-base', 'swap-covers', 'swap-covers']],
  [0, 1, ['swap-thin-base', 'swap-covers']],
])('a swap of %i and %i warns of %j', async (one, other, codes) => {
  const first = one === 1 && other === 3 ? FULL : [1, key('MO(2)'), 9, 1, 1, 1];
  const { client, input } = await pad([BASE, first, FULL, EMPTY]);
  const { warnings } = await client.call('layers.checkSwap', input(one, other));
  expect(warnings.map(({ code }) => code)).toEqual(codes);
});
