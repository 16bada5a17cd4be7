import Sqlite from 'better-sqlite3';
import { copyFileSync, mkdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { truncateSync, utimesSync } from 'node:fs';
import { afterAll, describe, expect, test } from 'vitest';
import { cleanUp } from '../../tests/support/cli';
import { dataFolder } from '../../tests/support/database';
import {
  DAMAGES,
  deleteDatabase,
  filesBeside,
  filesWith,
} from '../../tests/support/database-faults';
import { pad, padId } from '../../tests/support/mock-upstream';
import { KEPT_BACKUPS } from './backups';

afterAll(cleanUp);

const WHOLE = ['database-set-aside: nothing-lost'];
/** Enough to make a backup due. */
const LARGE = 'x'.repeat(200_000);

/** One record is in the backup, and one only in its change log. */
async function backedUp() {
  const data = dataFolder();
  await data.run(({ set }) => set('a', 'hunter2'));
  await data.run(({ set }) => set('b', 2));
  expect(filesBeside(data.folder, 'backup')).toHaveLength(1);
  return data;
}

describe.each(Object.entries(DAMAGES))('a database that was %s', (_, damage) => {
  test('is set aside as it is, and all of it comes back, twice', async () => {
    const data = await backedUp();
    for (const round of [0, 1]) {
      damage(data.path);
      const bytes = readFileSync(data.path);
      await data.run(({ set }) => set(`c${round}`, 3));
      expect(readFileSync(filesBeside(data.folder, 'damaged')[round]!)).toEqual(bytes);
    }
    expect(await data.run(({ keys }) => keys())).toEqual(['a', 'b', 'c0', 'c1']);
    expect(data.newsCodes()).toEqual([...WHOLE, ...WHOLE]);
  });

  test.runIf(process.platform !== 'win32')('under two users is mended once', async () => {
    const data = await backedUp();
    const both = await Promise.all([data.open(), data.open()]);
    await both[0].set('c', 3);
    await both[0].store.scrub!();
    damage(data.path);
    await Promise.all(both.map(({ set }, index) => set(`d${index}`, 4)));
    for (const { keys } of both) expect(await keys()).toEqual(['a', 'b', 'c', 'd0', 'd1']);
    expect(data.newsCodes()).toEqual(WHOLE);
  });
});

test('a database that was deleted between two runs comes back, with its catalog', async () => {
  const data = await backedUp();
  await data.run(({ catalog }) => catalog.put([pad(1)]));
  deleteDatabase(data.folder);
  const { keys, catalog } = await data.open();
  expect([await keys(), await catalog.ids()]).toEqual([['a', 'b'], { v2: [], v3: [padId(1)] }]);
  expect(data.newsCodes()).toEqual(['database-deleted: nothing-lost']);
});

test('damage that no read meets is found by the next backup, and gets into none', async () => {
  const data = await backedUp();
  new Sqlite(data.path).exec(`UPDATE entries SET value = '"hun' WHERE key = 'a'`).close();
  await data.run(({ set }) => set('c', LARGE));
  expect(data.newsCodes()).toEqual(WHOLE);
  deleteDatabase(data.folder);
  expect(await data.run(({ store }) => store.get('snapshots', 'a'))).toBe('hunter2');
});

test('backups rotate, and an older one stands in for a damaged one without loss', async () => {
  const data = dataFolder();
  const written = ['a', 'b', 'c', 'd'];
  for (const key of written) await data.run(({ set }) => set(key, LARGE));
  const backups = filesBeside(data.folder, 'backup');
  expect(backups).toHaveLength(KEPT_BACKUPS);
  expect(filesBeside(data.folder, 'changes')).toHaveLength(KEPT_BACKUPS);
  for (const path of [data.path, ...backups.slice(1)]) DAMAGES['cut short'](path);
  expect(await data.run(({ keys }) => keys())).toEqual(written);
  expect(data.newsCodes()).toEqual(WHOLE);
});

test('the first change after a day renews the backup', async () => {
  const data = await backedUp();
  const twoDaysAgo = new Date(Date.now() - 48 * 3_600_000);
  utimesSync(filesBeside(data.folder, 'backup')[0]!, twoDaysAgo, twoDaysAgo);
  await data.run(({ set }) => set('c', 3));
  expect(filesBeside(data.folder, 'backup')).toHaveLength(2);
});

test('a database that was put in by hand gets a backup of its own', async () => {
  const [data, other] = [await backedUp(), dataFolder()];
  await other.run(({ set }) => set('theirs', 1));
  copyFileSync(other.path, data.path);
  await data.run(({ keys }) => keys());
  DAMAGES.emptied(data.path);
  expect(await data.run(({ keys }) => keys())).toEqual(['theirs']);
});

test.each<[string, (path: string) => void]>([
  ['cut short', (path) => truncateSync(path, statSync(path).size - 5)],
  ['deleted', rmSync],
])('a change log that was %s costs what it held, and the news says so', async (_, harm) => {
  const data = await backedUp();
  harm(filesBeside(data.folder, 'changes')[0]!);
  DAMAGES['cut short'](data.path);
  expect(await data.run(({ keys }) => keys())).toEqual(['a']);
  expect(data.news()[0]?.message).toMatch(/from after 2[\d-]+ \d\d:\d\d UTC may be missing/);
});

test('without any backup, what can be read is kept', async () => {
  const data = dataFolder();
  const keys = Array.from({ length: 200 }, (_, index) => String(1000 + index));
  const value = 'x'.repeat(1000);
  await data.run(({ store }) =>
    store.write(keys.map((key) => ({ collection: 'snapshots', key, value }))),
  );
  for (const kind of ['backup', 'changes'] as const) {
    for (const path of filesBeside(data.folder, kind)) rmSync(path);
  }
  DAMAGES['cut short'](data.path);
  expect((await data.run(({ keys }) => keys())).length).toBeGreaterThan(190);
  expect(data.newsCodes()).toEqual(['database-set-aside: no-backup']);
});

describe('what is private', () => {
  test('journals are in no backup, and are not restored', async () => {
    const data = dataFolder();
    await data.run(async ({ set }) => {
      await set('j', 'hunter2', 'macro-journals');
      await set('j', 'hunter2'.repeat(999), 'interrupted-loads');
    });
    expect(filesWith(data.folder, 'hunter2')).toEqual(['keywright.db']);
    DAMAGES['cut short'](data.path);
    expect(await data.run(({ keys }) => keys('macro-journals'))).toEqual([]);
  });

  test('a scrub leaves it in no file, and leaves a backup of the rest', async () => {
    const data = await backedUp();
    await data.run(async ({ set, store }) => {
      await set('a', undefined);
      await store.scrubBackups!();
      expect(filesWith(data.folder, 'hunter2')).toEqual([]);
    });
    DAMAGES['cut short'](data.path);
    expect(await data.run(({ keys }) => keys())).toEqual(['b']);
  });

  test('a restore that comes before the scrub brings back neither it nor the old choice', async () => {
    const data = dataFolder();
    for (const [choice, macro] of [['store', 'hunter2'], ['omit']]) {
      await data.run(async ({ set }) => {
        await set('macros', choice, 'snapshot-choices');
        await set('a', macro);
      });
    }
    DAMAGES['cut short'](data.path);
    const { store, keys } = await data.open();
    expect([await keys(), await store.get('snapshot-choices', 'macros')]).toEqual([[], 'omit']);
  });

  test('the choice outlives the database and every backup', async () => {
    const data = dataFolder();
    await data.run(async ({ set, store }) => {
      await set('macros', 'omit', 'snapshot-choices');
      await store.scrubBackups!();
    });
    for (const path of [data.path, ...filesBeside(data.folder, 'backup')]) DAMAGES.emptied(path);
    expect(await data.run(({ store }) => store.get('snapshot-choices', 'macros'))).toBe('omit');
  });

  test('a scrub clears the rest, then names a damaged file and leaves it', async () => {
    const data = await backedUp();
    DAMAGES['cut short'](data.path);
    const { set, store } = await data.open();
    await set('a', undefined);
    await expect(store.scrubBackups!()).rejects.toThrow(`${data.path}.damaged-1`);
    expect(filesWith(data.folder, 'hunter2')).toEqual(['keywright.db.damaged-1']);
  });

  test('a scrub names a backup that it cannot remove', async () => {
    const data = await backedUp();
    mkdirSync(`${data.path}.backup-0`);
    const { store } = await data.open();
    await expect(store.scrubBackups!()).rejects.toThrow(`${data.path}.backup-0`);
  });
});
