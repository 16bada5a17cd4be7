import { expect, onTestFinished, test } from 'vitest';
import { readDefinition } from '../../protocol/definitions/check';
import { VirtualKeyboard } from '../../protocol/virtual/keyboard';
import { runCli, spawnCli } from '../support/cli';
import { startDaemon } from '../support/daemon';
import { createTestbed, hasUmockdev } from '../support/umockdev';
import { failure, PAD, PAD_ID, PAD_IDS, virtualPad } from './fixtures';

const PATIENCE = { timeout: 30_000 };

test('a keyboard without a console gets the reason', async () => {
  expect(await virtualPad().run('console')).toEqual(failure(1, 'Test Pad has no debug console'));
});

test('through a daemon it prints JSON, and fails when the daemon goes', async () => {
  const daemon = await startDaemon(virtualPad({ console: 'ready\r\n' }).args);
  const { output, ended } = spawnCli(['console', '--json', '--data-dir', daemon.dataDir]);
  await expect.poll(() => output.stdout, PATIENCE).toContain('\n');
  await daemon.stop();
  const { code, stdout } = await ended;
  expect([code, JSON.parse(stdout)]).toEqual([1, { keyboard: PAD_ID, line: 'ready' }]);
});

test.runIf(hasUmockdev)('the real node-hid reads it, once its own rule allows', async () => {
  const definition = readDefinition('pad.json', JSON.stringify(PAD));
  const device = { keyboard: new VirtualKeyboard({ definition, console: '' }), ids: PAD_IDS };
  const { cli, nodes, close } = await createTestbed([device, { ...device, isConsole: true }]);
  onTestFinished(close);

  nodes[1]!.chmod(0);
  const rule = '70-keywright-console-4b57-7e57.rules';
  expect(await runCli(['console'], cli)).toEqual(failure(1, rule));
  const { checks } = JSON.parse((await runCli(['doctor', '--json', '--port', '0'], cli)).stdout);
  expect(checks).toContainEqual(
    expect.objectContaining({
      name: 'console',
      status: 'warning',
      cure: expect.stringContaining(rule),
    }),
  );

  nodes[1]!.chmod(0o600);
  const { child, output, ended } = spawnCli(['console'], cli);
  await expect.poll(() => output.stderr, PATIENCE).toContain('Listening');
  device.keyboard.console!.print('one\x1b[2J\r\nhalf', 8);
  await expect.poll(() => output.stdout, PATIENCE).toContain('one');
  for (const node of nodes) await node.unplug();
  await expect.poll(() => output.stderr, PATIENCE).toContain('unplugged');
  for (const node of nodes) await node.replug();
  await expect.poll(() => output.stderr, PATIENCE).toMatch(/unplugged[^]*Listening/);
  device.keyboard.press(0, 1);
  await expect.poll(() => output.stdout, PATIENCE).toContain('pressed');
  child.kill('SIGINT');
  const lines = ['one\\u001b[2J', 'half', 'row: 0, col: 1, pressed: 1'];
  const stdout = lines.map((line) => `Mocked keyboard: ${line}\n`).join('');
  expect(await ended).toMatchObject({ code: 0, stdout });
});
