import type { WebsocketPluginOptions } from '@fastify/websocket';
import type { Writable } from 'node:stream';
import { WebSocket } from 'ws';
import { MAX_MESSAGE_BYTES, socketChannel, type Channel } from '../../protocol/contract/channel';
import { hubProblems } from '../../protocol/contract/problems';

const MAX_UNSENT_BYTES = 2 * MAX_MESSAGE_BYTES;
const MAX_UNSENT_BYTES_IN_ALL = 3 * MAX_UNSENT_BYTES;
/**
 * Clients are limited because each can make the daemon buffer a partly received message of the
 * largest size.
 */
export const MAX_CLIENTS = 64;
/** A client that keeps up has less than this waiting. */
const USUAL_UNSENT_BYTES = 64 * 1024;
const HEARTBEAT_MS = 30_000;

const TOO_LARGE = 1009;

/** `ws` refuses a message at its header, before the hub sees it, and would give no reason. */
class LimitedSocket extends WebSocket {
  override close(code?: number, reason?: string | Buffer): void {
    const limitMb = MAX_MESSAGE_BYTES / 2 ** 20;
    const { message } = hubProblems.problem('message-too-large', { limitMb });
    super.close(code, code === TOO_LARGE ? message : reason);
  }
}

/** The plugin's types are those of `ws` as CommonJS, where the class also holds the exports. */
type SocketClass = NonNullable<WebsocketPluginOptions['options']>['WebSocket'];

export const SOCKET_LIMITS = {
  options: { maxPayload: MAX_MESSAGE_BYTES, WebSocket: LimitedSocket as unknown as SocketClass },
  /**
   * A socket that is closing has sent its reason already. Terminating it could keep that reason
   * from reaching the client.
   */
  errorHandler(_: Error, socket: WebSocket): void {
    if (socket.readyState !== WebSocket.CLOSING) socket.terminate();
  },
};

/**
 * Drops `socket` if too much waits to be sent to it. If the total for all sockets is too high, it
 * drops the one that is furthest behind.
 */
function dropUnread(socket: WebSocket, all: ReadonlySet<WebSocket>): void {
  if (socket.bufferedAmount < USUAL_UNSENT_BYTES) return;
  if (socket.bufferedAmount > MAX_UNSENT_BYTES) return socket.terminate();
  const open = [...all].filter(({ readyState }) => readyState === WebSocket.OPEN);
  const unsentBytes = open.reduce((sum, { bufferedAmount }) => sum + bufferedAmount, 0);
  if (unsentBytes <= MAX_UNSENT_BYTES_IN_ALL) return;
  open.sort((one, other) => other.bufferedAmount - one.bufferedAmount)[0]?.terminate();
}

/** One edit makes several messages for each client. They go out in one system call. */
function holdUntilNextTick(stream: Writable): void {
  if (stream.writableCorked) return;
  stream.cork();
  process.nextTick(() => stream.uncork());
}

/** A channel that drops a client which stops reading. A page reconnects and gets a new snapshot. */
export function guardedChannel(
  socket: WebSocket,
  stream: Writable,
  all: ReadonlySet<WebSocket>,
): Channel {
  let answered = true;
  const heartbeat = setInterval(() => {
    if (!answered) return socket.terminate();
    answered = false;
    socket.ping();
  }, HEARTBEAT_MS);
  socket.on('pong', () => (answered = true));
  // `ws` answers each ping by itself, and those answers can pile up too.
  socket.on('ping', () => dropUnread(socket, all));
  socket.on('close', () => clearInterval(heartbeat));

  const channel = socketChannel(socket);
  return {
    ...channel,
    listen: ({ message, closed }) =>
      channel.listen({
        // A socket that was dropped still delivers what it had received.
        message(text) {
          if (socket.readyState === WebSocket.OPEN) message(text);
        },
        closed,
      }),
    send(text) {
      dropUnread(socket, all);
      holdUntilNextTick(stream);
      socket.send(text);
    },
  };
}
