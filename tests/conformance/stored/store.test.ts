import 'fake-indexeddb/auto';
import Sqlite from 'better-sqlite3';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { openBrowserStore } from '../../../app/connection/browser-store';
import { openDatabase } from '../../../daemon/store/database';
import { findRecords, readReport } from '../../../protocol/features/kiosk/records';
import type { Store } from '../../../protocol/hub/store';
import { fromHex } from '../../../protocol/virtual/test-board';
import { driver } from '../../support/backups';
import { cleanUp, tempFolder } from '../../support/cli';
import { connect, virtualKeyboard } from '../../support/hub';

// File, database and table names are spelled out here, since users' data has these for good.
const SQL = readFileSync(join(import.meta.dirname, 'store-1.sql'), 'utf8');

afterAll(cleanUp);

async function fromSqlite(): Promise<Store> {
  const folder = tempFolder();
  new Sqlite(join(folder, 'keywright.db')).exec(SQL).close();
  const database = await openDatabase(folder);
  onTestFinished(() => database.close());
  return database.store;
}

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
});
