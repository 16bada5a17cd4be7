import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { tempFolder } from '../support/cli';
import { startDaemon } from '../support/daemon';
import { connect, failure, openSocket, PAD_ID, printed, untilStatus, virtualPad } from './fixtures';

test('a macro that is set is there in the next run', async () => {
  const pad = virtualPad();
  expect(await pad.run('macro', 'set', '2', 'a\\{{ kc_enter }{+KC_A}')).toEqual({
    ...printed('a\\{{KC_ENT}{+KC_A}'),
    stderr: expect.stringContaining('warning: KC_A is pressed and never released'),
  });
  const { stdout } = await pad.run('macro', 'get', '2', '--json');
  expect(JSON.parse(stdout)).toEqual({ index: 2, script: 'a\\{{KC_ENT}{+KC_A}', sizeBytes: 8 });
  expect(await pad.run('macro', 'repair')).toEqual(printed('The macros are not damaged.'));
  const repaired = await pad.run('macro', 'repair', '--json');
  expect(JSON.parse(repaired.stdout)).toEqual({ wasDamaged: false });
});

test('a private macro is in no snapshot, until the mark is taken off', async () => {
  const [pad, dataDir] = [virtualPad(), tempFolder()];
  const run = (...args: string[]) => pad.run(...args, '--data-dir', dataDir);
  await run('macro', 'set', '1', 'hunter2');
  expect((await run('macro', 'private', '1')).stdout).toMatch(/^M1 is private\. No copy/);
  expect((await run('save')).stdout).toContain('hunter2');
  async function restoredAfterWipe() {
    const [{ id }] = JSON.parse((await run('history', '--json')).stdout);
    rmSync(pad.state);
    expect((await run('restore', id)).code).toBe(0);
    return (await run('macro', 'get', '1')).stdout;
  }
  expect(await restoredAfterWipe()).toBe('\n');

  await run('macro', 'set', '1', 'hunter3');
  const { stdout } = await run('macro', 'private', '1', '--off', '--json');
  expect(JSON.parse(stdout)).toEqual({ index: 1, isPrivate: false });
  expect(await restoredAfterWipe()).toBe('hunter3\n');
});

test.each([
  [['set', '0', '5 €'], '"€" (U+20AC)'],
  [['get', '16'], 'no macro 16'],
  [['private', '16'], 'no macro 16'],
  [['recover', 'undo'], 'No interrupted macro save'],
])('macro %j is refused and writes nothing', async (args, message) => {
  const pad = virtualPad();
  expect(await pad.run('macro', ...args)).toEqual(failure(1, message));
  expect(readFileSync(pad.log, 'utf8')).not.toMatch(/^> (0f|10)/m);
});

test('a daemon with --debug prints and logs no macro', async () => {
  const daemon = await startDaemon(['--debug', ...virtualPad().args]);
  const client = await connect(daemon);
  await untilStatus(client, 'ready');
  const set = (script: string) => client.call('macros.set', { keyboard: PAD_ID, index: 0, script });
  await set('hunter2');
  await expect(set('{hunter2}')).rejects.toThrow('hunter2');
  const socket = await openSocket(daemon);
  socket.send('{"script":hunter2"}');
  const [answer] = await once(socket, 'message');
  expect(String(answer)).toContain('bad-message');
  const logs = [String(answer), client.state.errors, await client.call('errors.commandLog', {})];
  expect(JSON.stringify([logs, await daemon.stop()])).not.toMatch(/hunt|68 75 6e/);
});
