import { expect, test, vi } from 'vitest';
import { driver, layerOf, padWithMenu, viaFile, writeIds } from '../../../../tests/support/backups';
import {
  attachClient,
  elapse,
  plugIn,
  settle,
  untilLoaded,
  useFakeClock,
} from '../../../../tests/support/hub';
import { before, startMortal } from '../../../../tests/support/mortal-hub';
import {
  elsewhere,
  macrosOn,
  openPad as open,
  type Pad,
  reflash,
  restoreOffered,
} from '../../../../tests/support/visits';
import { MemoryStore } from '../../../hub/memory-store';
import { EDITING_PAUSE_MS } from './recorder';

const reasons = (entries: readonly { reason: string }[]) => entries.map(({ reason }) => reason);
const busyLayout = viaFile({ layers: [layerOf('KC_A', 'KC_B', 'KC_C', 'KC_D')] });

test('a connection is stored only when it finds a change', async () => {
  const { list, replug, keyboard, exported } = await open();
  const first = await list();
  await replug();
  expect(await list()).toEqual(first);
  elsewhere(keyboard, '05 00 00 00 00 04');
  await replug();
  const entries = await list();
  expect(reasons(entries)).toEqual(['connect', 'connect']);
  expect((await exported(entries[0]!.id)).layers[0][0]).toBe('KC_A');
});

test("the connection's snapshot holds what was there before edits that came early", async () => {
  useFakeClock();
  const factoryKeymap = [[4], [5], [6], [7]];
  const rig = driver(await plugIn({ factoryKeymap, factoryEncoders: [[[8, 9]]], replyMs: 1 }));
  const { client, id } = rig;
  await settle(client.until(({ keyboards }) => keyboards[id]?.status === 'ready' || undefined));
  expect(rig.state().keymap?.[3]).toBeNull();
  const turn = { keyboard: id, layer: 0, encoder: 0, clockwise: true, keycode: 'KC_Z' };
  await settle(
    Promise.all([
      rig.setKey(0, 0, 'KC_Z'),
      rig.setKey(3, 0, 'KC_Z'),
      client.call('encoders.set', turn),
    ]),
  );
  await settle(rig.loaded());
  await elapse(EDITING_PAUSE_MS + 1000);
  const [edited, found] = await Promise.all(
    (await rig.list()).map((entry) => rig.exported(entry.id)),
  );
  const firstKeys = (file: any) => [
    ...file.layers.map((keys: string[]) => keys[0]),
    file.encoders[0][0][1],
  ];
  expect(firstKeys(found)).toEqual(['KC_A', 'KC_B', 'KC_C', 'KC_D', 'KC_F']);
  expect(firstKeys(edited)).toEqual(['KC_Z', 'KC_B', 'KC_C', 'KC_Z', 'KC_Z']);
});

test('a run of edits is one snapshot, unless an edit replaces what only that one holds', async () => {
  useFakeClock();
  const { setKey, list, exported, client, id } = await open({ definition: padWithMenu() });
  const history = async () => {
    const files = await Promise.all((await list()).map((entry) => exported(entry.id)));
    return files.map(({ layers, keywright }) =>
      [...layers[0].slice(0, 2), keywright.settings.values.term.value].join(' '),
    );
  };
  await settle(setKey(0, 0, 'KC_A'));
  await elapse(EDITING_PAUSE_MS - 1000);
  await settle(setKey(0, 1, 'KC_B'));
  for (const value of [10, 20]) {
    await settle(client.call('menus.set', { keyboard: id, control: 'term', value }));
  }
  expect(await history()).toEqual(['KC_A KC_B 20', 'KC_NO KC_NO 0']);
  await settle(setKey(0, 0, 'KC_C'));
  await elapse(EDITING_PAUSE_MS + 1000);
  await settle(setKey(0, 1, 'KC_D'));
  expect((await history()).slice(0, 3)).toEqual(['KC_C KC_D 20', 'KC_C KC_B 20', 'KC_A KC_B 20']);
});

test('a snapshot that is named in the middle of a run stays as it is', async () => {
  const { setKey, list, exported, client } = await open();
  await setKey(0, 0, 'KC_A');
  const { id } = (await list())[0]!;
  await client.call('history.rename', { id, name: 'Mine' });
  await setKey(0, 1, 'KC_B');
  expect((await exported(id)).layers[0]).toEqual(layerOf('KC_A'));
  expect((await exported((await list())[0]!.id)).layers[0]).toEqual(layerOf('KC_A', 'KC_B'));
});

test.each<[string, (pad: Pad) => Promise<unknown>]>([
  ['a key', (pad) => pad.setKey(1, 1, 'KC_A')],
  ['a macro', (pad) => pad.setMacro(0, 'late')],
  [
    'a value',
    ({ client, id }) => client.call('menus.set', { keyboard: id, control: 'term', value: 7 }),
  ],
])('%s that was saved just before a kill comes back after a reflash', async (_, edit) => {
  const pad = driver(await startMortal({ definition: padWithMenu() }));
  await pad.loaded();
  await edit(pad);
  pad.kill();
  const { keyboard, store } = pad;
  const held = keyboard.eeprom();
  reflash(keyboard);
  expect(keyboard.eeprom()).not.toEqual(held);
  await restoreOffered(await open({ keyboard, store }));
  expect(keyboard.eeprom()).toEqual(held);
});

test('each value that a key had just before a kill is in a snapshot, in order', async () => {
  const pad = driver(await startMortal({ definition: padWithMenu() }));
  await pad.loaded();
  await pad.setKey(0, 0, 'KC_A');
  await pad.setKey(0, 1, 'KC_X');
  await pad.setKey(0, 0, 'KC_B');
  await pad.setKey(0, 0, 'KC_C');
  pad.kill();
  const { list, exported } = await open({ keyboard: pad.keyboard, store: pad.store });
  const files = await Promise.all((await list()).map(({ id }) => exported(id)));
  expect(files.map(({ layers }) => layers[0])).toEqual([
    layerOf('KC_C', 'KC_X'),
    layerOf('KC_B', 'KC_X'),
    layerOf('KC_A', 'KC_X'),
    layerOf(),
  ]);
});

test('a macro that another program wrote is stored before we replace it', async () => {
  const { keyboard, setMacro, list, exported } = await open();
  elsewhere(keyboard, '0f 00 00 02 68 69');
  await setMacro(0, 'mine');
  const files = await Promise.all((await list()).map(({ id }) => exported(id)));
  expect(files.map(({ macros }) => macros[0])).toEqual(['mine', 'hi', '']);
});

test('snapshots keep their names and marks when a layout comes again; two can be compared', async () => {
  const { load, list, take, restore, client, id, keyboard } = await open();
  const stock = await take();
  expect((await take()).id).toBe(stock.id);
  await client.call('history.rename', { id: stock.id, name: ' Stock ' });
  expect((await take()).id).not.toBe(stock.id);
  await load(busyLayout);
  await client.call('debug.clearMacros', { keyboard: id });
  await untilLoaded(client, id);
  const earlier = await list();
  const mine = earlier.find(({ reason }) => reason === 'reset')!;
  await restore(mine.id);
  await restore(stock.id);
  expect(keyboard.keycodeAt(0, 0, 0)).toBe(0);
  expect((await list()).slice(-earlier.length)).toEqual(earlier);
  expect([mine.isKept, earlier.at(-2)]).toMatchObject([true, { id: stock.id, name: 'Stock' }]);

  const { changes } = await client.call('history.preview', {
    keyboard: id,
    id: stock.id,
    against: mine.id,
  });
  expect(changes[0]).toEqual({ part: 'keys', layer: 0, row: 0, col: 0, from: 'KC_A', to: 'KC_NO' });
  await client.call('history.delete', { id: mine.id });
  await expect(restore(mine.id)).rejects.toMatchObject({ code: 'no-such-snapshot' });
});

test('one wrong clock reading spoils neither the order nor the later times', async () => {
  useFakeClock();
  const { setMacro, list } = await open();
  const times = ['2031-01-01', '2099-01-01', '1970-01-02', '2031-01-02'];
  for (const time of times) {
    vi.setSystemTime(time);
    await settle(setMacro(0, time));
  }
  const listed = (await list()).map(({ takenAt }) => takenAt.slice(0, 10));
  expect(listed.slice(0, 4)).toEqual(times.toReversed());
});

test('a load is not what was shown once the keyboard has changed, and asks again', async () => {
  const { preview, load, hub, id, keyboard } = await open();
  const file = viaFile({ macros: [''] });
  await preview(file);
  const otherTab = await attachClient(hub);
  await otherTab.call('macros.set', { keyboard: id, index: 0, script: 'new' });
  for (let tries = 0; tries < 2; tries++) {
    await expect(load(file)).rejects.toMatchObject({ code: 'preview-outdated' });
  }
  expect([keyboard.keycodeAt(0, 0, 0), macrosOn(keyboard, 1)]).toEqual([0, ['new']]);
  expect((await preview(file)).changes).toContainEqual({
    part: 'macros',
    index: 0,
    from: 'new',
    to: '',
  });
  await load(file);
  expect([keyboard.keycodeAt(0, 0, 0), macrosOn(keyboard, 1)]).toEqual([4, ['']]);
});

test.each(['finish', 'undo'] as const)(
  'what was made after a cut-off load outlives its %s',
  async (way) => {
    const pad = await open();
    const { keyboard, client, id } = pad;
    await pad.setMacro(0, 'old');
    before(keyboard, [0x05, 1], () => keyboard.faults.unplugAfter(1, { applied: false }));
    const layers = [layerOf('KC_A'), layerOf('KC_B')];
    await expect(pad.load(viaFile({ layers, macros: ['new', 'new', ''] }))).rejects.toThrow(
      'cut off',
    );
    await pad.replug();
    await pad.setMacro(1, 'since');
    await pad.setMacro(2, 'too');
    await pad.setKey(0, 1, 'KC_Z');
    const { notes } = await client.call('layout.resume', { keyboard: id, way });
    const keys = [
      keyboard.keycodeAt(0, 0, 0),
      keyboard.keycodeAt(1, 0, 0),
      keyboard.keycodeAt(0, 0, 1),
    ];
    expect([keys, macrosOn(keyboard)]).toEqual(
      way === 'finish'
        ? [
            [4, 5, 29],
            ['new', 'since', 'too'],
          ]
        : [
            [0, 0, 29],
            ['old', 'since', 'too'],
          ],
    );
    expect(notes).toMatchObject([{ code: 'later-changes-stay', params: { keptCount: 1 } }]);
  },
);

test('where nothing can be stored, edits go on, and a load or a reset needs a yes', async () => {
  const { load, save, setKey, store, keyboard, client, id, replug, state, list, exported } =
    await open();
  const write = vi.spyOn(store, 'write').mockRejectedValue(new Error('The disk is full.'));
  const full = 'could not be stored in history. The disk is full.';
  await expect(load(busyLayout)).rejects.toThrow(full);
  await expect(client.call('debug.resetEeprom', { keyboard: id })).rejects.toThrow(full);
  expect(writeIds(keyboard)).toEqual([]);
  expect((await replug()).history?.problem?.message).toContain(full);
  await load(busyLayout, false, true);
  await client.call('layers.swap', { keyboard: id, layer: 0, other: 1 });
  expect(JSON.parse((await save()).text).layers[1][3]).toBe('KC_D');

  write.mockRestore();
  await setKey(0, 0, 'KC_E');
  expect(state().history?.problem).toBeUndefined();
  expect((await exported((await list())[0]!.id)).layers[1][3]).toBe('KC_D');
});

test('a kiosk takes no snapshots and shows none', async () => {
  const store = new MemoryStore();
  const id = (await (await open({ store })).list())[0]!.id;
  const kiosk = await open({ store, allow: ['read', 'matrix'], factoryKeymap: [[4]] });
  expect(await kiosk.list()).toEqual([]);
  expect(await store.list('snapshots')).toHaveLength(1);
  for (const refused of [kiosk.save(), kiosk.preview(busyLayout), kiosk.exported(id)]) {
    await expect(refused).rejects.toMatchObject({ code: 'not-allowed' });
  }
});
