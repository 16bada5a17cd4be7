import Sqlite from 'better-sqlite3';
import { IDBFactory } from 'fake-indexeddb';
import 'fake-indexeddb/auto';
import { openDB } from 'idb';
import { join } from 'node:path';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { openBrowserStore } from '../../../app/connection/browser-store';
import { createCatalog } from '../../../daemon/store/catalog';
import { openDatabase } from '../../../daemon/store/database';
import { migrate } from '../../../daemon/store/migrations';
import { salvage } from '../../../daemon/store/salvage';
import { assertBootFamily } from '../../../protocol/features/firmware/families';
import type { Uf2 } from '../../../protocol/features/firmware/uf2';
import { keptDefinition } from '../../../protocol/features/backups/history/kept-definitions';
import type { Snapshot } from '../../../protocol/features/backups/history/snapshot';
import { readMatch } from '../../../protocol/features/backups/move/matches';
import { checkPin } from '../../../protocol/features/kiosk/pin';
import { findRecords, readReport } from '../../../protocol/features/kiosk/records';
import { readSettings, readStationName } from '../../../protocol/features/kiosk/settings';
import { findModelChoice } from '../../../protocol/hub/definition-choices';
import { COLLECTIONS, type Store } from '../../../protocol/hub/store';
import type { SerialPortInfo } from '../../../protocol/link/serial-adapter';
import { fromHex } from '../../../protocol/virtual/test-board';
import { driver, layerOf } from '../../support/backups';
import { cleanUp, tempFolder } from '../../support/cli';
import { connect, untilLoaded, virtualKeyboard } from '../../support/hub';
import { takeWrites } from '../../support/menus';
import { pad, padId } from '../../support/mock-upstream';
import { macrosOn } from '../../support/visits';
import { stored } from './stored';

// File, database and table names are spelled out here, since users' data has these for good.
const SQL = ['store-1.sql', 'store-1-more.sql'].map((name) => stored(name).toString()).join('');

afterAll(cleanUp);

const SECOND_SQL = stored('store-2.sql').toString();
const EDITOR_SQL = stored('store-3-editor.sql').toString();
const MOVES_SQL = stored('store-3-moves.sql').toString();
const TWINS_SQL = stored('store-3-twins.sql').toString();
const QMK_SQL = stored('store-3-qmk.sql').toString();
const VIAL_SQL = stored('store-3-vial.sql').toString();
const PROFILES_SQL = stored('store-3-profiles.sql').toString();

async function openStoredDatabase(sql = SQL) {
  const folder = tempFolder();
  new Sqlite(join(folder, 'keywright.db')).exec(sql).close();
  const database = await openDatabase(folder);
  onTestFinished(() => database.close());
  return database;
}

const fromSqlite = async (): Promise<Store> => (await openStoredDatabase()).store;

async function fromIndexedDb(): Promise<Store> {
  const sqlite = new Sqlite(':memory:').exec(SQL);
  const rows = sqlite
    .prepare<[], { collection: string; key: string; value: string }>('SELECT * FROM entries')
    .all();
  sqlite.close();
  globalThis.indexedDB = new IDBFactory();
  const old = await openDB('keywright', 1, {
    upgrade: (made) => made.createObjectStore('records'),
  });
  for (const { collection, key, value } of rows) {
    await old.put('records', JSON.parse(value), [collection, key]);
  }
  old.close();
  return openBrowserStore();
}

/** The stored load left the pad with its new key, its old macro, and the marker of a write. */
async function connectPad(store: Store) {
  const board = { layers: 1, macroCount: 2, macroBufferSize: 64, serialNumber: 'A17' };
  const keyboard = virtualKeyboard(board);
  for (const request of ['05 00 00 00 00 04', '0f 00 00 03 6f 6c 64', '0f 00 3f 01 ff']) {
    keyboard.answer(fromHex(request));
  }
  const held = () => [
    keyboard.keycodeAt(0, 0, 0),
    String.fromCharCode(...keyboard.macroBuffer()).replace(/\0+$/, ''),
  ];
  return { ...driver(await connect({ store, keyboard })), held };
}

describe.each([
  ['SQLite', fromSqlite],
  ['IndexedDB', fromIndexedDb],
])('the first format of %s', (_, open) => {
  test('has its draft, which is still the chosen definition', async () => {
    const pad = await connectPad(await open());
    expect(pad.state()).toMatchObject({ name: 'Drafted Pad', definition: { origin: 'draft' } });
    expect(await pad.client.call('definitions.listDrafts', {})).toMatchObject([
      { fileName: 'draft.json', version: 'v3' },
    ]);
    expect(pad.errors()).toEqual([]);
  });

  test('finishes its macro save, and undoes its load', async () => {
    const pad = await connectPad(await open());
    expect(pad.held()).toEqual([0x04, 'new']);
    expect(pad.state().history?.interruptedLoad).toBe('pad.json');
    await pad.client.call('layout.resume', { keyboard: pad.id, way: 'undo' });
    expect(pad.held()).toEqual([0x05, 'old']);
  });

  test('restores its named snapshot, with macros', async () => {
    const pad = await connectPad(await open());
    expect(pad.state().history?.macros).toBe('store');
    await pad.restore((await pad.list()).find(({ name }) => name === "Ann's 配列")!.id);
    expect(pad.held()).toEqual([0x05, 'old']);
  });

  test('finds its kiosk record, with the picture', async () => {
    const store = await open();
    const { records } = await findRecords(store, 't-42');
    expect(records).toMatchObject([{ keyboard: 'Pad', ticket: 'T-42' }]);
    const { keys } = await readReport(store, records[0]!.id);
    expect(keys.map(({ status }) => status)).toEqual(['ok', 'ok', 'dead', 'dead']);
  });

  test("has the kiosk's settings, name and PIN, and counts on from the failed attempt", async () => {
    const store = await open();
    expect(await readStationName(store)).toBe('Counter 2');
    expect(await readSettings(store)).toMatchObject({
      ...{ shopName: 'Clé', language: 'ja', hasSound: false, idleSeconds: 30, retentionDays: 3650 },
      thresholds: { chatterMs: 11, retestMs: 22, stuckSeconds: 3 },
      ownKeyboards: [{ id: '4b57:0f02', isOwn: true }],
    });
    await checkPin(store, '4711');
    const other = await open();
    for (let attempt = 2; attempt <= 5; attempt++) {
      await expect(checkPin(other, '0000')).rejects.toMatchObject({ code: 'wrong-pin' });
    }
    await expect(checkPin(other, '4711')).rejects.toMatchObject({ code: 'pin-locked' });
  });

  test('applies its actuation preset', async () => {
    const { client, id: keyboard } = await connect({
      store: await open(),
      config: { actuation: true },
    });
    expect(await client.call('actuation.presets', { keyboard })).toEqual({
      names: ['Fast / 速い'],
    });
    await client.call('actuation.applyPreset', { keyboard, name: 'Fast / 速い' });
    const { text } = await client.call('layout.save', { keyboard });
    expect(JSON.parse(text).actuation.ap[1]).toEqual({ index: 1, ap: 1.15, dzt: 0.2, dzb: 0.2 });
  });

  test('still offers the layout from before a reset', async () => {
    const board = { layers: 1, macroCount: 2, macroBufferSize: 64, serialNumber: 'B2' };
    const pad = driver(await connect({ store: await open(), ...board }));
    await pad.restore(pad.state().history!.recovery!.id);
    expect(pad.keyboard.keycodeAt(0, 0, 0)).toBe(0x14);
  });

  test('sends the save that it owed, and makes a snapshot of the layers it had read', async () => {
    const pad = driver(await connect({ store: await open(), layers: 2, serialNumber: 'C3' }));
    expect(takeWrites(pad.keyboard)).toEqual(['09 02']);
    const early = (await pad.list()).find(({ takenAt }) => takenAt === '2026-12-25T09:18:00.000Z');
    expect((await pad.exported(early!.id)).layers).toEqual([layerOf('KC_E'), layerOf()]);
  });

  test('knows which firmware a boot device may take', async () => {
    const { hub } = await connect({ store: await open() });
    const port = { isVirtual: true } as SerialPortInfo;
    const uf2 = { families: [0x4b570f01] } as Uf2;
    await expect(assertBootFamily(hub, uf2, port)).rejects.toMatchObject({
      problem: { code: 'unknown-boot-device', params: { name: 'Test Pad' } },
    });
  });
});

test('the first format of SQLite has its catalog', async () => {
  const { catalog } = await openStoredDatabase();
  const { state } = await connect({
    definition: pad(7),
    bare: true,
    catalog: createCatalog({ table: catalog }),
  });
  expect(await catalog.ids()).toEqual({ v2: [], v3: [padId(7)] });
  expect(state()).toMatchObject({ name: 'Pad 7', definition: { origin: 'catalog' } });
});

test('a definition of the first format may be an import, so no refresh replaces it', async () => {
  const { catalog } = await openStoredDatabase();
  await catalog.putFetched({ ...pad(7, { name: 'New' }), source: 'https://usevia.app/' });
  expect(await catalog.entry('v3', padId(7))).toMatchObject({
    definition: { name: 'Pad 7' },
    source: null,
  });
});

test('the catalog of the first format can be salvaged into the present one', () => {
  const path = join(tempFolder(), 'keywright.db');
  new Sqlite(path).exec(SQL).close();
  const into = new Sqlite(':memory:');
  migrate(into);
  salvage(Sqlite, path, into);
  const rows = into.prepare('SELECT vendor_product_id AS id, source FROM catalog').all();
  expect(rows).toEqual([{ id: padId(7), source: null }]);
});

test("the third format of SQLite tells fetched definitions and makers' files apart", async () => {
  const { catalog, makerFiles } = await openStoredDatabase(stored('store-3.sql').toString());
  expect(await catalog.entry('v3', padId(7))).toMatchObject({
    definition: { name: 'Pad 7' },
    source: 'https://usevia.app/',
    fetchedAt: 1798700000000,
  });
  expect(await makerFiles.get('v3', padId(7))).toMatchObject({ name: 'Own Pad' });
});

test('kiosk records of tests that were cut short say so', async () => {
  const { store } = await openStoredDatabase(SECOND_SQL + stored('store-2-kiosk.sql').toString());
  const { records } = await findRecords(store, 'a17 stuck');
  expect(records.map(({ cutShort }) => cutShort)).toEqual(['unfinished', 'silent']);
  const { keys } = await readReport(store, records[1]!.id);
  expect(keys.slice(0, 3).map(({ status }) => status)).toEqual([
    'stuck',
    'interrupted',
    'untested',
  ]);
});

test('the second format of SQLite offers its packed snapshot, less the private macro', async () => {
  const { store } = await openStoredDatabase(SECOND_SQL);
  const pad = driver(await connect({ store, layers: 1, macroCount: 2, serialNumber: 'A17' }));
  expect(pad.state().history).toMatchObject({
    ...{ looksWiped: true, recovery: { name: 'Mine' }, privateMacros: [1] },
    macroNoticeDue: [],
  });
  expect((await pad.exported((await pad.list())[1]!.id)).layers).toEqual([
    layerOf('KC_NO', 'KC_B'),
  ]);
  await pad.restore(pad.state().history!.recovery!.id);
  expect([pad.keyboard.keycodeAt(0, 0, 0), macrosOn(pad.keyboard, 2)]).toEqual([4, ['hello', '']]);
  expect(pad.state().history?.macroNoticeDue).toEqual(['page']);
});

test('a file that was open comes back with its unsaved change', async () => {
  const { store } = await openStoredDatabase(SECOND_SQL + EDITOR_SQL);
  const { client } = await connect({ store });
  const keyboard = 'file:7hq2m0zc';
  await client.call('files.restore', {});
  const { file } = await untilLoaded(client, keyboard);
  expect(file).toMatchObject({ name: 'mine.json', isUnsaved: true });
  const { text } = await client.call('layout.save', { keyboard });
  expect(JSON.parse(text)).toMatchObject({
    layers: [['KC_B']],
    macros: ['hello'],
    comment: 'kept',
  });
});

test("a Vial keyboard's kept definition and choice open", async () => {
  const { store } = await openStoredDatabase(SECOND_SQL + VIAL_SQL);
  const model = 'vial:f1e2d3c4b5a69788';
  const snapshot = { entry: { model }, file: { keywright: { matrix: { rows: 1, cols: 1 } } } };
  expect(await keptDefinition(store, snapshot as Snapshot)).toMatchObject({
    name: 'One Key',
    layouts: { keys: [{ row: 0 }, { ei: 0, clockwise: true }] },
  });
  expect(await findModelChoice(store, model)).toMatchObject({ origin: 'keyboard' });
});

test('stored profiles keep their names, their mark, their use and what was set aside', async () => {
  const { store } = await openStoredDatabase(SQL.split('INSERT')[0] + PROFILES_SQL);
  const keyboard = virtualKeyboard({ layers: 1, macroCount: 2, serialNumber: 'A17' });
  const { client, id, state } = await connect({ store, keyboard });
  const { all, activeId, setAside } = state().profiles!;
  expect(all).toMatchObject([
    { name: 'Games', id: activeId },
    { name: 'Work 仕事', markedAt: expect.any(String) },
  ]);
  await client.call('profiles.use', { keyboard: id, profile: 'work 仕事' });
  expect([keyboard.keycodeAt(0, 0, 0), macrosOn(keyboard, 1)]).toEqual([0x04, ['hello']]);
  await client.call('profiles.bringBack', { keyboard: id, snapshotId: setAside[0]!.snapshotId });
  expect(keyboard.keycodeAt(0, 0, 1)).toBe(0x06);
});

test("a keyboard's names are in its record, and in its snapshot", async () => {
  const sql = SQL.split('INSERT')[0] + stored('store-3-names.sql').toString();
  const { store } = await openStoredDatabase(sql);
  const pad = driver(await connect({ store, layers: 2, macroCount: 2, serialNumber: 'A17' }));
  const names = { layers: ['', 'Nav 移動'], macros: ['Greeting'] };
  expect(pad.state().names).toEqual(names);
  expect((await pad.exported(pad.state().history!.recovery!.id)).keywright.names).toEqual(names);
});

test("a pair's corrected match opens", async () => {
  const { store } = await openStoredDatabase(SECOND_SQL + MOVES_SQL);
  const pair = '6b77:0075/keywright-75/6x16>vial:f1e2d3c4b5a69788/1x1';
  expect(await readMatch(store, pair)).toEqual({
    corrections: [
      [5, 0],
      [3, null],
    ],
    last: [[3, 0, 41]],
  });
});

test("QMK's kept data still loads a keymap, with no host to ask", async () => {
  const { store } = await openStoredDatabase(SECOND_SQL + QMK_SQL);
  const pad = driver(await connect({ store }));
  const keymap = { keyboard: 'acme/pad', layout: 'LAYOUT', host_language: 'german' };
  await pad.load({ fileName: 'a.json', text: JSON.stringify({ ...keymap, layers: [['DE_Z']] }) });
  expect(pad.keyboard.keycodeAt(0, 0, 1)).toBe(0x1c);
});

test("a keyboard's name and its systems' layers open", async () => {
  const { store } = await openStoredDatabase(SECOND_SQL + TWINS_SQL);
  const { state } = await connect({ store });
  expect(state().label?.name).toBe('Office 職場');
  expect(state().systems?.layers).toEqual({ mac: [2], windows: [0] });
});

test('every table and every collection has rows in the fixtures', () => {
  const sqlite = new Sqlite(':memory:').exec(SQL);
  const column = (query: string) => sqlite.prepare(query).pluck().all();
  const later = [
    ...(
      SECOND_SQL +
      EDITOR_SQL +
      MOVES_SQL +
      VIAL_SQL +
      PROFILES_SQL +
      QMK_SQL +
      TWINS_SQL
    ).matchAll(/INTO entries VALUES \('(.+?)'/g),
  ].map(([, name]) => name);
  expect([...column('SELECT collection FROM entries'), ...later]).toEqual(
    expect.arrayContaining([...COLLECTIONS]),
  );
  migrate(sqlite);
  const tables = column("SELECT name FROM sqlite_schema WHERE type = 'table'");
  expect(tables.filter((table) => column(`SELECT 1 FROM ${table}`).length === 0)).toEqual([]);
});
