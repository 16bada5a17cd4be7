import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, afterEach, beforeEach, expect, test } from 'vitest';
import { cleanUp, tempFolder } from '../../tests/support/cli';
import { pad, padId, padSource, tarOf } from '../../tests/support/mock-upstream';
import { openDatabase, type Database } from './database';
import { importCatalog } from './import-catalog';

const FILES = {
  './LICENSE': 'text',
  './big.json': ' '.repeat(3e6),
  './package.json': '{"private": true}',
  './src/PAD.JSON': padSource(1, { lighting: 'none' }),
  './v3/._a.json': '\0\x05',
  './v3/a.json': padSource(1),
  './v3/b.json': padSource(1, { name: 'Twin' }),
  './v3/built/c.json': JSON.stringify(pad(2).definition),
};

let database: Database;
beforeEach(async () => {
  database = await openDatabase(tempFolder());
  await database.catalog.put([pad(1, { name: 'Old' }), pad(9)]);
});
afterEach(() => database.close());
afterAll(cleanUp);

function folderOf(files: Record<string, string | Buffer>) {
  const folder = tempFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
const fileOf = (content: string | Buffer) => join(folderOf({ file: content }), 'file');

test.each([
  ['a folder', async () => folderOf(FILES)],
  ['a .tar.gz', async () => fileOf(gzipSync(await tarOf(FILES)))],
  ['a .tar', async () => fileOf(await tarOf(FILES))],
])('%s adds to the catalog and reports what it skips', async (_, make) => {
  const skipped: string[] = [];
  expect(
    await importCatalog(database.catalog, await make(), ({ code }) => skipped.push(code)),
  ).toBe(3);
  expect(skipped).toEqual(['file-too-large', 'is-unknown', 'import-duplicate']);
  expect(await database.catalog.ids()).toEqual({ v2: [padId(1)], v3: [1, 2, 9].map(padId) });
  expect(await database.catalog.get('v3', padId(1))).toEqual(pad(1).definition);
});

/** Gzip members may follow one another, which makes 201 MB without holding it. */
async function oversizedArchive() {
  const start = (await tarOf({ 'a.json': padSource(1) })).subarray(0, -1024);
  const filler = gzipSync((await tarOf({ filler: Buffer.alloc(2 ** 20) })).subarray(0, -1024));
  return Buffer.concat([gzipSync(start), ...Array(201).fill(filler)]);
}

test.each([
  [
    'a cut-off archive',
    'import-not-archive',
    async () => gzipSync(await tarOf(FILES)).subarray(0, -20),
  ],
  ['a cut-off tar', 'import-not-archive', async () => (await tarOf(FILES)).subarray(0, 9000)],
  ['a single definition', 'import-not-archive', async () => padSource(1)],
  ['no definitions', 'import-empty', async () => tarOf({ 'a.json': '{}' })],
  ['over 200 MB', 'import-too-large', oversizedArchive],
])('%s leaves the catalog as it was', async (_, code, make) => {
  await expect(
    importCatalog(database.catalog, fileOf(await make()), () => {}),
  ).rejects.toMatchObject({ code });
  expect(await database.catalog.count()).toBe(2);
  expect(await database.catalog.get('v3', padId(1))).toMatchObject({ name: 'Old' });
});
