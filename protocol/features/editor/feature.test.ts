import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { driver, layerOf, padWithMenu, viaFile, writeIds } from '../../../tests/support/backups';
import {
  attachClient,
  catalogOf,
  connect,
  fixtureSource,
  untilLoaded,
} from '../../../tests/support/hub';
import { padLink } from '../../../tests/support/share';
import { VIAL_PAD, vilFile } from '../../../tests/support/vil';
import type { SaveFormat } from '../../formats/layout-file/schema';
import { Hub, type HubOptions } from '../../hub/hub';
import { MemoryStore } from '../../hub/memory-store';
import type { DemoId } from '../../virtual/demos/list';
import { isRiskyKey } from '../../layout/share/is-risk';
import { FEATURES } from '../all';
import { extrasOf, withExtras } from './extras';
import { handOverOpenFiles } from './hand-over';
import { MAX_OPEN_FILES } from './stored-file';

type File = { fileName: string; text: string };

/** A hub with no keyboard. Another one with the same store is that hub after a restart. */
async function start(options: Partial<HubOptions> = {}) {
  const { store = new MemoryStore(), catalog = catalogOf(), allow } = options;
  const hub = new Hub({ features: FEATURES, store, catalog, configs: [], allow });
  onTestFinished(() => hub.stop());
  const client = await attachClient(hub);
  const ready = async ({ keyboard = '' }: { keyboard?: string }) =>
    (await untilLoaded(client, keyboard)).id;
  const save = (keyboard: string, format?: SaveFormat) =>
    client.call('layout.save', { keyboard, format });
  return {
    client,
    store,
    save,
    open: async ({ fileName, text }: File) =>
      ready(await client.call('files.open', { fileName, text })),
    demo: async (demo: DemoId) => ready(await client.call('demo.start', { demo })),
    state: (id: string) => untilLoaded(client, id),
    saved: async (id: string) => JSON.parse((await save(id)).text),
    setKey: (keyboard: string, keycode: string) =>
      client.call('keymap.set', { keyboard, layer: 0, row: 0, col: 0, keycode }),
    stored: async () => JSON.stringify(await store.list('edited-copies')),
    async restart() {
      await hub.stop();
      const next = await start({ store });
      await next.client.call('files.restore', {});
      return next;
    },
  };
}

test.each(['seventy-five', 'classic', 'analog', 'vial'] as const)(
  'a file of the %s demo opens with all its parts, and only the edit differs in a save',
  async (demo) => {
    const source = await start();
    const id = await source.demo(demo);
    const file = await source.save(id);
    const original = await source.state(id);
    const editor = await start();
    const opened = await editor.open(file);
    const state = await editor.state(opened);
    const parts = ['keymap', 'encoders', 'tapDances', 'combos', 'keyOverrides'] as const;
    for (const part of [...parts, 'qmkSettings', 'layoutOptions'] as const) {
      expect(state[part], part).toEqual(original[part]);
    }
    expect(state.lock?.status).not.toBe('locked');
    expect(state.file).toMatchObject({ name: file.fileName, isUnsaved: false, notes: [] });
    await editor.setKey(opened, 'KC_F13');
    const expected = JSON.parse(file.text);
    expected.layers[0][0] = 'KC_F13';
    expect(await editor.saved(opened)).toEqual(expected);
    const restarted = await editor.restart();
    await restarted.state(opened);
    expect(await restarted.saved(opened)).toEqual(expected);
    expect([...editor.client.state.errors, ...restarted.client.state.errors]).toEqual([]);
  },
);

test('changes are unsaved until they are undone or saved, across a restart too', async () => {
  const first = await start();
  const keyboard = await first.open(viaFile());
  const isUnsaved = async (hub = first) => (await hub.state(keyboard)).file?.isUnsaved;
  await first.setKey(keyboard, 'KC_B');
  expect(await isUnsaved()).toBe(true);
  await first.client.call('edits.undo', { keyboard });
  expect(await isUnsaved()).toBe(false);
  await first.client.call('edits.redo', { keyboard });

  const second = await first.restart();
  expect(await isUnsaved(second)).toBe(true);
  await expect(second.client.call('files.close', { keyboard })).rejects.toMatchObject({
    code: 'file-unsaved',
  });
  await second.save(keyboard);
  await second.client.call('files.markSaved', {
    keyboard,
    fileName: 'b.json',
    format: 'keywright',
  });
  expect((await second.state(keyboard)).file).toMatchObject({ name: 'b.json', isUnsaved: false });
  await second.client.call('files.close', { keyboard });
  expect([second.client.state.keyboards, await second.stored()]).toEqual([{}, '[]']);
});

test('a save that leaves an edited macro out does not count', async () => {
  const { client, open, save, state, saved } = await start();
  const keyboard = await open(viaFile());
  await client.call('macros.set', { keyboard, index: 1, script: 'hi' });
  await save(keyboard);
  const mark = { keyboard, fileName: 'pad.json', format: 'keywright', macros: false } as const;
  await client.call('files.markSaved', mark);
  expect((await state(keyboard)).file?.isUnsaved).toBe(true);
  // The file had no macros, so it still leaves a keyboard's others alone.
  expect((await saved(keyboard)).keywright.omittedMacros.slice(0, 2)).toEqual([0, 2]);
});

test('a grid takes a definition that fits, and keeps its edits', async () => {
  const editor = await start();
  const keyboard = await editor.open(viaFile());
  await editor.setKey(keyboard, 'KC_B');
  expect((await editor.state(keyboard)).file?.shape).toBe('grid');
  expect((await editor.saved(keyboard)).keywright.geometry).toBeUndefined();
  const use = (text: string) =>
    editor.client.call('files.useDefinition', { keyboard, fileName: 'def.json', text });
  await expect(use(fixtureSource({ matrix: { rows: 3, cols: 3 } }))).rejects.toMatchObject({
    code: 'definition-misfit',
  });
  await use(fixtureSource());
  const restarted = await editor.restart();
  const { file, definition } = await restarted.state(keyboard);
  expect(file).toMatchObject({ shape: 'definition', isUnsaved: true });
  expect(definition.definition.layouts.labels).toHaveLength(2);
  expect((await restarted.saved(keyboard)).layers[0]).toEqual(layerOf('KC_B'));
});

test('an edited menu value is saved beside those that the definition has no place for', async () => {
  const { client, open, saved } = await start({ catalog: catalogOf(padWithMenu()) });
  const other = { label: 'Other', value: 3 };
  const withValues = (values: object) =>
    viaFile({ keywright: { version: 1, numbering: 12, settings: { values, unreadable: [] } } });
  const keyboard = await open(withValues({ other }));
  await client.call('layout.load', { keyboard, ...withValues({ term: { label: '', value: 9 } }) });
  expect((await saved(keyboard)).keywright.settings.values).toEqual({
    other,
    term: expect.objectContaining({ value: 9 }),
  });
});

test('a .vil is saved as it came, but for the edit, after a restart too', async () => {
  const source = driver(await connect(VIAL_PAD));
  await source.load(vilFile());
  const file = {
    ...(await source.client.call('layout.save', { keyboard: source.id, format: 'vil' })),
  };
  file.text = file.text.replace(/"settings": ?\{/, '"mine": [1], $&"300": 7, ');
  expect(file.text).toContain('"300"');
  const first = await start();
  const keyboard = await first.open(file);
  await first.setKey(keyboard, 'KC_Z');
  const editor = await first.restart();
  expect((await editor.state(keyboard)).file?.format).toBe('vil');
  const { text } = await editor.save(keyboard, 'vil');
  const expected = JSON.parse(file.text);
  expected.layout[0][0][0] = 'KC_Z';
  expect(JSON.parse(text)).toEqual(expected);
  expect(/"uid": ?\d+/.exec(text)?.[0]).toBe(/"uid": ?\d+/.exec(file.text)?.[0]);
});

test.each([{}, VIAL_PAD])(
  "a keyboard's own file never reaches it or its history",
  async (options) => {
    const rig = driver(await connect(options));
    const { client } = rig;
    const { fileName, text } = await rig.save();
    const before = await client.call('history.list', {});
    rig.keyboard.clearRequests();
    const { keyboard } = await client.call('files.open', { fileName, text });
    await untilLoaded(client, keyboard);
    await client.call('keymap.set', { keyboard, layer: 0, row: 0, col: 0, keycode: 'KC_B' });
    await client.call('macros.set', { keyboard, index: 0, script: 'hi' });
    const state = await untilLoaded(client, keyboard);
    expect([state.history, state.profiles, state.config]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    expect(state.model).not.toBe(rig.state().model);
    expect(writeIds(rig.keyboard)).toEqual([]);
    expect(await client.call('history.list', {})).toEqual(before);
    await expect(client.call('files.close', { keyboard: rig.id })).rejects.toMatchObject({
      code: 'not-a-file',
    });
  },
);

test('stored copies forget macros, and say so', async () => {
  const editor = await start();
  const keyboard = await editor.open(viaFile({ macros: ['secret'] }));
  const demo = await editor.demo('macropad');
  await editor.client.call('macros.set', { keyboard: demo, index: 0, script: 'secret' });
  expect((await editor.stored()).match(/secret/g)).toHaveLength(2);
  await editor.client.call('history.chooseMacros', { choice: 'omit' });
  expect(await editor.stored()).not.toContain('secret');
  await editor.setKey(keyboard, 'KC_B');
  expect(await editor.stored()).not.toContain('secret');
  expect((await editor.state(keyboard)).file?.problem?.code).toBe('file-macros-not-kept');
  expect((await editor.saved(keyboard)).macros).toEqual(['secret']);
  const restarted = await editor.restart();
  await restarted.state(keyboard);
  expect((await restarted.save(keyboard)).warnings[0]?.code).toBe('file-macros-lost');
});

test('the notes of a stored copy do not quote a macro that may not be stored', async () => {
  const editor = await start();
  const keyboard = await editor.open(viaFile({ macros: ['{secret}'] }));
  expect(JSON.stringify((await editor.state(keyboard)).file?.notes)).toMatch(/secret/i);
  await editor.client.call('history.chooseMacros', { choice: 'omit' });
  expect(await editor.stored()).not.toMatch(/secret/i);
});

test.each(['seventy-five', 'vial'] as const)('the %s demo keeps its edits', async (demo) => {
  const first = await start();
  const keyboard = await first.demo(demo);
  await first.setKey(keyboard, 'KC_F13');
  const [edited, { lock }] = [await first.saved(keyboard), await first.state(keyboard)];
  const second = await first.restart();
  await second.demo(demo);
  expect(await second.saved(keyboard)).toEqual(edited);
  const state = await second.state(keyboard);
  expect([state.lock, state.history?.recovery]).toEqual([lock, undefined]);
});

test('a demo that was reset stays so', async () => {
  const first = await start();
  const keyboard = await first.demo('macropad');
  const factory = await first.saved(keyboard);
  await first.setKey(keyboard, 'KC_F13');
  await first.client.call('macros.set', { keyboard, index: 0, script: 'mine' });
  await first.client.call('demo.reset', { keyboard });
  const second = await first.restart();
  expect(await second.saved(await second.demo('macropad'))).toEqual(factory);
});

test('two tabs with one store both keep their edits, and the daemon takes them over', async () => {
  const one = await start();
  const keyboard = await one.open(viaFile());
  const other = await start({ store: one.store });
  await other.client.call('files.restore', {});
  await other.state(keyboard);
  await one.setKey(keyboard, 'KC_B');
  await other.setKey(keyboard, 'KC_C');
  const daemon = await start();
  const moved = await handOverOpenFiles(one.store, (file) =>
    daemon.client.call('files.open', file),
  );
  const keys = [];
  for (const id of moved.values()) {
    expect((await daemon.state(id)).file?.isUnsaved).toBe(true);
    keys.push((await daemon.saved(id)).layers[0][0]);
  }
  expect([keys.sort(), await one.stored()]).toEqual([['KC_B', 'KC_C'], '[]']);
});

test('a file that the daemon takes over keeps what it has beside its layout', async () => {
  const page = await start();
  await page.open(vilFile({ settings: { 7: 180, 900: 5 }, comment: 'mine' }));
  const daemon = await start();
  const [id = ''] = (
    await handOverOpenFiles(page.store, (file) => daemon.client.call('files.open', file))
  ).values();
  await daemon.state(id);
  expect(JSON.parse((await daemon.save(id, 'vil')).text)).toMatchObject({
    settings: { 7: 180, 900: 5 },
    comment: 'mine',
  });
});

test('a file opens once, a bad one not at all, and no more than the limit', async () => {
  const { client, open } = await start();
  const [id, again] = await Promise.all([open(viaFile()), open(viaFile())]);
  expect(again).toBe(id);
  await expect(open({ fileName: 'bad.json', text: '{' })).rejects.toThrow('bad.json');
  for (let n = 1; n < MAX_OPEN_FILES; n++) await open({ ...viaFile(), fileName: `${n}.json` });
  await expect(open({ ...viaFile(), fileName: 'more.json' })).rejects.toMatchObject({
    code: 'too-many-files',
  });
  expect(Object.keys(client.state.keyboards)).toHaveLength(MAX_OPEN_FILES);
});

test('a store that fails is reported, and the editing goes on', async () => {
  const editor = await start();
  const keyboard = await editor.open(viaFile());
  editor.store.write = () => Promise.reject(new Error('The disk is full.'));
  await editor.setKey(keyboard, 'KC_B');
  expect((await editor.state(keyboard)).file?.problem?.code).toBe('file-not-kept');
  expect((await editor.saved(keyboard)).layers[0]).toEqual(layerOf('KC_B'));
});

test("a keymap's own words and config go back into its text", () => {
  const extras = extrasOf('qmk', { keymap: 'mine $&', layers: [], config: { tapping: 1 } });
  const ours = { keymap: 'keywright', config: { features: { via: true } }, layers: [['KC_A']] };
  expect(JSON.parse(withExtras(JSON.stringify(ours, undefined, 2), extras))).toEqual({
    ...ours,
    keymap: 'mine $&',
    config: { ...ours.config, tapping: 1 },
  });
});

test('a kiosk opens no file', async () => {
  const { open } = await start({ allow: ['read', 'matrix'] });
  await expect(open(viaFile())).rejects.toMatchObject({ code: 'not-allowed' });
});

test.each(['version-1.layout.json', 'version-1-vial.layout.json'])(
  '%s opens whole',
  async (fileName) => {
    const text = readFileSync(`tests/fixtures/${fileName}`, 'utf8');
    const editor = await start();
    const { keywright, macros } = JSON.parse(text);
    const saved = await editor.saved(await editor.open({ fileName, text }));
    expect(saved.keywright).toMatchObject(keywright);
    expect(saved.macros).toEqual(macros);
  },
);

test('a link that is opened again is the same copy, and warns of a Boot key while it has one', async () => {
  const link = { fileName: 'Shared link', text: padLink({ layers: [layerOf('QK_BOOT')] }) };
  const first = await start();
  const id = await first.open(link);
  const risks = async (editor = first) => (await editor.state(id)).file?.notes.filter(isRiskyKey);
  expect(await risks()).toHaveLength(1);
  await first.setKey(id, 'KC_F13');
  await first.save(id);
  expect(await risks()).toEqual([]);

  const editor = await first.restart();
  expect(await editor.open({ fileName: '共有リンク', text: `<${link.text}>` })).toBe(id);
  expect(await editor.saved(id)).toMatchObject({
    layers: [layerOf('KC_F13')],
    keywright: { fromLink: true },
  });
  expect(await risks(editor)).toEqual([]);
  expect(await editor.open({ ...link, text: padLink() })).not.toBe(id);
});

test('an entry that cannot be read keeps its text until it is edited', async () => {
  const first = await start();
  const original = { layers: [layerOf('MY_KEY', 'MINE', 'KC_A')], macros: ['{KC_SECRET}', 'hi'] };
  const keyboard = await first.open(viaFile(original));
  await first.setKey(keyboard, 'KC_B');
  const editor = await first.restart();
  await editor.state(keyboard);
  const { text, warnings } = await editor.save(keyboard);
  expect(JSON.parse(text)).toMatchObject({
    ...original,
    layers: [layerOf('KC_B', 'MINE', 'KC_A')],
  });
  expect(warnings).toEqual([]);
  await editor.client.call('history.chooseMacros', { choice: 'omit' });
  expect(await editor.stored()).not.toContain('{KC_SECRET}');
});

test("a .vil keeps its -1 and its unread tap dance, and the daemon's copy does too", async () => {
  const page = await start();
  const layout = [
    [
      ['KC_A', -1, 'MINE'],
      ['KC_B', 'KC_C', 'KC_D'],
    ],
  ];
  const members = { layout, tap_dance: [['KC_A', 'MINE', 'KC_NO', 'KC_NO', 200]] };
  await page.open(vilFile(members));
  const daemon = await start();
  const [id = ''] = (
    await handOverOpenFiles(page.store, (file) => daemon.client.call('files.open', file))
  ).values();
  await daemon.state(id);
  expect(JSON.parse((await daemon.save(id, 'vil')).text)).toMatchObject(members);
  // Another format has no place for them.
  expect((await daemon.save(id)).warnings.map(({ code }) => code)).toContain('left-out');
});

test('the daemon takes over a chosen definition, and that macros are missing', async () => {
  const page = await start();
  const keyboard = await page.open(viaFile({ macros: ['secret'] }));
  await page.client.call('files.useDefinition', { keyboard, fileName: 'd', text: fixtureSource() });
  await page.client.call('history.chooseMacros', { choice: 'omit' });
  const daemon = await start();
  const [id = ''] = (
    await handOverOpenFiles(page.store, (file) => daemon.client.call('files.open', file))
  ).values();
  expect((await daemon.state(id)).file).toMatchObject({
    shape: 'definition',
    notes: [{ code: 'file-macros-lost' }],
  });
});

test.each(['keychron', 'vial'] as const)(
  'a recipe and a paste change a file of the %s demo as they change the keyboard',
  async (demo) => {
    const source = await start();
    const id = await source.demo(demo);
    const editor = await start();
    const opened = await editor.open(await source.save(id));
    for (const [{ client }, keyboard] of [
      [source, id],
      [editor, opened],
    ] as const) {
      const request = { keyboard, recipe: 'navigation', replace: [3] } as const;
      for (const each of [{ keyboard, recipe: 'home-row-mods' } as const, request]) {
        const { stamp } = await client.call('recipes.preview', each);
        await client.call('recipes.apply', { ...each, stamp });
      }
      const turns = [{ encoder: 0, clockwise: true, keycode: 'KC_B' }];
      const keys = [{ row: 0, col: 1, keycode: 'QK_BOOT' }];
      await client.call('keymap.setWithTurns', { keyboard, layer: 1, keys, turns });
    }
    const reopened = await editor.restart();
    const [{ layers, encoders, combos, names }, saved] = [
      await source.saved(id),
      await reopened.saved((await reopened.state(opened)).id),
    ];
    expect([saved.layers, saved.encoders, saved.combos, saved.names]).toEqual([
      layers,
      encoders,
      combos,
      names,
    ]);
  },
);
