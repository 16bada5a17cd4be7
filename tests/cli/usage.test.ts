import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { VERSION } from '../../protocol/contract/version';
import { runCli, tempFolder } from '../support/cli';
import { failure, printed, virtualPad } from './fixtures';

test('--version prints the version', async () => {
  expect(await runCli(['--version'])).toEqual(printed(VERSION));
});

/** The command's name and, by the lists in their help, those of all below it. */
async function withHelp(...command: string[]): Promise<string[]> {
  const { code, stdout, stderr } = await runCli([...command, '--help']);
  expect([code, stderr]).toEqual([0, '']);
  expect(stdout).toContain(`${['Usage: keywright', ...command].join(' ')} [options]`);
  expect(stdout).toContain('--data-dir');
  const listed = stdout.split('\nCommands:\n')[1]?.match(/(?<=^ {2})(?!help)\w+/gm) ?? [];
  const names = [command.join(' ')];
  for (const name of listed) names.push(...(await withHelp(...command, name)));
  return names;
}

test('every command has help', async () => {
  expect(await withHelp()).toEqual(expect.arrayContaining(['serve', 'history diff', 'doctor']));
});

test.each([
  ['lsit', 'Unknown command "lsit"'],
  ['--demo list', 'Only common options may come before "list"'],
  ['list --jsno', "unknown option '--jsno'"],
  ['macro', 'Usage: keywright macro'],
  ['load', 'Give either a file'],
  ['get 0', 'missing required argument'],
  ['names layer 1', 'missing required argument'],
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

test('a position that PowerShell took for a list is understood', async () => {
  const { stdout } = await virtualPad().run('get', '0', '1 2', '--json');
  expect(JSON.parse(stdout)).toMatchObject({ row: 1, col: 2 });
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
