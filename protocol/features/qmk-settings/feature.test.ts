import { expect, test } from 'vitest';
import { driver } from '../../../tests/support/backups';
import { connect } from '../../../tests/support/hub';
import { fromHex } from '../../virtual/test-board';
import type { VialOptions } from '../../virtual/vial/build';

const FEW = { tapDances: 0, combos: 0, keyOverrides: 0, altRepeatKeys: 0 };
const [TERM, TAP_HOLD, INTERVAL, MAGIC, VENDOR] = [7, 8, 10, 21, 0x30];

async function start(vial: Partial<VialOptions> = {}) {
  const rig = driver(await connect({ vial: { protocol: 6, ...FEW, ...vial } }));
  const { client, id, keyboard } = rig;
  const hex = (...bytes: number[]) =>
    bytes.map((byte) => byte.toString(16).padStart(2, '0')).join(' ');
  return {
    ...rig,
    set: (setting: string, value: number | boolean) =>
      client.call('qmkSettings.set', { keyboard: id, setting, value }),
    undo: () => client.call('edits.undo', { keyboard: id }),
    held: (...ids: number[]) => ids.map((each) => keyboard.vial!.settings.valueOf(each)),
    /** As the keyboard's own keys or another program would. */
    store: (setting: number, value: number) =>
      keyboard.answer(fromHex(hex(0xfe, 0x0b, setting, 0, value & 0xff, value >> 8))),
    writes: () =>
      keyboard.requests.filter(
        ([first, second]) => first === 0xfe && (second === 0x0b || second === 0x0c),
      ).length,
    async fileWith(qmkSettings: object) {
      const file = JSON.parse((await rig.save()).text);
      return {
        fileName: 'a.json',
        text: JSON.stringify({ ...file, keywright: { ...file.keywright, qmkSettings } }),
      };
    },
  };
}

test('a number takes one write, is stored in history, and can be undone and redone', async () => {
  const { set, held, writes, undo, state, client, id, list, exported } = await start();
  await Promise.all([set('tappingTerm', 300), set(' TappingTerm', 300)]);
  expect([held(TERM), writes()]).toEqual([[300], 1]);
  expect(state().qmkSettings).toMatchObject({ value: { tappingTerm: 300 } });
  expect((await exported((await list())[0]!.id)).keywright.qmkSettings.tappingTerm).toBe(300);
  await undo();
  expect(held(TERM)).toEqual([200]);
  await client.call('edits.redo', { keyboard: id });
  expect(held(TERM)).toEqual([300]);
});

test('a switch and its undo keep the other bits, as the keyboard has them by then', async () => {
  const { set, held, store, undo } = await start({ protocol: 5 });
  store(MAGIC, 0x80);
  store(TAP_HOLD, 0x12);
  await set('swapRightCtrlGui', true);
  await set('retroTapping', 1);
  expect(held(MAGIC, TAP_HOLD)).toEqual([0x280, 0x1a]);
  store(MAGIC, 0x201);
  await undo();
  await undo();
  expect(held(MAGIC, TAP_HOLD)).toEqual([0x001, 0x12]);
});

test.each([
  ['tappingTerm', 10_001, 'setting-range'],
  ['tappingTerm', -1, 'setting-range'],
  ['tappingTerm', 1.5, 'setting-range'],
  ['tappingTerm', true, 'setting-range'],
  ['pointerInterval', 256, 'setting-range'],
  ['nkro', 2, 'setting-is-switch'],
  ['forceHold', true, 'no-such-setting'],
  ['magicSwitches', 1, 'no-such-setting'],
])('%s as %s is refused, and nothing is written', async (setting, value, code) => {
  const { set, writes } = await start();
  await expect(set(setting, value)).rejects.toMatchObject({ code });
  expect(writes()).toBe(0);
});

test('firmware without settings says so', async () => {
  const { set } = await start({ protocol: 3 });
  await expect(set('tappingTerm', 1)).rejects.toMatchObject({ code: 'lacks-qmkSettings' });
});

test("a vendor's id is neither shown nor written", async () => {
  const { state, store, held, load, fileWith } = await start({ settings: [TERM, VENDOR] });
  store(VENDOR, 77);
  await load(await fileWith({ tappingTerm: 150 }));
  expect(state().qmkSettings).toEqual({ status: 'ready', value: { tappingTerm: 150 } });
  expect(held(TERM, VENDOR)).toEqual([150, 77]);
});

test('a value past the maximum is refused in a file, but comes back by undo and from history', async () => {
  const { store, set, undo, take, restore, held, load, fileWith, writes } = await start();
  const tooLong = await fileWith({ tappingTerm: 20_000, comboTerm: 40 });
  await expect(load(tooLong)).rejects.toThrow('20000 is not from 0 to 10000: Tapping term');
  expect(writes()).toBe(0);
  store(TERM, 20_000);
  const { id } = await take();
  expect(await load(tooLong)).toMatchObject({ changeCount: 1 });
  await set('tappingTerm', 180);
  await undo();
  expect(held(TERM)).toEqual([20_000]);
  await load(await fileWith({ tappingTerm: 150 }));
  await undo();
  expect(held(TERM)).toEqual([20_000]);
  await set('tappingTerm', 180);
  await restore(id);
  expect(held(TERM)).toEqual([20_000]);
});

test("a file's value whose high byte does nothing is stored exactly, with a note", async () => {
  const { load, fileWith, held } = await start();
  const { notes } = await load(await fileWith({ pointerInterval: 300 }));
  expect(held(INTERVAL)).toEqual([300]);
  expect(notes).toMatchObject([{ code: 'setting-wraps', params: { effect: 44 } }]);
});

test.each([
  [0b0000, [0, 1, 0, 180]],
  [0b0110, [0, 0, 0, 0]],
  [0b1011, [1, 0, 1, 180]],
])('the switches %i of setting 8 carry over to newer firmware, and back', async (bits, values) => {
  const [newer, older] = [await start(), await start({ protocol: 5 })];
  const { notes } = await newer.load(
    await newer.fileWith({ tappingTerm: 180, tapHoldSwitches: bits }),
  );
  expect(newer.held(22, 23, 24, 25)).toEqual(values);
  expect(notes.map(({ code }) => code)).toEqual(['carried-over']);
  older.store(TAP_HOLD, 0b1111 - bits);
  await older.load(
    await older.fileWith(JSON.parse((await newer.save()).text).keywright.qmkSettings),
  );
  expect(older.held(TAP_HOLD)).toEqual([bits]);
});

test('what older firmware has no place for is named, if it is in use', async () => {
  const { preview, fileWith } = await start({ protocol: 5 });
  const { notes } = await preview(
    await fileWith({ quickTapTerm: 120, chordalHold: 0, flowTapTerm: 150, later: 1 }),
  );
  expect(notes.map(({ code, cause }) => cause?.message ?? code)).toEqual([
    'unknown-setting',
    'carried-over',
    'Quick tap term',
    'Flow tap',
  ]);
});

test('differences name each switch, and the undo of a load keeps a switch that was changed since', async () => {
  const { preview, load, fileWith, store, undo, held } = await start({ protocol: 5 });
  const file = await fileWith({ tappingTerm: 180, tapHoldSwitches: 0x10, magicSwitches: 0x81 });
  expect((await preview(file)).changes).toMatchObject([
    { label: 'Tapping term', from: '200 ms', to: '180 ms' },
    { label: 'Other switches for tap or hold', from: '0', to: '16' },
    { label: 'Swap Caps Lock and left Ctrl', from: 'off', to: 'on' },
    { label: 'Any number of keys at once (NKRO)', from: 'off', to: 'on' },
  ]);
  await load(file);
  store(MAGIC, 0x91);
  await undo();
  expect(held(TERM, TAP_HOLD, MAGIC)).toEqual([200, 0, 0x10]);
});

test("magic switches that the keyboard's own keys change raise no offer, and another setting does", async () => {
  const { set, store, replug, state, client, id } = await start();
  const refresh = () => client.call('qmkSettings.refresh', { keyboard: id });
  const offers = () => [state().history?.recovery, state().history?.beforeLightingChange];
  await set('nkro', true);
  store(MAGIC, 0);
  await replug();
  expect(offers()).toEqual([undefined, undefined]);
  store(MAGIC, 0x0c);
  await refresh();
  expect(state().qmkSettings).toMatchObject({ value: { magicSwitches: 0x0c } });
  await set('comboTerm', 30);
  expect(offers()).toEqual([undefined, undefined]);
  store(TERM, 170);
  await refresh();
  expect(state().history).toMatchObject({ recovery: expect.anything(), looksWiped: false });
});
