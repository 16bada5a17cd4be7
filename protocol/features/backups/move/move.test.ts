import { expect, test } from 'vitest';
import { driver, layerOf, padWithMenu, viaFile, writeIds } from '../../../../tests/support/backups';
import { catalogOf, connect } from '../../../../tests/support/hub';
import { MemoryStore } from '../../../hub/memory-store';
import { parseKeycode } from '../../../keycodes';
import { createDemo } from '../../../virtual/demos';
import type { DemoId } from '../../../virtual/demos/list';
import { handOver } from '../../handover/hand-over';
import { readMatch, storeMatch } from './matches';

const code = (text: string) => parseKeycode(text, 12);

async function demo(id: DemoId, store = new MemoryStore(), catalog = catalogOf()) {
  const rig = driver(await connect({ keyboard: createDemo(id), store, catalog }));
  const set = (layer: number, row: number, col: number, keycode: string) =>
    rig.client.call('keymap.set', { keyboard: rig.id, layer, row, col, keycode });
  return { ...rig, set };
}

/** The 75% demo's layout with F in place of E, F13 in place of Z, and a macro. */
async function savedLayout(store?: MemoryStore) {
  const old = await demo('seventy-five', store);
  await old.set(0, 2, 3, 'KC_F');
  await old.set(0, 4, 2, 'KC_F13');
  await old.set(1, 3, 7, 'KC_LEFT');
  await old.setMacro(0, 'moved');
  const { fileName, text } = await old.save();
  return { old, file: { fileName, text } };
}

test('a layout moves to another model as one edit, and a second move changes nothing', async () => {
  const { file } = await savedLayout();
  const { client, keyboard, id, ...split } = await demo('split');
  const before = await split.save();
  const input = { keyboard: id, ...file, move: true };
  await expect(split.load(file)).rejects.toMatchObject({ code: 'cannot-import' });

  const { move, refusal } = await client.call('layout.preview', input);
  expect([refusal, writeIds(keyboard)]).toEqual([undefined, []]);
  expect(move?.tray.map(({ keycodes }) => keycodes[0]?.name)).toContain('F5');
  await client.call('layout.load', input);
  const held = [
    keyboard.keycodeAt(0, 1, 3),
    keyboard.keycodeAt(0, 3, 1),
    keyboard.keycodeAt(1, 2, 7),
  ];
  expect(held).toEqual(['KC_F', 'KC_F13', 'KC_LEFT'].map(code));
  expect(JSON.parse((await split.save()).text).macros[0]).toBe('moved');
  expect(await client.call('layout.load', input)).toMatchObject({ changeCount: 0 });

  await client.call('edits.undo', { keyboard: id });
  expect((await split.save()).text).toBe(before.text);
});

test('a correction is remembered for the pair, also for a snapshot, until it is reset', async () => {
  const store = new MemoryStore();
  const { old, file } = await savedLayout(store);
  const snapshot = await old.take();
  const { client, keyboard, id } = await demo('split', store, catalogOf(old.state().definition));
  expect(await client.call('move.sources', {})).toMatchObject([
    { id: snapshot.id },
    { keyboardName: 'Keywright Split' },
  ]);
  const preview = async (more = {}) =>
    (await client.call('layout.preview', { keyboard: id, ...file, move: true, ...more })).move!;
  const { pair } = await preview();
  await client.call('move.correct', { keyboard: id, pair, from: 5, to: 0 });
  expect((await preview()).pairs).toContainEqual([5, 0]);
  expect((await preview({ rematch: true })).pairs).not.toContainEqual([5, 0]);

  await client.call('history.restore', { keyboard: id, id: snapshot.id, move: true });
  expect(keyboard.keycodeAt(0, 0, 0)).toBe(code('KC_F5'));
  await client.call('move.reset', { keyboard: id, pair });
  expect((await preview()).pairs).not.toContainEqual([5, 0]);
});

test("a page's corrections go to the daemon", async () => {
  const [{ client, store }, page] = [await connect(), new MemoryStore()];
  await storeMatch(store, 'a>b', { corrections: [[1, 2]] });
  await storeMatch(page, 'a>b', { corrections: [[3, 2]] });
  await handOver(page, (batch) => client.call('history.import', batch));
  expect((await readMatch(store, 'a>b')).corrections).toEqual([
    [1, null],
    [3, 2],
  ]);
});

test('a move to a locked Vial keyboard asks for the unlock before it writes', async () => {
  const { file } = await savedLayout();
  const { client, keyboard, id } = await demo('vial');
  const before = keyboard.eeprom();
  const load = client.call('layout.load', { keyboard: id, ...file, move: true });
  await expect(load).rejects.toMatchObject({ code: 'keyboard-locked' });
  expect(keyboard.eeprom()).toEqual(before);
});

test('a damaged key needs partial, and then keeps what it has', async () => {
  const { file } = await savedLayout();
  const { client, keyboard, id } = await demo('split');
  const input = {
    keyboard: id,
    ...file,
    text: file.text.replace('"KC_W"', '"KC_WAT"'),
    move: true,
  };
  await expect(client.call('layout.load', input)).rejects.toThrow('KC_WAT');
  expect(await client.call('layout.load', { ...input, only: 'macros' })).toMatchObject({
    changeCount: 1,
  });
  await client.call('layout.load', { ...input, partial: true });
  expect([keyboard.keycodeAt(0, 1, 2), keyboard.keycodeAt(0, 1, 3)]).toEqual(
    ['KC_W', 'KC_F'].map(code),
  );
});

test("without the other model's definition its macros can be taken, and its keys cannot", async () => {
  const { client, id } = await connect({ catalog: catalogOf() });
  const file = viaFile({
    name: 'Stranger',
    vendorProductId: 0x12345678,
    layers: [['KC_A']],
    macros: ['hi'],
  });
  const preview = (choices: object) =>
    client.call('layout.preview', { keyboard: id, ...file, ...choices });
  await expect(preview({ move: true })).rejects.toMatchObject({ code: 'needs-shape' });
  expect((await preview({ only: 'macros' })).changes).toMatchObject([{ part: 'macros', to: 'hi' }]);
});

test('of a file for the same model, only what is chosen is checked and written', async () => {
  const { client, id } = await connect({ definition: padWithMenu() });
  const file = viaFile({
    layers: [layerOf('KC_WAT'), layerOf('KC_B', 'MO(1)'), layerOf('KC_C')],
    macros: ['hi', 7],
    encoders: [
      [
        ['KC_1', 'KC_2'],
        ['KC_3', 'KC_NO'],
      ],
    ],
  });
  const preview = (choices: object) =>
    client.call('layout.preview', { keyboard: id, ...file, ...choices });
  expect(await preview({ move: true })).toEqual(await preview({}));
  const { changes, notes, refusal } = await preview({ only: 'layer1' });
  expect([changes.map(({ to }) => to), notes, refusal]).toEqual([
    ['KC_B', 'MO(1)', 'KC_3'],
    [],
    undefined,
  ]);
  expect(await preview({ only: 'macros' })).toMatchObject({
    changes: [{ to: 'hi' }],
    refusal: { code: 'incomplete' },
  });
  expect(await preview({ only: 'lighting' })).toMatchObject({
    changes: [],
    notes: [{ code: 'file-lacks-part' }],
  });
  expect((await preview({ only: 'layer:1=3' })).changes).toMatchObject([
    { layer: 3, to: 'KC_B' },
    { to: 'MO(3)' },
    { layer: 3, to: 'KC_3' },
  ]);
});
