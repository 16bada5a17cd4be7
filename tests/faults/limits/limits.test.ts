import { build } from 'esbuild';
import { Jimp } from 'jimp';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createWriteStream, readFileSync, writeFileSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { dirname, join } from 'node:path';
import { pipeline, Readable, type Writable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readFirmwareFile } from '../../../daemon/firmware-files';
import {
  connect,
  failure,
  openSocket,
  PAD,
  PAD_ID,
  untilStatus,
  virtualPad,
} from '../../cli/fixtures';
import { runCli, tempFolder } from '../../support/cli';
import { startDaemon } from '../../support/daemon';
import {
  definitionPath,
  INDEX_PATH,
  pad,
  padId,
  padSource,
  startUpstream,
  tarOf,
} from '../../support/mock-upstream';
import { mediaConfig } from '../../support/transfers';
import { CAP_MB, CAPPED, fileOf, hugeFile, hugePng, MB } from './capped';

const run = (...args: string[]) => runCli(args, CAPPED);
const many = <Item>(count: number, item: Item) => Array<Item>(count).fill(item);
const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth);
const definition = (fields: object) => JSON.stringify({ ...PAD, ...fields });
const mediaPad = () => virtualPad({ config: { ...mediaConfig(), actuation: true } });

function runNode(...args: string[]) {
  const [command, ...rest] = [...CAPPED.prefix, process.execPath, ...args];
  return spawnSync(command!, rest, { encoding: 'utf8', env: { ...process.env, ...CAPPED.env } });
}

/** Writes until the reader leaves. */
function flood(target: Writable) {
  const spaces = Buffer.alloc(MB, ' ');
  pipeline(
    new Readable({
      read() {
        this.push(spaces);
      },
    }),
    target,
    () => undefined,
  );
}

test.runIf(process.platform === 'linux')('the cap holds for buffers too', () => {
  expect(runNode('-e', `Buffer.alloc(${64 * MB}, 1)`).status).toBe(0);
  expect(runNode('-e', `Buffer.alloc(${CAP_MB * MB}, 1)`).stderr).toContain('allocation failed');
});

describe('the command line', () => {
  test.each([
    ['definitions add', 2],
    ['load', 2],
    ['list --configs', 2],
    ['list --virtual', 2],
    ['lights', 16],
    ['flash', 16],
    ['screen', 128],
  ])('%s refuses a file over %i MB unread', async (command, limitMb) => {
    const result = await run(...command.split(' '), hugeFile(), ...mediaPad().args);
    expect(result).toMatchObject(failure(1, `over the ${limitMb} MB limit`));
  });

  test.each(['definition', 'state'])("a profile's %s file has a limit", async (field) => {
    const result = await run('list', ...virtualPad({ [field]: hugeFile() }).args);
    expect(result).toMatchObject(failure(1, 'over the 2 MB limit'));
  });

  test("a config's firmware file has a limit", async () => {
    const reading = readFirmwareFile(hugeFile(), 'configs.json');
    await expect(reading).rejects.toThrow('over the 16 MB limit');
  });

  test.skipIf(process.platform === 'win32').each([
    ['load', 2],
    ['flash', 16],
  ])('%s leaves a pipe that never ends', async (command, limitMb) => {
    const path = join(tempFolder(), 'pipe');
    spawnSync('mkfifo', [path]);
    flood(createWriteStream(path));
    const result = await run(command, path, ...mediaPad().args);
    expect(result).toMatchObject(failure(1, `over the ${limitMb} MB limit`));
  });

  test('a definition that would grow is refused by its limit, or at its first fault', async () => {
    const cases = [
      ['nesting is over the limit of 64', nested(500_000)],
      ['from 1 to the limit of 64', definition({ matrix: { rows: 65, cols: 1e9 } })],
      [
        'more keys than the limit of 8192',
        definition({ layouts: { keymap: [many(600_000, '')] } }),
      ],
      [
        'menus: there are more entries than the limit of 8192',
        definition({ menus: many(2000, 'qmk_rgb_matrix') }),
      ],
      ['limit of 256', definition({ customKeycodes: many(257, { name: 'A' }) })],
      ['limit of 256', definition({ layouts: { ...PAD.layouts, labels: many(257, 'A') } })],
      [
        'layouts.keys[0].row',
        definition({ layouts: { width: 1, height: 1, keys: many(300_000, {}) } }),
      ],
    ] as const;
    const files = cases.map(([, text]) => fileOf(text));
    const { stdout } = await run('definitions', 'check', '--json', ...files);
    expect(JSON.parse(stdout)).toMatchObject(
      cases.map(([message]) => ({
        errors: expect.arrayContaining([expect.stringContaining(message)]),
      })),
    );
  });

  test('a small picture that announces too many pixels is not decoded', async () => {
    const result = await run('screen', hugePng(), ...mediaPad().args);
    expect(result).toMatchObject(failure(1, 'over the limit of 51 megapixels'));
  });

  test('a thin strip is not blown up to cover the screen', async () => {
    const strip = new Jimp({ width: 1, height: 40_000, color: 0xff0000ff });
    const { args, log } = virtualPad({ config: mediaConfig(true, [64, 8]) });
    const result = await run('screen', fileOf(await strip.getBuffer('image/png')), ...args);
    expect(result).toMatchObject({ code: 0 });
    expect(readFileSync(log, 'utf8')).toContain('00f8'.repeat(28));
  });

  test('an archive bomb, and a folder as large, are refused before any file is checked', async () => {
    const entry = async (files: Record<string, string | Buffer>) =>
      gzipSync((await tarOf(files)).subarray(0, -1024));
    const filler = await entry({ 'a.json': Buffer.alloc(10 * MB) });
    const bomb = Buffer.concat([await entry({ 'bad.json': '{' }), ...many(100, filler)]);
    for (const path of [fileOf(bomb), dirname(hugeFile())]) {
      const result = await run('definitions', 'import', path);
      expect(result).toMatchObject(failure(1, /^error: .* over the limit of 200 MB unpacked/));
    }
  });

  test('a catalog that is larger than the heap is imported', async () => {
    const folder = tempFolder();
    const menus = [{ content: [], note: 'x'.repeat(1.9 * MB) }];
    for (let id = 1; id <= 24; id++) {
      writeFileSync(join(folder, `${id}.json`), padSource(id, { menus }));
    }
    const smallHeap = { ...CAPPED, env: { NODE_OPTIONS: '--max-old-space-size=40' } };
    const result = await runCli(['definitions', 'import', folder], smallHeap);
    expect(result).toMatchObject({ code: 0, stdout: 'Imported 24 definitions; skipped 0.\n' });
  });
});

test("the upstream's answers are held to the limits of a file", async () => {
  const upstream = await startUpstream([1, 2, 3, 4].map((id) => pad(id)));
  onTestFinished(() => upstream.close());
  const sync = () => run('definitions', 'sync', '--json', '--definitions-url', upstream.url);
  const bomb = Buffer.concat(many(500, gzipSync(Buffer.alloc(MB, ' '))));
  const packed = (response: ServerResponse) =>
    response.writeHead(200, { 'content-encoding': 'gzip' }).end(bomb);
  [flood, packed, nested(65)].forEach((answer, at) =>
    upstream.answers.set(definitionPath('v3', padId(at + 1)), answer),
  );
  const { stored, skipped } = JSON.parse((await sync()).stdout);
  expect(stored).toBe(1);
  expect(skipped.map((text: string) => /limit of \d+ \w+/.exec(text)?.[0]).sort()).toEqual([
    'limit of 2 MB',
    'limit of 2 MB',
    'limit of 64 levels',
  ]);
  upstream.answers.set(INDEX_PATH, flood);
  expect(await sync()).toMatchObject(failure(1, 'limit of 2 MB'));
});

test('the daemon refuses messages past a limit, and serves on', async () => {
  const daemon = await startDaemon(mediaPad().args, CAPPED);
  const client = await connect(daemon);
  await untilStatus(client, 'ready');
  const keyboard = PAD_ID;
  const layout = (fields: object) =>
    JSON.stringify({ name: '', vendorProductId: 0x4b577e57, layers: [many(6, 'KC_A')], ...fields });
  for (const [text, message] of [
    [' '.repeat(2 * MB + 1), 'limit of 2 MB'],
    [nested(65), 'limit of 64'],
    [layout({ layers: many(33, []) }), 'limit of 32'],
    [JSON.stringify({ id: 1, keymap: many(33, []) }), 'limit of 32'],
    [layout({ encoders: [many(33, ['', ''])] }), 'encoders[0]: there are 33'],
    [layout({ macros: many(257, '') }), 'limit of 256'],
    [layout({ layers: [many(900_000, 0)] }), 'layers[0][0]'],
    [layout({ macros: ['{'.repeat(1.9 * MB)] }), 'unclosed'],
  ] as const) {
    const loading = client.call('layout.load', { keyboard, fileName: 'a', text });
    await expect(loading).rejects.toThrow(message);
  }
  const draft = { fileName: 'a', text: ' '.repeat(2 * MB + 1) };
  await expect(client.call('definitions.addDraft', draft)).rejects.toThrow('limit of 2 MB');
  for (const [kind, limitMb] of [
    ['firmware', 16],
    ['screen', 128],
  ] as const) {
    const upload = client.call('transfers.begin', { keyboard, kind, sizeBytes: limitMb * MB + 1 });
    await expect(upload).rejects.toThrow(`${limitMb} MB`);
  }
  const keys = many(400_000, { row: -1, col: 0 });
  await expect(client.call('actuation.setAp', { keyboard, keys })).rejects.toThrow('keys.0.row');
  const dks = { keyboard, layer: 0, row: 0, col: 0, actuation: many(200_000, 1), actions: [] };
  await expect(client.call('actuation.setDks', dks)).rejects.toMatchObject({ code: 'dks-shape' });

  const socket = await openSocket(daemon);
  socket.send(nested(4 * MB));
  expect(String(await once(socket, 'message'))).toContain('limit of 64 levels');
  // A message that is never finished, so the daemon cannot have waited for its end.
  socket.send(Buffer.alloc(8 * MB + 1), { fin: false });
  expect((await once(socket, 'close')).join()).toMatch(/^1009,.*limit of 8 MB/);

  const key = await client.call('keymap.get', { keyboard, layer: 0, row: 0, col: 0 });
  expect(key).toMatchObject({ name: 'KC_NO' });
});

test("the page's readers refuse a file by its size or its header", async () => {
  const outfile = join(tempFolder(), 'page-inputs.mjs');
  const entryPoints = [join(import.meta.dirname, 'page-inputs.ts')];
  await build({
    entryPoints,
    outfile,
    bundle: true,
    format: 'esm',
    external: ['node:*', './video'],
  });
  expect(runNode(outfile, hugeFile()).stdout).toMatch(/limit of 2 MB.*\n.*limit of 1024 MB/);
  expect(runNode(outfile, hugePng()).stdout).toMatch(/not UTF-8 text.*\n.*limit of 120 megapixels/);
});
