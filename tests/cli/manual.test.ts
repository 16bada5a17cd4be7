import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { commandPage, PAGE } from '../../scripts/command-docs';
import { startDaemon } from '../support/daemon';
import { connect, printed, untilStatus, virtualPad } from './fixtures';

const ROOT = resolve(import.meta.dirname, '../..');

test('the manual lists the commands as they are: else, npm run docs', async () => {
  expect(readFileSync(PAGE, 'utf8')).toBe(await commandPage());
});

test('the example script remaps a key', async () => {
  const pad = virtualPad();
  const daemon = await startDaemon(pad.args);
  await untilStatus(await connect(daemon), 'ready');
  const script = join(ROOT, 'docs/examples/remap.mjs');
  const { stdout } = await promisify(execFile)(process.execPath, [script, daemon.url, 'kc_f5']);
  await daemon.stop();
  expect(stdout).toBe('KC_F5\n');
  expect(await pad.run('get', '0', '0,0')).toEqual(printed('KC_F5'));
});

test('links between the pages of the manual lead somewhere', () => {
  const docs = readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));
  const pages = ['README.md', 'CONTRIBUTING.md', ...docs.map((name) => `docs/${name}`)];
  const links = pages.flatMap((page) =>
    [...readFileSync(join(ROOT, page), 'utf8').matchAll(/\]\((?!https?:)([^)# ]+)/g)].map(
      ([, target]) => join(dirname(page), target!),
    ),
  );
  expect(links.filter((link) => !existsSync(join(ROOT, link)))).toEqual([]);
  expect(docs.filter((name) => !links.includes(join('docs', name)))).toEqual([]);
});
