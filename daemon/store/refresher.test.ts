import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import { afterAll, afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { cleanUp, tempFolder } from '../../tests/support/cli';
import { connect } from '../../tests/support/hub';
import {
  definitionPath,
  pad,
  padId,
  padSource,
  startUpstream,
  type MockUpstream,
} from '../../tests/support/mock-upstream';
import { type CatalogOptions, createCatalog } from './catalog';
import { openDatabase, type Database } from './database';

const HOUR_MS = 3_600_000;
const PATH = definitionPath('v3', padId(1));
const RENAMED = padSource(1, { name: 'Renamed' });

let database: Database;
let upstream: MockUpstream;
let warnings: string[];

function start(options: CatalogOptions = {}) {
  const catalog = createCatalog({
    table: database.catalog,
    upstreamUrl: upstream.url,
    refreshes: true,
    warn: ({ message }) => void warnings.push(message),
    ...options,
  });
  onTestFinished(catalog.close);
  return catalog;
}

/** Looks the pad up in a process of its own, and gives the name that is stored afterwards. */
async function nameAfterUse(options?: CatalogOptions) {
  const catalog = start(options);
  await catalog.find('v3', padId(1));
  await catalog.refreshed();
  return (await database.catalog.get('v3', padId(1)))?.name;
}

const passHours = (hours: number) => vi.setSystemTime(Date.now() + hours * HOUR_MS);
const nextRequest = () =>
  new Promise<ServerResponse>((resolve) => upstream.answers.set(PATH, resolve));

beforeEach(async () => {
  warnings = [];
  database = await openDatabase(tempFolder());
  vi.useFakeTimers({ toFake: ['Date', 'setInterval'] });
  upstream = await startUpstream([pad(1)]);
  await start({ refreshes: false }).find('v3', padId(1));
  upstream.requests.length = 0;
});
afterEach(async () => {
  vi.useRealTimers();
  await database.close();
  await upstream.close();
});
afterAll(cleanUp);

test('a fetched definition is checked once a day, however often it is used', async () => {
  passHours(25);
  await nameAfterUse();
  upstream.answers.set(PATH, RENAMED);
  passHours(23);
  expect(await nameAfterUse()).toBe('Pad 1');
  expect(upstream.requests).toHaveLength(1);
  passHours(2);
  expect(await nameAfterUse()).toBe('Renamed');
});

test('a keyboard that stays plugged in is left alone, and gets the new one next time', async () => {
  const catalog = start();
  const rig = await connect({ catalog, definition: pad(1), bare: true });
  const before = rig.state();
  upstream.answers.set(PATH, RENAMED);
  vi.advanceTimersByTime(25 * HOUR_MS);
  await catalog.refreshed();
  expect(rig.state()).toBe(before);
  expect(await rig.replug()).toMatchObject({ name: 'Renamed' });
});

test.each([
  ['a 404', (response: ServerResponse) => void response.writeHead(404).end(), 0],
  ['a login page', '<html>Log in</html>', 0],
  ['an error', (response: ServerResponse) => void response.writeHead(500).end(), 1],
  ['half a file', RENAMED.slice(0, 50), 1],
  ["another keyboard's", padSource(2), 1],
  ['another matrix', padSource(1, { name: 'Renamed', matrix: { rows: 1, cols: 3 } }), 1],
])('%s replaces nothing, and is reported once at most', async (_, answer, count) => {
  upstream.answers.set(PATH, answer);
  passHours(25);
  const catalog = start();
  await catalog.find('v3', padId(1));
  await catalog.refreshed();
  vi.advanceTimersByTime(25 * HOUR_MS);
  await catalog.refreshed();
  expect(upstream.requests).toHaveLength(2);
  expect(await database.catalog.get('v3', padId(1))).toEqual(pad(1).definition);
  expect(warnings).toEqual(Array(count).fill(expect.stringContaining('Pad 1 was not updated')));
});

test('nothing is checked by a command, offline, or at another host', async () => {
  passHours(25);
  await nameAfterUse({ refreshes: false });
  await nameAfterUse({ upstreamUrl: undefined });
  await nameAfterUse({ upstreamUrl: `${upstream.url}/other` });
  expect(upstream.requests).toEqual([]);
});

test('an import stays, even one that comes while the check is under way', async () => {
  passHours(25);
  const asked = nextRequest();
  const name = nameAfterUse();
  const response = await asked;
  await database.catalog.put([pad(1, { name: 'Mine' })]);
  response.end(RENAMED);
  expect(await name).toBe('Mine');
  passHours(25);
  expect(await nameAfterUse()).toBe('Mine');
  expect(upstream.requests).toHaveLength(1);
});

test('a host that says nothing holds up neither the look-up nor the end', async () => {
  passHours(25);
  const asked = nextRequest();
  const catalog = start();
  expect(await catalog.find('v3', padId(1))).toEqual(pad(1).definition);
  const closed = once(await asked, 'close');
  catalog.close();
  await closed;
  await catalog.refreshed();
  expect(warnings).toEqual([]);
});
