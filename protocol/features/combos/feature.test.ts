import { expect, test } from 'vitest';
import { vialPad } from '../../../tests/support/entries';
import type { VialOptions } from '../../virtual/vial/build';
import { fromHex } from '../../virtual/test-board';

const [KC_K, KC_X] = [0x0e, 0x1b];

/** A pad on which J and K give Escape. */
async function withCombo(vial?: Partial<VialOptions>) {
  const pad = await vialPad(vial);
  const add = (keys: string[], output: string) =>
    pad.client.call('combos.add', { ...pad.target, keys, output });
  await add(['KC_J', 'KC_K'], 'KC_ESC');
  pad.keyboard.clearRequests();
  return {
    ...pad,
    add,
    set: (fields: object) => pad.client.call('combos.set', { ...pad.target, index: 0, ...fields }),
    carry: () => pad.client.call('combos.carry', pad.target),
    broken: () => pad.state().brokenCombos,
  };
}

test('a combo is added, changed with one write, listed, removed and brought back', async () => {
  const pad = await withCombo();
  expect(pad.record('combos', 0)).toEqual([0x0d, KC_K, 0, 0, 0x29]);
  await pad.set({ output: 'C(KC_C)' });
  expect(pad.entryWrites()).toBe(1);
  await pad.set({ keys: ['KC_A', 'KC_J', 'KC_K', 'KC_L'] });
  expect(pad.entryWrites()).toBe(2);
  expect(await pad.client.call('entries.list', { ...pad.target, kind: 'combos' })).toEqual({
    slots: 3,
    used: [{ index: 0, key1: 'KC_A', key2: 'KC_J', key3: 'KC_K', key4: 'KC_L', output: 'C(KC_C)' }],
  });
  await pad.client.call('combos.remove', { ...pad.target, index: 0 });
  expect(pad.combo(0)).toBe('');
  await pad.undo();
  await pad.undo();
  expect(pad.combo(0)).toBe('KC_J KC_K C(KC_C)');
  expect(pad.errors()).toEqual([]);
});

test("a double click fills one slot, and not another program's", async () => {
  const pad = await withCombo();
  pad.keyboard.answer(fromHex('fe 0d 04 01 04 00 05 00 00 00 00 00 06'));
  const add = () => pad.add(['KC_K', 'KC_L'], 'KC_TAB');
  expect((await Promise.all([add(), add()])).map(({ index }) => index)).toEqual([2, 2]);
  expect([pad.combo(1), pad.combo(2)]).toEqual(['KC_A KC_B KC_C', 'KC_K KC_L KC_TAB']);
});

test('what cannot work is refused, with nothing written', async () => {
  const pad = await withCombo({ combos: 2 });
  await pad.add(['KC_K', 'KC_L'], 'KC_TAB');
  pad.keyboard.clearRequests();
  const refusals = [
    [pad.add(['KC_A', 'KC_J'], 'KC_B'), 'full-combos'],
    [pad.add(['KC_K', 'KC_J'], 'KC_B'), 'combo-exists'],
    [pad.set({ keys: ['KC_L', 'KC_K'] }), 'combo-exists'],
    [pad.set({ keys: ['KC_J'] }), 'combo-key-count'],
    [pad.set({ keys: [4, 5, 6, 7, 8] }), 'combo-key-count'],
    [pad.set({ keys: ['KC_J', 'KC_J'] }), 'combo-key-twice'],
    [pad.set({ keys: ['KC_J', 'KC_TRNS'] }), 'combo-blank-key'],
    [pad.set({ output: 'KC_NO' }), 'combo-no-output'],
    [pad.set({ index: 2, output: 'KC_B' }), 'no-such-slot'],
  ] as const;
  await Promise.all(refusals.map(([call, code]) => expect(call).rejects.toMatchObject({ code })));
  expect(pad.entryWrites()).toBe(0);
});

test('a remap that breaks a combo is told while that is true, and the combo is carried', async () => {
  const pad = await withCombo();
  const warning = [{ index: 0, layer: 0, carried: [KC_X, KC_K] }];
  await pad.setKey(0, 0, 'KC_B');
  await pad.setKey(0, 0, 'KC_X');
  expect(pad.broken()).toEqual(warning);
  await Promise.all([pad.carry(), pad.carry()]);
  expect([pad.combo(0), pad.broken(), pad.entryWrites()]).toEqual([
    'KC_X KC_K KC_ESC',
    undefined,
    1,
  ]);
  await pad.undo();
  expect(pad.broken()).toEqual(warning);
  await pad.setKey(0, 2, 'KC_J');
  expect(pad.broken()).toBeUndefined();
});

type Pad = Awaited<ReturnType<typeof withCombo>>;

test.each<[string, (pad: Pad) => Promise<unknown>, boolean]>([
  [
    'a tap dance',
    ({ client, target }) =>
      client.call('tapDances.add', { ...target, key: { layer: 0, row: 0, col: 0 }, hold: 4 }),
    true,
  ],
  [
    'a load',
    async (pad) => {
      const { text } = await pad.save();
      return pad.load({ fileName: 'a.json', text: text.replace('"KC_J"', '"KC_X"') });
    },
    true,
  ],
  [
    'another program',
    async (pad) => {
      pad.keyboard.answer(fromHex('05 00 00 00 00 1b'));
      await pad.save();
      await pad.client.until(({ keyboards }) => 'brokenCombos' in keyboards[pad.id]! || undefined);
    },
    true,
  ],
  ['a cleared layer', (pad) => pad.client.call('layers.clear', { ...pad.target, layer: 0 }), false],
  ['a key that the combo has already', (pad) => pad.setKey(0, 0, 'KC_K'), false],
])('%s breaks it too', async (_, remap, canBeCarried) => {
  const pad = await withCombo();
  await remap(pad);
  expect(pad.broken()).toMatchObject([{ index: 0, layer: 0 }]);
  expect('carried' in pad.broken()![0]!).toBe(canBeCarried);
  await pad.client.call('combos.dismiss', pad.target);
  await pad.setKey(1, 2, 'KC_B');
  expect([pad.broken(), pad.combo(0)]).toEqual([undefined, 'KC_J KC_K KC_ESC']);
});

test('a remap that comes before the combos are read breaks one too', async () => {
  const pad = await withCombo();
  await pad.unplug();
  pad.adapter.plug(pad.keyboard);
  await pad.client.until(({ keyboards }) => keyboards[pad.id]?.status === 'ready' || undefined);
  expect(pad.state().combos).toBeUndefined();
  await pad.setKey(0, 0, 'KC_X');
  expect((await pad.loaded()).brokenCombos).toMatchObject([{ carried: [KC_X, KC_K] }]);
});

test('moving its keys, covering them on another layer, or swapping layers breaks nothing', async () => {
  const pad = await withCombo();
  const { client, target } = pad;
  const [first, second] = [
    { row: 0, col: 0 },
    { row: 1, col: 0 },
  ];
  await client.call('keymap.swap', { ...target, layer: 0, first, second });
  await pad.setKey(1, 1, 'KC_B');
  await pad.add(['KC_B', 'KC_L'], 'KC_TAB');
  await client.call('layers.swap', { ...target, layer: 1, other: 2 });
  expect(pad.broken()).toBeUndefined();
});

test('a combo that still works on another layer stays when it is carried', async () => {
  const pad = await withCombo();
  await pad.client.call('layers.copy', { ...pad.target, layer: 0 });
  await pad.client.call('layers.paste', { ...pad.target, layer: 2 });
  await pad.setKey(0, 0, 'KC_X');
  await pad.carry();
  expect([pad.combo(0), pad.combo(1), pad.broken()]).toEqual([
    'KC_J KC_K KC_ESC',
    'KC_X KC_K KC_ESC',
    undefined,
  ]);
});

test('all the combos of a key are carried as one edit, but none onto the keys of another', async () => {
  const pad = await withCombo({ combos: 4 });
  await pad.add(['KC_J', 'KC_L'], 'KC_TAB');
  await pad.add(['KC_J', 'KC_A'], 'KC_B');
  await pad.add(['KC_X', 'KC_A'], 'KC_C');
  await pad.setKey(0, 0, 'KC_X');
  const before = pad.keyboard.eeprom();
  expect(await pad.carry()).toMatchObject([{ index: 0 }, { index: 1, key1: 'KC_X' }]);
  expect(pad.broken()).toEqual([{ index: 2, layer: 0 }]);
  await pad.undo();
  expect(pad.keyboard.eeprom()).toEqual(before);
});
