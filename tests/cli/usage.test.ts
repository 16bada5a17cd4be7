import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { VERSION } from '../../protocol/contract/version';
import { runCli, tempFolder } from '../support/cli';
import { failure, printed, virtualPad } from './fixtures';

test('--version prints the version', async () => {
  expect(await runCli(['--version'])).toEqual(printed(VERSION));
});

test.each(['serve', 'list', 'get', 'set', 'doctor'])('%s has help', async (command) => {
  const { code, stdout } = await runCli([command, '--help']);
  expect(code).toBe(0);
  expect(stdout).toContain(`Usage: keywright ${command}`);
  expect(stdout).toContain('--data-dir');
});

test.each([
  ['lsit', 'Unknown command "lsit"'],
  ['list --jsno', "unknown option '--jsno'"],
  ['get 0', 'missing required argument'],
  ['get one 0,0', 'Expected a whole number'],
  ['get 0 1.5,0', 'Expected ROW,COL'],
  ['set 0 0,0 KC_A KC_B', 'too many arguments'],
  ['--port 65536', 'Expected a port'],
  ['serve --host 0.0.0.0', 'loopback only'],
  ['serve --host 127.0.0.1.example', 'loopback only'],
  ['serve --no-devices --kiosk', '--kiosk cannot be used with --no-devices'],
  ['serve --public-url https://keys.example', 'add --no-devices'],
  ['serve --allow-origin *', 'starts with http'],
  ['serve --allow-origin https://keys.example/app', 'without a path'],
  ['list --definitions-url catalog', 'starts with http'],
])('"%s" is wrong usage', async (line, message) => {
  expect(await runCli(line.split(' '))).toEqual(failure(2, message));
});

test('common options go before or after the command', async () => {
  const pad = virtualPad();
  expect(await runCli([...pad.args, 'set', '0', '0,0', 'KC_A'])).toEqual(printed('KC_A'));
  expect(await runCli(['get', '0', ...pad.args, '0,0'])).toEqual(printed('KC_A'));
});

test('a one-shot command does not load the web server', async () => {
  const coverage = tempFolder();
  await runCli(['list', ...virtualPad().args], { env: { NODE_V8_COVERAGE: coverage } });
  const loaded = readdirSync(coverage)
    .flatMap((name) => JSON.parse(readFileSync(join(coverage, name), 'utf8')).result)
    .filter(({ url }) => url.startsWith('file:'))
    .map(({ url }) => readFileSync(new URL(url), 'utf8'));
  expect(loaded.some((source) => source.includes('node_modules/commander/'))).toBe(true);
  expect(loaded.some((source) => source.includes('node_modules/fastify/'))).toBe(false);
});
