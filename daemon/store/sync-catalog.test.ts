import type { ServerResponse } from 'node:http';
import { afterAll, afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { cleanUp, tempFolder } from '../../tests/support/cli';
import {
  definitionPath,
  INDEX_PATH,
  pad,
  padId,
  padSource,
  startUpstream,
  type MockUpstream,
} from '../../tests/support/mock-upstream';
import { sync as syncCommand } from '../cli/definitions-catalog';
import { openDatabase, type Database } from './database';
import { syncCatalog } from './sync-catalog';
import { Upstream } from './upstream';

// Waiting moves the clock, and takes no time.
vi.mock('node:timers/promises', () => ({
  setTimeout: async (ms: number) => {
    const until = Date.now() + ms;
    await new Promise(setImmediate);
    vi.setSystemTime(Math.max(until, Date.now()));
  },
}));

const LOGIN = '<!doctype html><title>Log in</title>';
const COUNT = 40;
const NUMBERS = Array.from({ length: COUNT }, (_, index) => index + 1);
const pathOf = (number: number) => definitionPath('v3', padId(number));
const status =
  (code: number, headers = {}) =>
  (response: ServerResponse) =>
    void response.writeHead(code, headers).end();

let dataDir: string;
let database: Database;
let upstream: MockUpstream;
let skipped: string[];

const sync = () =>
  syncCatalog(database.catalog, new Upstream(upstream.url), {
    onSkip: ({ code }) => void skipped.push(code),
    onProgress() {},
    onPause() {},
  });

beforeEach(async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  skipped = [];
  dataDir = tempFolder();
  database = await openDatabase(dataDir);
  upstream = await startUpstream(NUMBERS.map((number) => pad(number)));
});
afterEach(async () => {
  vi.useRealTimers();
  await database.close();
  await upstream.close();
});
afterAll(cleanUp);

test('replaces what is stored, and passes over a bad or missing file', async () => {
  await database.catalog.put([pad(1, { name: 'Old' })]);
  upstream.answers.set(pathOf(2), '{}');
  upstream.answers.delete(pathOf(3));
  expect(await sync()).toEqual({ stored: COUNT - 2, missing: 1 });
  expect(await database.catalog.get('v3', padId(1))).toEqual(pad(1).definition);
  expect(skipped).toEqual(['upstream-invalid']);
});

test('tries a failed request again', async () => {
  upstream.answers.set(pathOf(1), (response) => {
    upstream.answers.set(pathOf(1), padSource(1));
    response.destroy();
  });
  expect(await sync()).toMatchObject({ stored: COUNT });
});

test.each([
  ['a server error', status(500), 'HTTP 500'],
  ['a refusal', status(403), 'HTTP 403'],
  ['a login page', LOGIN, 'login'],
  ['a redirect to a login page', status(302, { location: '/login' }), 'login'],
  ['a refusal in JSON', '{"error": "Log in first"}', 'no usable file for 39 of 40'],
  ['nothing', '', 'no usable file for 39 of 40'],
  ['a 404', status(404), 'no usable file for 39 of 40'],
])('fails, and keeps its part, when all but one answer are %s', async (_, answer, text) => {
  for (const number of NUMBERS.slice(1)) upstream.answers.delete(pathOf(number));
  upstream.answers.set('/login', LOGIN);
  upstream.otherwise = answer;
  await expect(sync()).rejects.toMatchObject({
    code: 'sync-interrupted',
    message: expect.stringContaining(text),
  });
  expect(await database.catalog.count()).toBe(1);
});

test('gives up early on a server that fails', async () => {
  for (const number of NUMBERS) upstream.answers.set(pathOf(number), status(500));
  await expect(sync()).rejects.toMatchObject({ code: 'sync-interrupted' });
  expect(upstream.requests).not.toContain(pathOf(COUNT));
});

test('one web page is a missing file only on a host that answers all such with a page', async () => {
  upstream.answers.set(pathOf(COUNT), LOGIN);
  await expect(sync()).rejects.toThrow('login');
  upstream.otherwise = '<!doctype html><title>Home</title>';
  expect(await sync()).toEqual({ stored: COUNT - 1, missing: 1 });

  upstream.answers.set(pathOf(COUNT), (response) => {
    upstream.answers.set(INDEX_PATH, LOGIN);
    response.end(LOGIN);
  });
  await expect(sync()).rejects.toThrow('login');
});

test.each([
  ['seconds', INDEX_PATH, () => '90'],
  ['seconds', pathOf(1), () => '90'],
  ['a date', pathOf(1), () => new Date(Date.now() + 91_000).toUTCString()],
])('waits for a Retry-After in %s at %s', async (_, path, retryAfter) => {
  const answer = upstream.answers.get(path);
  const opensAt = Date.now() + 90_000;
  upstream.answers.set(path, (response) => {
    if (Date.now() >= opensAt) response.end(answer);
    else status(429, { 'retry-after': retryAfter() })(response);
  });
  expect(await sync()).toMatchObject({ stored: COUNT });
  expect(upstream.requests.filter((asked) => asked === path)).toHaveLength(2);
});

test('ends at a long Retry-After, and says when to come back', async () => {
  upstream.answers.set(pathOf(1), status(503, { 'retry-after': '1800' }));
  await expect(sync()).rejects.toThrow('Try again in 1800 seconds');
});

test('the command goes on after a break, and starts anew after a success', async () => {
  vi.setSystemTime(Date.now() + 60_000);
  for (const stream of [process.stdout, process.stderr])
    vi.spyOn(stream, 'write').mockReturnValue(true);
  onTestFinished(() => void vi.restoreAllMocks());
  const run = () => {
    upstream.requests.length = 0;
    return syncCommand({ dataDir, upstreamUrl: upstream.url, profiles: [] }, {});
  };
  upstream.answers.set(pathOf(7), status(500));
  await expect(run()).rejects.toMatchObject({ code: 'sync-interrupted' });
  upstream.answers.set(pathOf(7), padSource(7));
  await run();
  expect(upstream.requests).toEqual([INDEX_PATH, pathOf(7)]);
  expect(await database.catalog.count()).toBe(COUNT);
  await run();
  expect(upstream.requests).toHaveLength(COUNT + 1);
});

test.each([
  ['upstream-web-page', '<html></html>'],
  ['upstream-no-index', '{"vendorProductIds": {"v3": ["../x"]}}'],
  ['sync-empty', '{"vendorProductIds": {"v3": [7]}}'],
])('%s for the index %s', async (code, index) => {
  upstream.answers.set(INDEX_PATH, index);
  await expect(sync()).rejects.toMatchObject({ code });
});
