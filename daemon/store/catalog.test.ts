import type { ServerResponse } from 'node:http';
import {
  afterAll,
  afterEach,
  beforeEach,
  describe,
  expect,
  onTestFinished,
  test,
  vi,
} from 'vitest';
import type { Problem } from '../../protocol/problem';
import { cleanUp, tempFolder } from '../../tests/support/cli';
import {
  definitionPath,
  pad,
  padId,
  padSource,
  startUpstream,
  type MockUpstream,
} from '../../tests/support/mock-upstream';
import { createCatalog } from './catalog';
import { openDatabase, type Database } from './database';
import { Upstream } from './upstream';

const V2 = { lighting: 'none' };
const status = (code: number) => (response: ServerResponse) => void response.writeHead(code).end();

let database: Database;
let upstream: MockUpstream;
let problems: Problem[];
const note = (problem: Problem) => void problems.push(problem);
const catalog = () =>
  createCatalog({ table: database.catalog, upstreamUrl: `${upstream.url}/`, warn: note });

beforeEach(async () => {
  problems = [];
  database = await openDatabase(tempFolder());
  upstream = await startUpstream([pad(1), pad(2), pad(3, V2)]);
});
afterEach(async () => {
  await database.close();
  await upstream.close();
});
afterAll(cleanUp);

describe('looking up', () => {
  test('asks once, and has the answer offline afterwards', async () => {
    const { find } = catalog();
    const found = await Promise.all([find('v3', padId(1)), find('v3', padId(1))]);
    expect(found).toEqual([pad(1).definition, pad(1).definition]);
    expect(upstream.requests).toHaveLength(1);
    const offline = createCatalog({ table: database.catalog });
    expect(await offline.find('v3', padId(1))).toEqual(pad(1).definition);
    expect(await offline.find('v3', padId(2))).toBeUndefined();
  });

  test('what is stored wins, even over a remembered miss', async () => {
    const { find } = catalog();
    await find('v3', padId(9));
    await database.catalog.put([pad(1, { name: 'Mine' }), pad(9)]);
    expect(await find('v3', padId(1))).toMatchObject({ name: 'Mine' });
    expect(await find('v3', padId(9))).toMatchObject({ name: 'Pad 9' });
  });

  test('a 404 or a web page is a miss, remembered briefly', async () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    onTestFinished(() => void vi.useRealTimers());
    upstream.answers.set(definitionPath('v3', padId(8)), '<!doctype html><title>Home</title>');
    const { find } = catalog();
    for (const id of [8, 9, 8, 9]) expect(await find('v3', padId(id))).toBeUndefined();
    expect(upstream.requests).toHaveLength(2);
    upstream.answers.set(definitionPath('v3', padId(9)), padSource(9));
    vi.setSystemTime(Date.now() + 61_000);
    expect(await find('v3', padId(9))).toEqual(pad(9).definition);
  });

  test.each([
    ['download-status', status(503)],
    ['download-unreachable', (response: ServerResponse) => void response.destroy()],
    ['upstream-invalid', '{"name": "Cut'],
    ['download-too-large', (response: ServerResponse) => void response.write(' '.repeat(3e6))],
    ['upstream-mismatch', padSource(2)],
    ['upstream-mismatch', padSource(1, V2)],
  ])('%s is an error, and neither stored nor remembered', async (code, answer) => {
    const { find } = catalog();
    upstream.answers.set(definitionPath('v3', padId(1)), answer);
    await expect(find('v3', padId(1))).rejects.toMatchObject({
      code,
      message: expect.stringContaining('definitions add'),
    });
    expect(await database.catalog.count()).toBe(0);
    upstream.answers.set(definitionPath('v3', padId(1)), padSource(1));
    expect(await find('v3', padId(1))).toEqual(pad(1).definition);
  });

  test('an answer that never ends meets the deadline', async () => {
    upstream.answers.set(definitionPath('v3', 1), (response) => void response.write('{'));
    await expect(
      new Upstream(upstream.url, { silenceMs: 50 }).definition('v3', 1),
    ).rejects.toMatchObject({
      code: 'download-timeout',
    });
  });

  test('an answer that cannot be stored is still used', async () => {
    upstream.answers.set(definitionPath('v3', padId(1)), (response) => {
      void database.close().then(() => response.end(padSource(1)));
    });
    expect(await catalog().find('v3', padId(1))).toEqual(pad(1).definition);
    expect(problems).toMatchObject([{ code: 'database-failed' }]);
  });

  test('lists stored and upstream ids, or the stored ones when the upstream is gone', async () => {
    await database.catalog.put([pad(9)]);
    expect(await catalog().supportedIds()).toEqual({ v2: [padId(3)], v3: [1, 2, 3, 9].map(padId) });
    await upstream.close();
    expect(await catalog().supportedIds()).toEqual({ v2: [], v3: [padId(9)] });
    expect(problems).toMatchObject([{ code: 'download-unreachable' }]);
  });
});
