import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../daemon/store/database';
import { listDrafts } from '../../protocol/hub/drafts';
import { cleanUp, runCli, tempFolder } from '../support/cli';
import { startDaemon } from '../support/daemon';
import { pad, padId, padSource, startUpstream } from '../support/mock-upstream';
import { hasSharedData, sharedPath } from '../support/shared-data';

afterAll(cleanUp);

function fileOf(text: string, folder = tempFolder()) {
  const path = join(folder, 'pad.json');
  writeFileSync(path, text);
  return path;
}

async function stored(dataDir: string) {
  const database = await openDatabase(dataDir);
  const contents = { drafts: await listDrafts(database.store), ...(await database.catalog.ids()) };
  await database.close();
  return contents;
}

const definitions = (dataDir: string, ...args: string[]) =>
  runCli(['definitions', ...args, '--data-dir', dataDir]);

describe('check', () => {
  test('reports on every file, fails if one does, and stores nothing', async () => {
    const dataDir = join(tempFolder(), 'unused');
    const files = [
      fileOf(padSource(1, { extra: 1 })),
      fileOf(padSource(1, { matrix: {} })),
      join(dataDir, 'none.json'),
    ];
    const { code, stdout } = await definitions(dataDir, 'check', ...files, '--json');
    expect(code).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject([
      {
        file: files[0],
        ok: true,
        version: 'v3',
        errors: [],
        warnings: [expect.stringContaining(' extra: ')],
        built: pad(1).definition,
      },
      {
        ok: false,
        version: 'v3',
        errors: [expect.stringContaining('matrix.rows'), expect.any(String)],
        built: null,
      },
      { ok: false, version: null, errors: [expect.stringContaining('none.json')], warnings: [] },
    ]);
    expect(existsSync(dataDir)).toBe(false);
  });

  test('a name cannot drive the terminal', async () => {
    const { code, stdout } = await runCli([
      'definitions',
      'check',
      fileOf(padSource(1, { name: 'A\x1b[2J' })),
    ]);
    expect(code).toBe(0);
    expect(stdout).toContain('ok (v3, A');
    expect(stdout).not.toContain('\x1b');
  });

  test('output larger than a pipe arrives whole', async () => {
    const file = fileOf(
      padSource(1, { layouts: { keymap: Array(50).fill(Array(100).fill('0,0')) } }),
    );
    const { stdout } = await runCli(['definitions', 'check', '--json', file]);
    expect(JSON.parse(stdout)[0].built.layouts.keys).toHaveLength(5000);
  });

  test('without a file it is wrong usage', async () => {
    expect(await runCli(['definitions', 'check'])).toMatchObject({ code: 2, stdout: '' });
  });
});

describe('add', () => {
  test('stores a draft, and a bad file does not replace it', async () => {
    const dataDir = tempFolder();
    expect(await definitions(dataDir, 'add', fileOf(padSource(1)))).toMatchObject({ code: 0 });
    const refused = await definitions(dataDir, 'add', fileOf(padSource(1, { layouts: {} })));
    expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('layouts.keymap') });
    expect((await stored(dataDir)).drafts).toEqual([{ fileName: 'pad.json', ...pad(1) }]);
  });

  test('several processes can start on one new folder', async () => {
    const dataDir = join(tempFolder(), 'new');
    const results = await Promise.all(
      [1, 2, 3, 4].map((id) => definitions(dataDir, 'add', fileOf(padSource(id)))),
    );
    expect(results).toMatchObject(Array(4).fill({ code: 0, stderr: '' }));
    expect((await stored(dataDir)).drafts).toHaveLength(4);
  });

  test('goes through a running daemon, which may refuse', async () => {
    const profile = join(tempFolder(), 'profile.json');
    writeFileSync(profile, JSON.stringify({ definition: fileOf(padSource(9)) }));
    for (const [flags, code, drafts] of [
      [[], 0, 1],
      [['--kiosk'], 1, 0],
    ] as const) {
      const daemon = await startDaemon(['--virtual', profile, ...flags]);
      expect(await definitions(daemon.dataDir, 'add', fileOf(padSource(1)))).toMatchObject({
        code,
      });
      await daemon.stop();
      expect((await stored(daemon.dataDir)).drafts).toHaveLength(drafts);
    }
  });
});

describe('the catalog', () => {
  test('import takes a folder and names what it skips', async () => {
    const [dataDir, folder] = [tempFolder(), tempFolder()];
    fileOf(padSource(1), folder);
    writeFileSync(join(folder, 'page.json'), '<html>');
    expect(await definitions(dataDir, 'import', folder)).toEqual({
      code: 0,
      stdout: 'Imported 1 definition; skipped 1.\n',
      stderr: expect.stringContaining('page.json: this is a saved web page'),
    });
    expect((await stored(dataDir)).v3).toEqual([padId(1)]);
  });

  test.skipIf(!hasSharedData)('import takes the whole upstream archive', async () => {
    const archive = sharedPath('definitions', 'keyboards.tar.gz');
    const { stdout } = await definitions(tempFolder(), 'import', archive, '--json');
    expect(JSON.parse(stdout)).toEqual({ stored: 3068, skipped: [] });
  });

  test('sync fetches everything, but never with --offline', async () => {
    const dataDir = tempFolder();
    const upstream = await startUpstream([pad(1), pad(1, { lighting: 'none' }), pad(2)]);
    onTestFinished(() => upstream.close());
    const sync = ['sync', '--definitions-url', upstream.url];
    expect(await definitions(dataDir, ...sync, '--offline')).toMatchObject({ code: 1 });
    expect(upstream.requests).toEqual([]);
    expect(await definitions(dataDir, ...sync)).toMatchObject({ code: 0 });
    expect(await stored(dataDir)).toMatchObject({ v2: [padId(1)], v3: [padId(1), padId(2)] });
  });
});
