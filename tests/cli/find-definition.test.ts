import { strToU8, zipSync } from 'fflate';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startDaemon } from '../../daemon/server/daemon';
import { VirtualAdapter } from '../../protocol/virtual/adapter';
import { runCli, tempFolder } from '../support/cli';
import { fixtureSource, virtualKeyboard } from '../support/hub';
import { padSource, startUpstream } from '../support/mock-upstream';
import { qmkFiles, qmkInfo } from '../support/qmk';

function zipIn(folder: string) {
  const path = join(folder, 'pads.zip');
  const files = { 'a/other.json': strToU8(padSource(2)), 'a/mine.json': strToU8(fixtureSource()) };
  writeFileSync(path, zipSync(files));
  return path;
}

test("the error names QMK's offer, and a zip gives the keyboard's own file", async () => {
  const [dataDir, host, adapter] = [tempFolder(), await startUpstream(), new VirtualAdapter()];
  const keyboards = { wide: qmkInfo('Wide', 2, 4), 'acme/tp': qmkInfo('Test Pad', 2, 3), gone: {} };
  for (const [path, text] of qmkFiles(keyboards)) host.answers.set(path, text);
  host.answers.set('/v1/keyboards/gone/info.json', (response) => response.writeHead(403).end());
  const keyboard = virtualKeyboard();
  adapter.plug(keyboard, { bare: true });
  const daemon = await startDaemon(
    { host: '127.0.0.1', port: 0, allowOrigin: [], devices: true, adapter },
    { dataDir, qmkUrl: host.url, profiles: [] },
  );
  onTestFinished(() => daemon.stop().then(host.close));
  const run = (...args: string[]) => runCli(['--data-dir', dataDir, ...args]);

  const refused = await run('set', '1', '1,2', 'KC_B');
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('runs offline') });
  const [, command = ''] = /^ +keywright (definitions choose \S+) /m.exec(refused.stderr) ?? [];
  expect(await run(...command.split(' '))).toMatchObject({
    stdout: 'Now using Test Pad (acme/tp, LAYOUT_all).\n',
    stderr: expect.stringContaining('LAYOUT_narrow'),
  });
  await run('set', '1', '1,2', 'KC_B');
  expect(keyboard.keycodeAt(1, 1, 2)).toBe(5);

  const added = await run('definitions', 'add', zipIn(dataDir));
  expect(added.stdout).toBe('Added Test Pad (v3, 4b57:0f01) as a draft.\n');
  const listed = JSON.parse((await run('definitions', 'choose', '--json')).stdout);
  expect(listed.slice(0, 2)).toMatchObject([
    { choice: 'draft', isInUse: true },
    { choice: 'acme/tp', isInUse: false },
  ]);

  const statusOf = async (path: string) => (await fetch(new URL(path, daemon.url))).status;
  const paths = ['acme/tp', 'gone', 'unlisted'].map((folder) => `/qmk/keyboards/${folder}`);
  expect(await Promise.all(paths.map(statusOf))).toEqual([200, 404, 404]);
  expect(host.requests.join()).not.toContain('unlisted');
});

test('--pick names the file of a zip, and a draft says which one it replaces', async () => {
  const dataDir = tempFolder();
  const add = (...args: string[]) => runCli(['--data-dir', dataDir, 'definitions', 'add', ...args]);
  const twin = join(dataDir, 'twin.json');
  writeFileSync(twin, padSource(2, { name: 'Twin' }));
  expect(await add(zipIn(dataDir), '--pick', '.json')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/several files match.*\n.*a\/other\.json.*\n.*a\/mine\.json/),
  });
  await add(zipIn(dataDir), '--pick', 'OTHER');
  expect((await add(twin)).stdout).toContain('twin.json replaces the draft "Pad 2" (other.json).');
});
