import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { commandPage, PAGE } from '../../scripts/command-docs';
import { startDaemon } from '../support/daemon';
import { connect, get, printed, untilStatus, virtualPad } from './fixtures';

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

test('the daemon serves the manual, where every link finds its page and its heading', async () => {
  const daemon = await startDaemon(['--no-devices']);
  const bodies = new Map([['/manual/', '']]);
  const anchors: [path: string, id: string][] = [];
  for (const path of bodies.keys()) {
    const { status, body } = await get(daemon, path);
    expect([path, status]).toEqual([path, 200]);
    bodies.set(path, body);
    for (const [, target, id] of body.matchAll(/(?:href|src)="(\/manual[^"#]*|(?=#))#?([^"]*)"/g)) {
      if (target && !bodies.has(target)) bodies.set(target, '');
      if (id) anchors.push([target || path, id]);
    }
  }
  expect(bodies.size).toBeGreaterThan(30);
  expect(anchors.filter(([path, id]) => !bodies.get(path)!.includes(`id="${id}"`))).toEqual([]);
  for (const path of ['/manual/nothing', '/manual/..%2Fpackage.json', '/manual/images']) {
    expect([path, (await get(daemon, path)).status]).toEqual([path, 404]);
  }
});
