import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { cleanUp, tempFolder } from '../../tests/support/cli';
import { startDaemon } from '../../tests/support/daemon';
import { attachClient, fixtureSource, startRig, untilLoaded } from '../../tests/support/hub';
import { Client } from '../client/client';
import { channelPair, MAX_MESSAGE_BYTES, socketChannel } from './channel';
import { SOCKET_PATH } from './site';
import { VERSION } from './version';

interface Host {
  open(): Promise<Client>;
  stop(): Promise<unknown>;
}

async function inProcess(): Promise<Host> {
  const { hub } = await startRig();
  return { open: () => attachClient(hub, channelPair()), stop: () => hub.stop() };
}

async function inDaemon(): Promise<Host> {
  const folder = tempFolder();
  writeFileSync(join(folder, 'pad.json'), fixtureSource());
  writeFileSync(join(folder, 'profile.json'), '{ "definition": "pad.json" }');
  const daemon = await startDaemon(['--virtual', join(folder, 'profile.json')]);
  return {
    async open() {
      const socket = new WebSocket(daemon.url.replace('http', 'ws') + SOCKET_PATH);
      await once(socket, 'open');
      return Client.connect(socketChannel(socket));
    },
    stop: () => daemon.stop(),
  };
}

afterAll(cleanUp);

describe.each([
  ['in this process', inProcess],
  ['in the daemon', inDaemon],
])('a hub %s', (_, start) => {
  const keyboard = '4b57:0f01';
  const key = { keyboard, layer: 1, row: 0, col: 0 };
  let host: Host;
  let client: Client;

  beforeAll(async () => {
    host = await start();
    client = await host.open();
    await untilLoaded(client, keyboard);
    return host.stop;
  });

  test('gives a new client its whole state', async () => {
    const { state } = await host.open();
    expect(state).toMatchObject({ version: VERSION, keyboards: { [keyboard]: { protocol: 12 } } });
    expect(state).toEqual(client.state);
  });

  test('keeps clients that write at once in step with the keyboard', async () => {
    const clients = [client, await host.open(), await host.open()];
    await Promise.all(
      clients.map((each, col) => each.call('keymap.set', { ...key, col, keycode: 4 + col })),
    );
    for (const each of clients) {
      expect(await each.call('keymap.get', key)).toEqual({ value: 4, name: 'KC_A' });
      expect((await untilLoaded(each, keyboard)).keymap?.[1]).toEqual([4, 5, 6, 0, 0, 0]);
    }
  });

  test('sends a failure with its code and parameters', async () => {
    await expect(client.call('keymap.get', { ...key, keyboard: 'x' })).rejects.toMatchObject({
      problem: { area: 'hub', code: 'no-keyboard', params: { id: 'x' } },
    });
  });

  test('refuses a message with too many bytes, and stays connected', async () => {
    const text = '鍵'.repeat(MAX_MESSAGE_BYTES / 2);
    const own = await host.open();
    const call = own.call('definitions.addDraft', { fileName: 'large.json', text });
    await expect(call).rejects.toMatchObject({ code: 'message-too-large' });
    await expect(own.call('keyboards.scan', {})).resolves.toBeUndefined();
  });

  test('serves the others when one client leaves', async () => {
    const other = await host.open();
    other.close();
    await other.closed;
    const set = client.call('keymap.set', { ...key, layer: 2, keycode: 'KC_B' });
    await expect(set).resolves.toMatchObject({ value: 5 });
  });

  test('tells its clients when it stops', async () => {
    const own = await start();
    const other = await own.open();
    await own.stop();
    await other.closed;
    await expect(other.call('keyboards.scan', {})).rejects.toMatchObject({ code: 'disconnected' });
  });
});
