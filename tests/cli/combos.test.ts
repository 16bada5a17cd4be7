import { expect, onTestFinished, test } from 'vitest';
import { VirtualAdapter } from '../../protocol/virtual/adapter';
import { fromHex } from '../../protocol/virtual/test-board';
import { runCli, tempFolder } from '../support/cli';
import { fixtureSource, virtualKeyboard } from '../support/hub-rig';
import { serveHid } from '../support/remote-hid/server';

test('set warns of the combo that it breaks', async () => {
  const keyboard = virtualKeyboard({
    vial: { protocol: 6, definition: fixtureSource() },
    factoryKeymap: [[0x0d, 0x0e]],
  });
  keyboard.answer(fromHex('fe 0d 04 00 0d 00 0e 00 00 00 00 00 29'));
  const adapter = new VirtualAdapter();
  adapter.plug(keyboard, { bare: true });
  const { env, close } = await serveHid(adapter);
  onTestFinished(close);
  const args = ['set', '0', '0,0', 'KC_X', '--data-dir', tempFolder()];
  expect(await runCli(args, { env })).toMatchObject({
    code: 0,
    stdout: 'KC_X\n',
    stderr: expect.stringContaining('The combo KC_J + KC_K for KC_ESC no longer works on layer 0.'),
  });
});
