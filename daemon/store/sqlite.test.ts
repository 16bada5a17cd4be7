import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { loadSqlite } from './sqlite';

const installed = vi.hoisted(() => ({ version: '' }));

vi.mock('node:module', () => ({ createRequire: () => () => installed }));
vi.mock('better-sqlite3', () => ({
  default: function Sqlite() {
    throw new Error('No binary');
  },
}));

test.each([
  ['13.2.0', '9', /version 13\.2\.0 needs Node 22\.14 or later.*Update Node/],
  ['13.2.0', '10', /No binary.*"npm run build-release" in \S+better-sqlite3,/],
  ['12.9.0', '9', /No binary.*npm 12 skips that.*"npm run install" in \S+better-sqlite3\./],
])('SQLite %s that cannot load on Node-API %s names its cure', async (version, napi, cure) => {
  installed.version = version;
  const versions = vi.spyOn(process, 'versions', 'get');
  onTestFinished(() => versions.mockRestore());
  versions.mockReturnValue({ ...process.versions, napi });
  await expect(loadSqlite()).rejects.toThrow(cure);
});

// `npm run installs` tries the real thing, which takes minutes.
test('npm can choose the last SQLite with a binary for Node 20, or one that needs no script', () => {
  const read = (file: string) => readFileSync(new URL(`../../${file}`, import.meta.url), 'utf8');
  const { dependencies } = JSON.parse(read('package.json'));
  expect(dependencies['better-sqlite3']).toMatch(/^12\.9\.0 \|\| \^13\.\d+\.\d+$/);
  const { packages } = JSON.parse(read('package-lock.json'));
  expect(packages['node_modules/better-sqlite3'].version).toBe('12.9.0');
});
