import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli, tempFolder, type CliOptions } from '../support/cli';
import { startDaemon } from '../support/daemon';
import { failure, get, openSocket, virtualPad } from './fixtures';

/** The system's loader gets a damaged file in place of the module's own. */
function broken(name: string): CliOptions {
  const folder = tempFolder();
  const [damaged, hook] = [join(folder, 'damaged.node'), join(folder, 'hook.cjs')];
  writeFileSync(damaged, 'not a library');
  writeFileSync(
    hook,
    `const { dlopen } = process;
     process.dlopen = (module, path) =>
       dlopen(module, path.includes(${JSON.stringify(name)}) ? ${JSON.stringify(damaged)} : path);`,
  );
  return { env: { NODE_OPTIONS: `--require ${JSON.stringify(hook)}` } };
}

/** Rebuilding does nothing for the newer SQLite, which is there if the tests run on Node 22. */
const cureOf = (name: string) =>
  new RegExp(`did not load: .*(\\. Run "npm rebuild ${name}"|run "npm run build-release") in \\S`);

test.each(['better-sqlite3', 'node-hid'])(
  'without %s, serve gives the cure and serves the WebHID mode; a kiosk fails',
  async (name) => {
    const daemon = await startDaemon([], broken(name));
    const page = await get(daemon, '/');
    expect(page).toMatchObject({ status: 200, body: expect.stringContaining('"mode":"hosted"') });
    await expect(openSocket(daemon)).rejects.toThrow('404');
    const { stderr } = await daemon.stop();
    expect(stderr).toMatch(cureOf(name));
    expect(stderr).toContain('WebHID');
    for (const line of ['list', 'serve --kiosk --no-open --port 0']) {
      expect(await runCli(line.split(' '), broken(name))).toEqual(failure(1, cureOf(name)));
    }
  },
);

test('a hosted server needs no SQLite, also for its token', async () => {
  const dataDir = join(tempFolder(), 'new');
  const args = ['--no-devices', '--require-token'];
  const daemon = await startDaemon(args, { ...broken('better-sqlite3'), dataDir });
  const authorization = `Bearer ${new URL(daemon.printedUrl).searchParams.get('token')}`;
  expect((await get(daemon, '/', { authorization })).status).toBe(200);
});

test('without node-hid, history can still be read', async () => {
  const data = ['--data-dir', tempFolder()];
  await virtualPad().run('set', '0', '0,0', 'KC_A', ...data);
  const { stdout, stderr } = await runCli(['history', ...data], broken('node-hid'));
  expect(JSON.parse(stdout)).toHaveLength(2);
  expect(stderr).toMatch(cureOf('node-hid'));
});

test('without serialport, keys work, and doctor gives the cure', async () => {
  const args = ['doctor', '--port', '0', ...virtualPad().args];
  const { code, stdout } = await runCli(args, broken('bindings-cpp'));
  expect(code).toBe(0);
  expect(stdout).toContain('Test Pad (4b57:7e57): ready');
  expect(stdout).toMatch(cureOf('@serialport/bindings-cpp'));
});
