import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { DEMOS } from '../../protocol/virtual/demos/list';
import { runCli, spawnCli, tempFolder } from '../support/cli';
import { startDaemon } from '../support/daemon';
import {
  busyPort,
  connect,
  failure,
  list,
  openSocket,
  PAD_ID,
  printed,
  untilStatus,
  virtualPad,
  withoutLibusb,
  writeJson,
} from './fixtures';

const isWindows = process.platform === 'win32';
const KEY = { keyboard: PAD_ID, layer: 0, row: 0, col: 1 };

test('serve is the default command, and prints only its address', async () => {
  const { output } = spawnCli(['--port', '0', '--no-open', ...virtualPad().args]);
  await expect.poll(() => output.stdout).toMatch(/^http:\/\/127\.0\.0\.1:[1-9]\d*\n$/);
});

test.skipIf(isWindows).each(['SIGINT', 'SIGTERM'] as const)(
  '%s ends it cleanly',
  async (signal) => {
    const dataDir = join(tempFolder(), 'new');
    const daemon = await startDaemon(virtualPad().args, { dataDir });
    const client = await connect(daemon);
    expect(statSync(dataDir).mode & 0o777).toBe(0o700);
    expect(readdirSync(dataDir)).toContain('daemon.json');
    expect((await daemon.stop(signal)).code).toBe(0);
    await client.closed;
    expect(readdirSync(dataDir)).not.toContain('daemon.json');
  },
);

test('a busy port is named, with the cure', async () => {
  const port = String(await busyPort());
  expect(await virtualPad().run('serve', '--no-open', '--port', port)).toEqual(
    failure(1, `Port ${port} is in use by another program. Choose another with --port`),
  );
});

test('a second start for one data folder points to the first, which goes on', async () => {
  const { dataDir, url } = await startDaemon(virtualPad().args);
  expect(await virtualPad().run('--no-open', '--port', '0', '--data-dir', dataDir)).toEqual(
    failure(1, `already running at ${url}`),
  );
  expect(await list(['--data-dir', dataDir])).toMatchObject([{ id: PAD_ID }]);
});

test('two clients and the command line stay in step', async () => {
  const daemon = await startDaemon(virtualPad().args);
  const [one, other] = [await connect(daemon), await connect(daemon)];
  const firstLayer = (client: typeof one) => (client.state.keyboards[PAD_ID] as any).keymap[0];
  await untilStatus(one, 'ready');
  await one.call('keymap.set', { ...KEY, keycode: 'KC_A' });
  await runCli(['set', '0', '1,0', 'KC_B', '--data-dir', daemon.dataDir]);
  await expect.poll(() => firstLayer(one)).toEqual([0, 4, 0, 5, 0, 0]);
  await expect.poll(() => firstLayer(other)).toEqual([0, 4, 0, 5, 0, 0]);
});

test("a command for another virtual keyboard leaves the daemon's alone", async () => {
  const [served, other] = [virtualPad(), virtualPad()];
  const data = ['--data-dir', (await startDaemon(served.args)).dataDir];
  expect(await other.run('set', '0', '0,0', 'KC_A', ...data)).toEqual(printed('KC_A'));
  expect(await served.run('get', '0', '0,0', ...data)).toEqual(printed('KC_NO'));
});

test('after a kill, commands work and a daemon starts again', async () => {
  const pad = virtualPad();
  const { dataDir, stop } = await startDaemon(pad.args);
  await stop('SIGKILL');
  expect(existsSync(join(dataDir, 'daemon.json'))).toBe(true);
  expect(await pad.run('set', '0', '0,0', 'KC_A', '--data-dir', dataDir)).toEqual(printed('KC_A'));
  await startDaemon(pad.args, { dataDir });
  expect(await runCli(['get', '0', '0,0', '--data-dir', dataDir])).toEqual(printed('KC_A'));
});

test('--demo adds every demo keyboard', async () => {
  const { dataDir } = await startDaemon(['--demo', ...virtualPad().args]);
  const statuses = (await list(['--data-dir', dataDir])).map(({ status }) => status);
  expect(statuses).toEqual(new Array(DEMOS.length + 1).fill('ready'));
});

test('a kiosk reads, and refuses to write', async () => {
  const pad = virtualPad();
  const daemon = await startDaemon(['--kiosk', ...pad.args]);
  const data = ['--data-dir', daemon.dataDir];
  expect((await connect(daemon)).state.allows).toEqual(['read', 'matrix']);
  expect(await runCli(['set', '0', '0,0', 'KC_A', ...data])).toEqual(failure(1, 'does not allow'));
  expect(await runCli(['get', '0', '0,0', ...data])).toEqual(printed('KC_NO'));
});

test("--configs reaches a keyboard, and a profile's own config wins", async () => {
  const config = { vendorId: '0x4B57', productId: '0x7E57', cdc: true };
  const file = writeJson(tempFolder(), 'configs.json', [config]);
  const pads = [...virtualPad().args, ...virtualPad({ config: { actuation: true } }).args];
  const client = await connect(await startDaemon(['--configs', file, ...pads]));
  await expect
    .poll(() => Object.values(client.state.keyboards).map((keyboard: any) => keyboard.config))
    .toEqual([config, { actuation: true }]);
});

test('hosted mode has no socket, and commands do not look for one', async () => {
  const daemon = await startDaemon(['--no-devices']);
  await expect(openSocket(daemon)).rejects.toThrow('404');
  expect(readdirSync(daemon.dataDir)).not.toContain('daemon.json');
});

describe.runIf(process.platform === 'linux')('without libusb', () => {
  test('serve says so and falls back to hosted mode', async () => {
    const daemon = await startDaemon([], withoutLibusb());
    await expect(openSocket(daemon)).rejects.toThrow('404');
    expect((await daemon.stop()).stderr).toMatch(/install libusb-1\.0[^]*hosted mode/);
  });

  test.each(['list', 'serve --kiosk --no-open --port 0'])('%s fails', async (line) => {
    expect(await runCli(line.split(' '), withoutLibusb())).toEqual(failure(1, 'install libusb'));
  });

  test('virtual keyboards still work', async () => {
    expect(await list(virtualPad().args, withoutLibusb())).toMatchObject([{ status: 'ready' }]);
  });
});
