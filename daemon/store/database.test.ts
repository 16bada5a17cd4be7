import Sqlite from 'better-sqlite3';
import { copyFileSync, existsSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { cleanUp, tempFolder } from '../../tests/support/cli';
import { dataFolder } from '../../tests/support/database';
import {
  DAMAGES,
  deleteDatabase,
  filesWith,
  holdDatabase,
} from '../../tests/support/database-faults';
import { DATABASE_FILE, openDatabase } from './database';

afterAll(cleanUp);

const isPosix = process.platform !== 'win32';
const SOON = { timeout: 15_000 };

test('what one connection writes, another sees, then and after reopening', async () => {
  const data = dataFolder();
  const [first, second] = await Promise.all([data.open(), data.open()]);
  await first.set('k', 1);
  expect(await second.store.get('snapshots', 'k')).toBe(1);
  expect(readdirSync(data.folder)).toContain(`${DATABASE_FILE}-wal`);
  await Promise.all([first.close(), second.close()]);
  expect(await data.run(({ keys }) => keys())).toEqual(['k']);
  expect([...data.news(), ...data.warnings]).toEqual([]);
});

test.runIf(isPosix)('the folder and every file with data are private', async () => {
  const data = dataFolder(join(tempFolder(), 'new', 'data'));
  await data.run(({ set }) => set('k', 1));
  DAMAGES['cut short'](data.path);
  await data.open();
  expect(statSync(data.folder).mode & 0o777).toBe(0o700);
  const files = readdirSync(data.folder).map((name) => statSync(join(data.folder, name)));
  const modes = files.filter(({ size }) => size > 0).map(({ mode }) => mode & 0o777);
  expect(new Set(modes)).toEqual(new Set([0o600]));
});

test.each([
  ['sound', () => undefined],
  ['damaged', DAMAGES['cut short']],
])('a %s file from a newer release is refused untouched', async (_, damage) => {
  const { folder, path } = dataFolder();
  new Sqlite(path).exec('CREATE TABLE a (b); CREATE TABLE c (d); PRAGMA user_version = 99').close();
  damage(path);
  const before = readFileSync(path);
  await expect(openDatabase(folder)).rejects.toMatchObject({
    code: 'database-newer',
    message: expect.stringContaining(path),
  });
  expect(readFileSync(path)).toEqual(before);
  expect(readdirSync(folder).filter((name) => !name.endsWith('-lock'))).toEqual([DATABASE_FILE]);
});

test('a file where the folder should be is named', async () => {
  const path = join(tempFolder(), 'file');
  writeFileSync(path, '');
  await expect(openDatabase(path)).rejects.toMatchObject({ code: 'data-dir-not-folder' });
});

describe('beside another program', () => {
  test.each(['write', 'exclusive'] as const)('with a %s lock, reads go on', SOON, async (kind) => {
    const data = dataFolder();
    await data.run(({ set }) => set('old', 1));
    const release = holdDatabase(data.folder, kind);
    onTestFinished(release);
    const { set, keys } = await data.open();
    await expect(set('refused', 1)).rejects.toMatchObject({ code: 'database-busy' });
    expect(await keys()).toEqual(['old']);
    release();
    await set('new', 1);
    expect(await keys()).toEqual(['new', 'old']);
  });

  test('a write waits for a short lock, and lets the process go on meanwhile', async () => {
    const data = dataFolder();
    const { set, keys } = await data.open();
    setImmediate(holdDatabase(data.folder, 'write'));
    await set('k', 1);
    expect(await keys()).toEqual(['k']);
  });

  test('a deleted macro leaves the write-ahead log once a read has ended', SOON, async () => {
    const data = dataFolder();
    const { set, store } = await data.open();
    const release = holdDatabase(data.folder, 'read');
    onTestFinished(release);
    await set('k', 'hunter2', 'macro-journals');
    await set('k', undefined, 'macro-journals');
    await store.scrub!();
    await expect(store.scrubBackups!()).rejects.toThrow(/keywright\.db-wal\. Another program/);
    release();
    await expect.poll(() => filesWith(data.folder, 'hunter2'), SOON).toEqual([]);
  });
});

describe.runIf(isPosix)('while it is open', () => {
  test.each<[string, (folder: string) => void]>([
    ['the file', (folder) => rmSync(join(folder, DATABASE_FILE))],
    ['the file and its log', deleteDatabase],
    ['the whole folder', (folder) => rmSync(folder, { recursive: true })],
  ])('deleting %s loses nothing, twice', async (_, remove) => {
    const data = dataFolder();
    const { set } = await data.open();
    await set('j', 1, 'macro-journals');
    for (const key of ['a', 'b']) {
      await set(key, 1);
      remove(data.folder);
    }
    await set('c', 1);
    const { keys } = await data.open();
    expect([await keys(), await keys('macro-journals')]).toEqual([['a', 'b', 'c'], ['j']]);
    expect(data.newsCodes()).toEqual(['database-deleted: nothing-lost']);
  });

  test('a deletion is noticed without any call', SOON, async () => {
    const data = dataFolder();
    await (await data.open()).set('a', 1);
    deleteDatabase(data.folder);
    await expect.poll(() => existsSync(data.path), SOON).toBe(true);
  });

  test('deleting only the write-ahead log loses nothing', async () => {
    const data = dataFolder();
    const { set } = await data.open();
    await set('a', 1);
    rmSync(`${data.path}-wal`);
    await set('b', 1);
    expect(await data.run(({ keys }) => keys())).toEqual(['a', 'b']);
  });

  test('a new database that another process made after a deletion gets the old records', async () => {
    const data = dataFolder();
    const daemon = await data.open();
    await daemon.set('a', 1);
    rmSync(data.folder, { recursive: true });
    await data.run(({ set }) => set('b', 1));
    expect(await daemon.keys()).toEqual(['a', 'b']);
  });

  test.each([
    ['moved', renameSync],
    ['copied', copyFileSync],
  ])('a database that is %s over it keeps its records, and gets ours', async (_, put) => {
    const [data, other] = [dataFolder(), dataFolder()];
    await other.run(({ set }) => set('theirs', 'x'.repeat(50_000)));
    const { set, store } = await data.open();
    await set('ours', 1);
    await store.scrub!();
    put(other.path, data.path);
    await set('later', 1);
    expect(await data.run(({ keys }) => keys())).toEqual(['later', 'ours', 'theirs']);
    expect(data.newsCodes()).toEqual([expect.stringContaining('database-replaced')]);
  });
});
