import Sqlite from 'better-sqlite3';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { cleanUp } from '../../support/cli';
import { dataFolder } from '../../support/database';
import { stored } from './stored';

afterAll(cleanUp);

test('a backup is restored with the first format of its change log', async () => {
  const data = dataFolder();
  const backup = new Sqlite(join(data.folder, 'keywright.db.backup-1'));
  backup.exec(stored('store-1.sql').toString()).close();
  writeFileSync(join(data.folder, 'keywright.db.changes-1'), stored('changes-1.jsonl'));
  const { store, keys } = await data.open();
  expect(await store.get('snapshot-choices', 'macros')).toBe('omit');
  expect(await store.get('kiosk', 'station')).toBe('Counter 3 / 受付');
  expect(await keys('kiosk')).not.toContain('pin');
  expect(await keys('drafts')).toHaveLength(1);
  expect(data.newsCodes()).toEqual(['database-deleted: nothing-lost']);
});
