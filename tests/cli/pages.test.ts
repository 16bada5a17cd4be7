import { readdirSync, readFileSync } from 'node:fs';
import { extname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { openDatabase } from '../../daemon/store/database';
import { SOCKET_PATH } from '../../protocol/contract/site';
import { BUILT_IN_CONFIGS } from '../../protocol/formats/device-config';
import { saveDraft } from '../../protocol/hub/drafts';
import { toVendorProductId } from '../../protocol/usb-id';
import { homeEnv, tempFolder } from '../support/cli';
import { startDaemon } from '../support/daemon';
import { fixture } from '../support/hub';
import { get, PAD_IDS, virtualPad } from './fixtures';

const policyOf = ({ headers }: Awaited<ReturnType<typeof get>>) =>
  Object.fromEntries(
    String(headers['content-security-policy'])
      .split('; ')
      .map((directive) => directive.split(/ (.*)/)),
  );

test("each page has a policy with its own nonce, and its keyboards' share sites", async () => {
  const matrixLighting = { rows: 1, cols: 1, shareApi: 'http://127.0.0.1:9/share' };
  const daemon = await startDaemon(virtualPad({ config: { matrixLighting } }).args);
  const [page, again] = [await get(daemon, '/'), await get(daemon, '/')];
  const nonce = /^'self' 'nonce-(.+)'$/.exec(policyOf(page)['script-src'])![1];
  expect(page.status).toBe(200);
  expect(page.body).toContain(`nonce="${nonce}"`);
  expect(policyOf(again)['script-src']).not.toContain(nonce);
  expect(policyOf(page)).toMatchObject({
    'connect-src': `'self' ws://127.0.0.1:${daemon.port} http://127.0.0.1:9`,
    'frame-ancestors': "'none'",
  });
});

test('only assets are cached for good, and nothing outside the build is served', async () => {
  const daemon = await startDaemon(['--no-devices']);
  const page = await get(daemon, '/');
  const asset = await get(daemon, /\/assets\/[\w.-]+\.js/.exec(page.body)![0]);
  expect(asset.headers['content-type']).toContain('javascript');
  expect(asset.headers['cache-control']).toContain('immutable');
  expect(page.headers['cache-control']).not.toContain('immutable');
  const locale = await get(daemon, '/locales/ja/configs.json');
  expect([locale.status, locale.headers['cache-control']]).toEqual([200, 'no-cache']);
  expect((await get(daemon, '/assets/../../../package.json')).status).toBe(404);
});

test('a file that has not changed is not sent again, and a part of one can be had', async () => {
  const daemon = await startDaemon(['--no-devices']);
  const path = /\/assets\/[\w.-]+\.css/.exec((await get(daemon, '/')).body)![0];
  const whole = await get(daemon, path);
  const again = await get(daemon, path, { 'if-none-match': whole.headers.etag! });
  expect([again.status, again.body]).toEqual([304, '']);
  expect(again.headers['cache-control']).toBe(whole.headers['cache-control']);
  const part = await get(daemon, path, { range: 'bytes=2-9' });
  expect([part.status, part.body]).toEqual([206, whole.body.slice(2, 10)]);
  expect((await get(daemon, path, { range: 'bytes=99999999-' })).status).toBe(416);
  expect((await get(daemon, path, { origin: 'https://other.example' })).status).toBe(403);
});

test('HEAD is answered like GET, without the body', async () => {
  const daemon = await startDaemon(virtualPad().args);
  const statuses = {
    '/': 200,
    '/settings': 200,
    '/locales/ja/configs.json': 200,
    '/locales/ja.json': 200,
    '/tabkb/configs.json': 200,
    [`/definitions/v3/${toVendorProductId(PAD_IDS)}.json`]: 200,
    [SOCKET_PATH]: 404,
    '/assets': 404,
    '/assets/': 404,
    '/assets//missing.js': 404,
    '/missing': 404,
  };
  for (const [path, status] of Object.entries(statuses)) {
    const ask = async (method: string) => {
      const response = await fetch(daemon.url + path, { method });
      await response.arrayBuffer();
      const { headers } = response;
      return [
        response.status,
        headers.get('cache-control'),
        headers.has('content-security-policy'),
      ];
    };
    const head = await ask('HEAD');
    expect(head[0], path).toBe(status);
    expect(head, path).toEqual(await ask('GET'));
  }
});

// Regular expressions are not escaped by the build: write such a character in one as \uXXXX.
test("the server's half of the app is ASCII, which V8 keeps in half the memory", () => {
  const folder = resolve(import.meta.dirname, '../../build/server/assets');
  const name = readdirSync(folder).find((each) => each.startsWith('server-build'))!;
  expect(readFileSync(join(folder, name), 'utf8').match(/[^\0-\x7f].{0,30}/g)).toBeNull();
});

test('every kind of built file is served whole, with a type that browsers take', async () => {
  const daemon = await startDaemon(['--no-devices']);
  const folder = resolve(import.meta.dirname, '../../build/client');
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter(extname);
  const types: Record<string, unknown> = {};
  for (const [kind, file] of new Map(files.map((name) => [extname(name), name]))) {
    const response = await fetch(`${daemon.url}/${file}`);
    const bytes = Buffer.from(await response.arrayBuffer());
    expect(bytes.equals(readFileSync(join(folder, file)))).toBe(true);
    types[kind] = response.headers.get('content-type')?.split(';')[0];
  }
  expect(types).toEqual({
    '.css': 'text/css',
    '.js': 'application/javascript',
    '.json': 'application/json',
    '.svg': 'image/svg+xml',
    '.woff2': 'font/woff2',
  });
});

test("a hosted page answers to its public name, and may reach a visitor's daemon", async () => {
  const dsn = ['--report-errors', 'http://key@localhost:9/1'];
  const daemon = await startDaemon([
    '--no-devices',
    '--public-url',
    'https://keys.example',
    ...dsn,
  ]);
  const page = await get(daemon, '/', { host: 'keys.example', origin: 'https://keys.example' });
  expect(page.status).toBe(200);
  expect(policyOf(page)['connect-src']).toBe(
    "'self' wss://keys.example ws://127.0.0.1:* http://127.0.0.1:* http://localhost:9",
  );
  expect((await get(daemon, '/', { host: 'other.example' })).status).toBe(403);
});

test("the app is given a virtual keyboard's definition", async () => {
  const daemon = await startDaemon(virtualPad().args);
  const id = toVendorProductId(PAD_IDS);
  const read = async (path: string) => JSON.parse((await get(daemon, path)).body);
  expect(await read(`/definitions/v3/${id}.json`)).toMatchObject({ name: 'Test Pad' });
  expect((await read('/definitions/supported_kbs.json')).vendorProductIds.v3).toEqual([id]);
  expect(await read('/tabkb/supported_kbs.json')).toEqual({ v2: [], v3: [id] });
  expect(await read('/tabkb/configs.json')).toEqual(BUILT_IN_CONFIGS);
});

test.runIf(process.platform === 'linux').each([
  ['a folder that was chosen for it', 'site', 200],
  ['the default folder', 'keywright', 404],
])('a hosted server on %s (%s) answers %i for a draft', async (_, folder, status) => {
  const home = tempFolder();
  const dataDir = join(home, folder);
  const database = await openDatabase(dataDir);
  const draft = { ...fixture(), fileName: 'pad.json' };
  await saveDraft(database.store, draft).finally(() => database.close());
  const daemon = await startDaemon(['--no-devices'], { dataDir, env: homeEnv(home) });
  const id = draft.definition.vendorProductId;
  expect((await get(daemon, `/definitions/v3/${id}.json`)).status).toBe(status);
  const { v3 } = JSON.parse((await get(daemon, '/tabkb/supported_kbs.json')).body);
  expect(v3).toEqual(status === 200 ? [id] : []);
  expect((await daemon.stop()).stderr).toContain(status === 200 ? 'Test Pad' : 'not published');
});

// React hydrates such a boundary late, and throws its content away if the connection's state gets there first.
test.each([
  [[], ['<!--$--><header']],
  [['--kiosk'], []],
])('no Suspense boundary is served but that of the top bar: %j', async (flags, boundaries) => {
  const daemon = await startDaemon(['--debug', ...flags, ...virtualPad().args]);
  for (const route of ['', 'test', 'design', 'settings', 'debug', 'boot', 'boot2', 'errors']) {
    const page = await (await fetch(`${daemon.url}/${route}`)).text();
    expect(page, route).toContain('<html');
    expect(page.match(/<!--\$.?--><\w*/g) ?? [], route).toEqual(boundaries);
  }
});
