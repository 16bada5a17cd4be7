import { expect, test } from 'vitest';
import { defineProblems, type Problem, toProblem, withCause } from '../../../protocol/problem';
import { errorsCsv } from './errors-csv';

const store = defineProblems('store', {
  failed: '{{path}} could not be used. ({{detail}})',
  remains: 'It may still be in {{path}}.',
});

const csvOf = (problem: Problem): string =>
  errorsCsv([{ timestamp: '2026-01-01T00:00:00.000Z', problem }]);

test.each([
  ['/home/ada/.local/share/keywright', '/'],
  ['/mnt/ada/keys (old)', '/'],
  ['D:\\ada lovelace\\keywright', '\\'],
])('a database error does not name the data folder %s', (folder, separator) => {
  const path = `${folder}${separator}keywright.db`;
  const cause = store.problem('failed', { path, detail: `EIO: open '${path}-wal'` });
  const csv = csvOf(withCause(toProblem(new Error('No snapshot was taken.')), cause));
  expect(csv).not.toContain('ada');
  expect(csv).toContain(`No snapshot was taken. …${separator}keywright.db could not be used.`);
});

test.each([
  ['/mnt/ada', '…'],
  [
    '/mnt/ada/keywright.db.damaged-1, /mnt/ada/keywright.db.damaged-2',
    '…/keywright.db.damaged-1, …/keywright.db.damaged-2',
  ],
])('the folder is also left out of %s', (path, shown) => {
  expect(csvOf(store.problem('remains', { path }))).toContain(`It may still be in ${shown}.`);
});

test.each([
  ['/home/ada/pad.uf2', '/home/…/pad.uf2'],
  ['/Users/ada/pad.uf2', '/Users/…/pad.uf2'],
  ['C:\\Users\\Ada Lovelace\\pad.uf2', 'C:\\Users\\…\\pad.uf2'],
])("any other error loses the user's name in %s", (path, shown) => {
  expect(csvOf(toProblem(new Error(`Cannot read ${path}.`)))).toContain(`Cannot read ${shown}.`);
});
