import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { COLLECTIONS } from '../../protocol/hub/store';
import { generatedPages } from '../../scripts/docs/pages';
import { startDaemon } from '../support/daemon';
import { connect, get, printed, untilStatus, virtualPad } from './fixtures';

const ROOT = resolve(import.meta.dirname, '../..');
const DOCS = readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));

const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');

test('the manual lists the commands as they are: else, npm run docs', async () => {
  for (const { path, text } of await generatedPages())
    expect(readFileSync(path, 'utf8')).toBe(text);
});

test('the contents list every page of the manual once', () => {
  const items = read('docs/README.md').matchAll(/^- \[.*?\]\(([\w-]+\.md)\)/gm);
  const listed = [...items].map(([, name]) => name);
  expect(['README.md', ...listed].sort()).toEqual([...DOCS].sort());
});

test('the manual says what each stored collection holds', () => {
  const page = read('docs/file-formats.md');
  expect(COLLECTIONS.filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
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
  const pages = ['README.md', 'CONTRIBUTING.md', ...DOCS.map((name) => `docs/${name}`)];
  const links = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)# ]+)/g)].map(([, target]) =>
      join(dirname(page), target!),
    ),
  );
  expect(links.filter((link) => !existsSync(join(ROOT, link)))).toEqual([]);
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
