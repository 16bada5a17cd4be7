import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { request, type IncomingHttpHeaders, type OutgoingHttpHeaders } from 'node:http';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { afterEach, expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { Client } from '../../protocol/client/client';
import { socketChannel } from '../../protocol/contract/channel';
import { SOCKET_PATH } from '../../protocol/contract/site';
import { cleanUp, runCli, tempFolder, type CliOptions } from '../support/cli';
import type { TestDaemon } from '../support/daemon';

afterEach(cleanUp);

export const PAD_IDS = { vendorId: 0x4b57, productId: 0x7e57 };
export const PAD_ID = '4b57:7e57';
export const PAD = {
  name: 'Test Pad',
  vendorId: '0x4B57',
  productId: '0x7E57',
  matrix: { rows: 2, cols: 3 },
  layouts: {
    keymap: [
      ['0,0', '0,1', '0,2'],
      ['1,0', '1,1', '1,2'],
    ],
  },
};

export function writeJson(folder: string, name: string, value: unknown): string {
  writeFileSync(join(folder, name), JSON.stringify(value));
  return join(folder, name);
}

/** A virtual keyboard's files, in a folder of their own. */
export function virtualPad(fields: object = {}, definition: object = PAD) {
  const folder = tempFolder();
  writeJson(folder, 'pad.json', definition);
  const paths = { definition: 'pad.json', state: 'pad.state', log: 'pad.log' };
  const profile = writeJson(folder, 'profile.json', { ...paths, ...fields });
  const args = ['--virtual', profile];
  return {
    args,
    profile,
    state: join(folder, paths.state),
    log: join(folder, paths.log),
    run: (...command: string[]) => runCli([...command, ...args]),
  };
}

export async function list(args: string[], options?: CliOptions): Promise<any[]> {
  const { code, stdout, stderr } = await runCli(['list', '--json', ...args], options);
  if (code !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}

export const failure = (code: number, text: string | RegExp) => ({
  code,
  stdout: '',
  stderr: typeof text === 'string' ? expect.stringContaining(text) : expect.stringMatching(text),
});

export const printed = (line: string) => ({ code: 0, stdout: `${line}\n`, stderr: '' });

export async function openSocket(daemon: TestDaemon, headers: Record<string, string> = {}) {
  const socket = new WebSocket(`ws://127.0.0.1:${daemon.port}${SOCKET_PATH}`, { headers });
  socket.on('error', () => socket.terminate());
  onTestFinished(() => socket.terminate());
  await once(socket, 'open');
  return socket;
}

export async function connect(daemon: TestDaemon, headers?: Record<string, string>) {
  return Client.connect(socketChannel(await openSocket(daemon, headers)));
}

export const untilStatus = (client: Client, status: string | undefined, id = PAD_ID) =>
  client.until((state) => (state.keyboards[id]?.status === status ? true : undefined));

/** Unlike `fetch`, this lets a test choose `Host`, and follows no redirect. */
export async function get(daemon: TestDaemon, path: string, headers: OutgoingHttpHeaders = {}) {
  const target = { host: '127.0.0.1', port: daemon.port, path, headers, agent: false };
  const [response] = await once(request(target).end(), 'response');
  return {
    status: response.statusCode as number,
    headers: response.headers as IncomingHttpHeaders,
    body: Buffer.concat(await response.toArray()).toString(),
  };
}

export async function busyPort(): Promise<number> {
  const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return (server.address() as AddressInfo).port;
}

/** Linux: the loader finds an empty libusb first, so node-hid fails as it does without one. */
export function withoutLibusb(): CliOptions {
  const folder = tempFolder();
  writeFileSync(join(folder, 'libusb-1.0.so.0'), '');
  return { env: { LD_LIBRARY_PATH: folder } };
}
