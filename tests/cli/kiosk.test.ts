import { parse } from 'csv-parse/sync';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { connectToDaemon } from '../../daemon/cli/running-daemon';
import { findOnPath } from '../../scripts/browsers.js';
import { cleanUp, runCli, spawnCli, tempFolder } from '../support/cli';
import { startDaemon } from '../support/daemon';
import { fixtureSource } from '../support/hub-rig';
import { finishedTest } from '../support/kiosk';

afterAll(cleanUp);

function setUp(dataDir: string, input: string, ...args: string[]) {
  const { child, ended } = spawnCli(['kiosk', 'setup', '--data-dir', dataDir, ...args]);
  child.stdin.end(input);
  return ended;
}

test('setup and export work with a running kiosk and without one', async () => {
  const [dataDir, folder] = [tempFolder(), tempFolder()];
  expect((await setUp(dataDir, '\ufeff90817263\r\n', '--station', '柜台 1')).code).toBe(0);
  writeFileSync(join(folder, 'pad.json'), fixtureSource());
  writeFileSync(join(folder, 'profile.json'), '{ "definition": "pad.json" }');
  const daemon = await startDaemon(['--kiosk', '--virtual', join(folder, 'profile.json')], {
    dataDir,
  });
  const client = (await connectToDaemon(dataDir))!;
  await client.call('kiosk.unlock', { pin: '90817263' });

  expect(await setUp(dataDir, '12ab\n')).toMatchObject({
    code: 1,
    stderr: 'error: A PIN has 4 to 12 digits.\n',
  });
  await client.call('kiosk.records', { search: '' });
  expect((await setUp(dataDir, '56473829')).stdout).toContain('柜台 1');
  await expect(client.call('kiosk.records', { search: '' })).rejects.toMatchObject({
    code: 'staff-only',
  });
  await client.call('kiosk.unlock', { pin: '56473829' });

  await client.call('kiosk.record', { test: finishedTest({ ticket: '=1+1' }) });
  const { stdout } = await runCli(['tests', 'export', '--data-dir', dataDir]);
  expect(parse(stdout, { bom: true, columns: true })).toMatchObject([
    { station: '柜台 1', ticket: "'=1+1", result: 'fail' },
  ]);
  await daemon.stop();
  const file = join(folder, 'tests.csv');
  await runCli(['tests', 'export', file, '--data-dir', dataDir]);
  expect(readFileSync(file, 'utf8')).toBe(stdout);
  expect(readFileSync(join(dataDir, 'keywright.db')).includes('56473829')).toBe(false);
});

test.skipIf(!findOnPath('systemd-analyze'))('systemd accepts the units of the manual', () => {
  const folder = resolve(import.meta.dirname, '../../docs/kiosk');
  const units = readdirSync(folder)
    .filter((name) => name.endsWith('.service'))
    .map((name) => join(folder, name));
  expect(units).toHaveLength(2);
  const { status, stderr } = spawnSync('systemd-analyze', ['verify', '--man=no', ...units], {
    encoding: 'utf8',
  });
  expect(stderr).not.toContain('keywright');
  expect(status).toBe(0);
});
