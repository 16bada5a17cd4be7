import Sqlite from 'better-sqlite3';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { stored } from '../conformance/stored/stored';
import { runCli, tempFolder, UNPRIVILEGED } from '../support/cli';
import { startDaemon } from '../support/daemon';
import { DAMAGES, databaseIn, filesBeside, holdDatabase } from '../support/database-faults';
import { connect, printed, virtualPad } from './fixtures';

const SOON = { timeout: 15_000 };
const RESTORED = /^warning: .*damaged.*keywright\.db\.damaged-1\. Every snapshot.* restored\.\n$/;

function setUp() {
  const [pad, dataDir] = [virtualPad(), tempFolder()];
  const run = (...command: string[]) =>
    runCli([...command, ...pad.args, '--data-dir', dataDir], { prefix: UNPRIVILEGED });
  const ids = async (): Promise<string[]> =>
    JSON.parse((await run('history')).stdout).map(({ id }: { id: string }) => id);
  return { pad, dataDir, path: databaseIn(dataDir), run, ids };
}

test('commands alone keep backups; a repair is printed once, and shown until dismissed', async () => {
  const { pad, dataDir, path, run, ids } = setUp();
  for (const keycode of ['KC_A', 'KC_B']) await run('set', '0', '0,0', keycode);
  const before = await ids();
  DAMAGES['cut short'](path);
  expect(await run('get', '0', '0,0')).toEqual({
    ...printed('KC_B'),
    stderr: expect.stringMatching(RESTORED),
  });
  expect(await run('get', '0', '0,0')).toEqual(printed('KC_B'));
  expect(await ids()).toEqual(before);

  const client = await connect(await startDaemon(pad.args, { dataDir }));
  const [news] = client.state.storeNews!;
  expect(news?.problem.code).toBe('database-set-aside');
  await client.call('store.dismissNews', { id: news!.id });
  expect(readdirSync(dataDir)).not.toContain('keywright.db.news');
});

test('commands that meet the damage together mend it once', async () => {
  const { dataDir, path, run } = setUp();
  await run('set', '0', '0,0', 'KC_A');
  DAMAGES['cut short'](path);
  const results = await Promise.all(
    [1, 2, 3].map(() => runCli(['history', '--data-dir', dataDir, ...virtualPad().args])),
  );
  for (const { stdout } of results) {
    expect(JSON.parse(stdout).slice(-2)).toMatchObject([{ reason: 'edit' }, { reason: 'connect' }]);
  }
  expect(filesBeside(dataDir, 'damaged')).toHaveLength(1);
});

test.each(['cut short', 'hit in its records'] as const)(
  'doctor fails on a file that was %s, and afterwards names what it set aside',
  async (damage) => {
    const { path, run } = setUp();
    await run('set', '0', '0,0', 'KC_A');
    DAMAGES[damage](path);
    const failed = { code: 1, stdout: expect.stringMatching(/failed +database: .*damaged/) };
    expect(await run('doctor', '--port', '0')).toMatchObject(failed);
    const warned = { code: 0, stdout: expect.stringMatching(/warning +database: .*damaged-1/) };
    expect(await run('doctor', '--port', '0')).toMatchObject(warned);
  },
);

describe.skipIf(process.platform === 'win32')('where files can be deleted and have modes', () => {
  function restrict(path: string, mode: number): () => void {
    chmodSync(path, mode);
    return () => chmodSync(path, 0o700);
  }

  test.each<[string, (dataDir: string) => () => void]>([
    ['read-only', (dataDir) => restrict(databaseIn(dataDir), 0o400)],
    ['locked', (dataDir) => holdDatabase(dataDir, 'exclusive')],
    [
      'damaged, in a read-only folder',
      (dataDir) => (DAMAGES['cut short'](databaseIn(dataDir)), restrict(dataDir, 0o500)),
    ],
  ])('keyboard and history are read while the database is %s', async (_, harm) => {
    const { dataDir, run, ids } = setUp();
    await run('macro', 'set', '0', 'hello');
    const before = await ids();
    const cure = harm(dataDir);
    onTestFinished(() => void (existsSync(dataDir) && cure()));
    expect(await run('macro', 'get', '0')).toMatchObject({ code: 0, stdout: 'hello\n' });
    expect(JSON.parse((await run('save')).stdout).macros[0]).toBe('hello');
    expect(await ids()).toEqual(before);
    cure();
    expect(await run('macro', 'set', '0', 'new')).toMatchObject({ code: 0, stdout: 'new\n' });
  });

  test('a read-only file of the first format is read, and left as it is', async () => {
    const { dataDir, path, run, ids } = setUp();
    const old = new Sqlite(path).exec(stored('store-1.sql').toString());
    old.exec('PRAGMA journal_mode = WAL').close();
    chmodSync(path, 0o400);
    const before = readFileSync(path);
    expect(await ids()).not.toEqual([]);
    expect(await run('doctor', '--port', '0')).toMatchObject({ code: 1 });
    expect([readFileSync(path), readdirSync(dataDir)]).toEqual([before, ['keywright.db']]);
  });

  test('a daemon puts back its whole folder, and commands find it again', async () => {
    const { pad, dataDir, run, ids } = setUp();
    const daemon = await startDaemon(pad.args, { dataDir });
    await run('macro', 'set', '0', 'hello');
    const before = await ids();
    rmSync(dataDir, { recursive: true, maxRetries: 5 });
    await expect.poll(() => existsSync(join(dataDir, 'daemon.json')), SOON).toBe(true);
    await expect.poll(() => daemon.output.stderr, SOON).toContain('has put it back');
    expect(await run('macro', 'get', '0')).toMatchObject({
      stdout: 'hello\n',
      stderr: expect.stringContaining('has put it back'),
    });
    await daemon.stop('SIGKILL');
    expect(await ids()).toEqual(expect.arrayContaining(before));
  });
});
