import { Client } from '../../protocol/client/client';
import { socketChannel } from '../../protocol/contract/channel';
import { DEFAULT_PORT, type ServerMode, SOCKET_PATH } from '../../protocol/contract/site';
import { pageOption } from './page-option';

const OPEN_DEADLINE_MS = 10_000;

/** The daemon on the visitor's computer; `?daemon=PORT` names its port, `?daemon=off` none. */
export function visitorsDaemonOrigin(): string | undefined {
  const port = pageOption('daemon') ?? String(DEFAULT_PORT);
  return /^\d{1,5}$/.test(port) ? `http://127.0.0.1:${port}` : undefined;
}

export function daemonOrigin(mode: ServerMode): string | undefined {
  return mode === 'hosted' ? visitorsDaemonOrigin() : location.origin;
}

/** A client of the daemon, or undefined when none answers. */
export function reachDaemon(origin: string): Promise<Client | undefined> {
  return new Promise<Client | undefined>((resolve) => {
    const socket = new WebSocket(origin.replace(/^http/, 'ws') + SOCKET_PATH);
    const timer = setTimeout(() => socket.close(), OPEN_DEADLINE_MS);
    socket.addEventListener('close', () => resolve(undefined));
    socket.addEventListener('open', () => {
      clearTimeout(timer);
      resolve(Client.connect(socketChannel(socket)));
    });
    // Safari throws where an HTTPS page asks for a local socket. The page says that there is none.
  }).catch(() => undefined);
}
