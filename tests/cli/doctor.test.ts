import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli, tempFolder, type CliOptions } from '../support/cli';
import { startDaemon } from '../support/daemon';
import { busyPort, virtualPad, withoutLibusb } from './fixtures';

async function doctor(args: string[], options?: CliOptions) {
  const { code, stdout } = await runCli(['doctor', '--json', '--port', '0', ...args], options);
  const { ok, checks } = JSON.parse(stdout);
  return { code, ok, ...Object.fromEntries(checks.map((check: any) => [check.name, check])) };
}

test('an empty catalog is a warning, and the rest is in order', async () => {
  expect(await doctor(virtualPad().args)).toMatchObject({
    code: 0,
    ok: true,
    driver: { status: 'ok' },
    keyboard: { status: 'ok', detail: expect.stringContaining('Test Pad') },
    permissions: { status: 'ok' },
    port: { status: 'ok' },
    database: { status: 'ok', detail: expect.stringContaining('Backups: 1') },
    catalog: { status: 'warning', cure: expect.stringContaining('definitions import') },
  });
});

test("another program's port is a failure; our own daemon's is not", async () => {
  const taken = await doctor([...virtualPad().args, '--port', String(await busyPort())]);
  expect(taken).toMatchObject({ code: 1, ok: false, port: { status: 'failed' } });
  const { dataDir, port, url } = await startDaemon(virtualPad().args);
  expect(await doctor(['--data-dir', dataDir, '--port', String(port)])).toMatchObject({
    code: 0,
    port: { status: 'ok', detail: expect.stringContaining(url) },
  });
});

test('an upstream that does not answer is named', async () => {
  const upstream = `127.0.0.1:${await busyPort()}`;
  const report = await doctor([...virtualPad().args, '--definitions-url', `http://${upstream}`]);
  expect(report).toMatchObject({
    catalog: { status: 'warning', detail: expect.stringContaining(upstream) },
  });
});

test('a data folder that cannot be used is a failure', async () => {
  const file = join(tempFolder(), 'file');
  writeFileSync(file, '');
  expect(await doctor([...virtualPad().args, '--data-dir', file])).toMatchObject({
    code: 1,
    catalog: { status: 'failed', detail: expect.stringContaining(file) },
  });
});

test.runIf(process.platform === 'linux')('a missing libusb is named', async () => {
  expect(await doctor([], withoutLibusb())).toMatchObject({
    code: 1,
    driver: { status: 'failed', detail: expect.stringContaining('install libusb') },
  });
});
