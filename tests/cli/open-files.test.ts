import { expect, test } from 'vitest';
import { runCli, tempFolder } from '../support/cli';
import { startDaemon } from '../support/daemon';
import { untilLoaded } from '../support/hub-rig';
import { connect, virtualPad } from './fixtures';

test('a command goes to the one keyboard, though a file of it is open in the daemon', async () => {
  const [pad, dataDir] = [virtualPad(), tempFolder()];
  const client = await connect(await startDaemon(pad.args, { dataDir }));
  const [id = ''] = Object.keys(client.state.keyboards);
  await untilLoaded(client, id);
  const { fileName, text } = await client.call('layout.save', { keyboard: id });
  const { keyboard: file } = await client.call('files.open', { fileName, text });
  await untilLoaded(client, file);

  const { stderr } = await runCli(['set', '0', '0,0', 'KC_B', '--data-dir', dataDir]);
  expect(stderr).toBe('');
  const firstKey = async (keyboard: string) =>
    JSON.parse((await client.call('layout.save', { keyboard })).text).layers[0][0];
  expect([await firstKey(id), await firstKey(file)]).toEqual(['KC_B', 'KC_NO']);
});
