import { once } from 'node:events';
import { Client } from '../../protocol/client/client';
import { socketChannel } from '../../protocol/contract/channel';
import { SOCKET_PATH } from '../../protocol/contract/site';
import { VERSION } from '../../protocol/contract/version';
import { messageOf } from '../../protocol/problem';
import { findDaemon, type DaemonRecord } from '../daemon-record';
import { readToken } from '../token';
import { ErrorWithAdvice } from './output';

const HANDSHAKE_DEADLINE_MS = 15_000;

/** A client of the daemon that runs for this data folder, if one does. */
export async function connectToDaemon(dataDir: string): Promise<Client | undefined> {
  const daemon = await findDaemon(dataDir);
  return daemon && connectTo(daemon, dataDir);
}

export async function connectTo(daemon: DaemonRecord, dataDir: string): Promise<Client> {
  const { WebSocket } = await import('ws');
  const token = daemon.requiresToken ? await readToken(dataDir) : undefined;
  const socket = new WebSocket(new URL(SOCKET_PATH, daemon.url.replace(/^http/, 'ws')), {
    headers: token ? { authorization: `Bearer ${token}` } : {},
    handshakeTimeout: HANDSHAKE_DEADLINE_MS,
  });
  // The close that follows an error fails the client's pending calls.
  socket.on('error', () => socket.terminate());
  try {
    await once(socket, 'open');
    const client = await Client.connect(socketChannel(socket));
    const { version } = client.state;
    if (version !== VERSION) throw new Error(`it is version ${version}, and this is ${VERSION}.`);
    return client;
  } catch (cause) {
    socket.terminate();
    throw new ErrorWithAdvice(
      `Cannot use the daemon at ${daemon.url} (process ${daemon.pid}): ${messageOf(cause)}`,
      'Restart it, or stop it and run this command again.',
      { cause },
    );
  }
}
