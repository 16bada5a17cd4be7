import { once } from 'node:events';
import { chmodSync, existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { MAX_MESSAGE_BYTES } from '../../protocol/contract/channel';
import { MAX_CLIENTS } from '../../daemon/server/hub-socket';
import { spawnCli, tempFolder } from '../support/cli';
import { startDaemon } from '../support/daemon';
import { connect, get, list, openSocket, PAD_ID, untilStatus, virtualPad } from './fixtures';

const SITE = 'https://keys.example';
const start = (...args: string[]) => startDaemon([...virtualPad().args, ...args]);

test('a foreign Host or Origin gets 403, by HTTP and by WebSocket', async () => {
  const daemon = await start();
  const { port } = daemon;
  const foreign: Record<string, string>[] = [
    { host: `other.example:${port}` },
    { host: `localhost.other.example:${port}` },
    { host: `other.example:${port}`, origin: `http://other.example:${port}` },
    { origin: 'https://other.example' },
    { origin: 'http://127.0.0.1:1' },
    { origin: `http://127.0.0.1:${port}.other.example` },
    { origin: 'null' },
  ];
  for (const headers of foreign) {
    expect((await get(daemon, '/', headers)).status).toBe(403);
    await expect(openSocket(daemon, headers)).rejects.toThrow('403');
  }
  for (const host of [`127.0.0.1:${port}`, `localhost:${port}`]) {
    const client = await connect(daemon, { host, origin: `http://${host}` });
    expect(client.state.keyboards).toHaveProperty([PAD_ID]);
  }
});

test('--allow-origin admits that site, and no other', async () => {
  const daemon = await start('--allow-origin', `${SITE}/`);
  expect((await connect(daemon, { origin: SITE })).state.keyboards).toHaveProperty([PAD_ID]);
  const { headers } = await get(daemon, '/', { origin: SITE });
  expect(headers['access-control-allow-origin']).toBe(SITE);
  await expect(openSocket(daemon, { origin: 'http://keys.example' })).rejects.toThrow('403');
  await expect(openSocket(daemon, { host: 'keys.example' })).rejects.toThrow('403');
});

test('a message past the size limit ends that connection only', async () => {
  const daemon = await start();
  const [socket, other] = [await openSocket(daemon), await connect(daemon)];
  socket.send('x'.repeat(MAX_MESSAGE_BYTES + 1));
  await once(socket, 'close');
  await untilStatus(other, 'ready');
  const key = { keyboard: PAD_ID, layer: 0, row: 0, col: 0 };
  expect(await other.call('keymap.get', key)).toMatchObject({ name: 'KC_NO' });
});

test('a client that stops reading is dropped', async () => {
  const daemon = await start();
  const other = await connect(daemon);
  await untilStatus(other, 'ready');
  const socket = await openSocket(daemon);
  const snapshotBytes = JSON.stringify(other.state).length;
  const asked = Math.ceil((8 * MAX_MESSAGE_BYTES) / snapshotBytes);
  let received = 0;
  socket.on('message', () => received++).pause();
  for (let n = 0; n < asked; n++) socket.send('{"type":"sync"}');
  // A paused socket learns that it was dropped only by writing.
  await expect.poll(() => (socket.ping(), socket.readyState)).not.toBe(socket.OPEN);
  expect(received).toBeLessThan(asked);
  expect(await list(['--data-dir', daemon.dataDir])).toHaveLength(1);
});

test('one client too many is refused, until another goes', async () => {
  const daemon = await start();
  const sockets = [];
  while (sockets.length < MAX_CLIENTS) sockets.push(await openSocket(daemon));
  await expect(openSocket(daemon)).rejects.toThrow('503');
  sockets[0]!.close();
  await vi.waitFor(() => connect(daemon));
});

describe('--require-token', () => {
  test('without the token nothing answers; commands find it by themselves', async () => {
    const daemon = await start('--require-token');
    for (const path of ['/', '/?token=', '/?token=wrong']) {
      expect((await get(daemon, path)).status).toBe(401);
    }
    await expect(openSocket(daemon)).rejects.toThrow('401');
    await expect(openSocket(daemon, { authorization: 'Bearer wrong' })).rejects.toThrow('401');
    expect(await list(['--data-dir', daemon.dataDir])).toMatchObject([{ id: PAD_ID }]);
  });

  test('the printed address trades the token for a cookie, which no log shows', async () => {
    const daemon = await start('--require-token', '--debug');
    const token = new URL(daemon.printedUrl).searchParams.get('token')!;
    const { status, headers } = await get(daemon, `//other.example/test?a=1&token=${token}`);
    expect([status, headers.location]).toEqual([303, '/other.example/test?a=1']);
    const [cookie, ...attributes] = headers['set-cookie']![0]!.split('; ') as [string];
    expect(attributes).toEqual(['Path=/', 'HttpOnly', 'SameSite=Lax']);
    expect((await connect(daemon, { cookie })).state.keyboards).toHaveProperty([PAD_ID]);
    await expect(openSocket(daemon, { cookie, origin: SITE })).rejects.toThrow('403');
    await expect.poll(() => daemon.output.stderr).toContain('303 GET');
    expect(daemon.output.stderr).not.toContain(token);
  });

  test.skipIf(process.platform === 'win32')('it lasts until others could read it', async () => {
    const dataDir = tempFolder();
    const file = join(dataDir, 'token');
    const tokenOfARun = async () => {
      await (await startDaemon(['--require-token', ...virtualPad().args], { dataDir })).stop();
      expect(statSync(file).mode & 0o777).toBe(0o600);
      return readFileSync(file, 'utf8');
    };
    const first = await tokenOfARun();
    expect(await tokenOfARun()).toBe(first);
    chmodSync(file, 0o644);
    expect(await tokenOfARun()).not.toBe(first);
  });

  test.runIf(process.platform === 'linux')(
    'the browser gets an address that works once',
    async () => {
      const folder = tempFolder();
      const opened = join(folder, 'opened');
      const script = `#!/bin/sh\necho "$1" > ${opened}.part && mv ${opened}.part ${opened}\n`;
      writeFileSync(join(folder, 'xdg-open'), script, { mode: 0o755 });
      const { output } = spawnCli(['--port', '0', '--require-token', ...virtualPad().args], {
        env: { PATH: `${folder}:${process.env.PATH}` },
      });
      await expect.poll(() => existsSync(opened) && output.stdout !== '').toBe(true);
      const url = readFileSync(opened, 'utf8').trim();
      expect(url).not.toBe(output.stdout.trim());
      expect((await fetch(url, { redirect: 'manual' })).status).toBe(303);
      expect((await fetch(url, { redirect: 'manual' })).status).toBe(401);
    },
  );
});
