import { expect, onTestFinished, test, vi } from 'vitest';
import { VirtualAdapter } from '../../protocol/virtual/adapter';
import { runCli, spawnCli, tempFolder } from '../support/cli';
import { fixtureSource, virtualKeyboard } from '../support/hub-rig';
import { serveHid } from '../support/remote-hid/server';

test('a locked keyboard is unlocked across a Ctrl+C, takes a macro, and is locked again', async () => {
  const keyboard = virtualKeyboard({
    vial: { protocol: 6, unlockKeys: [[0, 0]], definition: fixtureSource() },
    factoryKeymap: [[0x29]],
  });
  const { lock } = keyboard.vial!;
  const adapter = new VirtualAdapter();
  adapter.plug(keyboard, { bare: true });
  const { env, close } = await serveHid(adapter);
  onTestFinished(close);
  const common = ['--data-dir', tempFolder()];
  const run = (...args: string[]) => runCli([...args, ...common], { env });
  const untilPolled = async () => {
    keyboard.clearRequests();
    const isPoll = ([prefix, command]: Uint8Array) => prefix === 0xfe && command === 0x07;
    await vi.waitUntil(() => keyboard.requests.filter(isPoll).length > 1, 30_000);
  };

  expect(await run('macro', 'set', '0', 'a')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/is locked.*\nRun "keywright unlock"/),
  });

  const first = spawnCli(['unlock', ...common], { env });
  await untilPolled();
  first.child.kill('SIGINT');
  expect(await first.ended).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/cannot be cancelled.*Esc, at top left.*again, or unplug it/s),
  });
  expect(await run('list')).toMatchObject({
    stdout: expect.stringContaining('"status": "unlocking"'),
    stderr: expect.stringContaining('Run "keywright unlock"'),
  });

  const second = spawnCli(['unlock', '--json', ...common], { env });
  await untilPolled();
  // The fifty steps take ten seconds, and are tested on a fake clock.
  [lock.isUnlocked, lock.isUnlocking] = [true, false];
  expect(await second.ended).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('"lock": "unlocked"'),
    stderr: expect.stringContaining('the key at top left (row 0, column 0)'),
  });
  expect((await run('macro', 'set', '0', 'a')).code).toBe(0);
  expect((await run('lock')).code).toBe(0);
  expect([keyboard.playMacro(0), lock.isUnlocked]).toEqual(['+04 -04', false]);
});
