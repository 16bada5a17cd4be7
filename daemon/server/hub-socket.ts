import type { WebSocket } from 'ws';
import { MAX_MESSAGE_BYTES, socketChannel, type Channel } from '../../protocol/contract/channel';

const MAX_UNSENT_BYTES = 2 * MAX_MESSAGE_BYTES;
const HEARTBEAT_MS = 30_000;

/** A channel that drops a client which stops reading. A page reconnects and gets a new snapshot. */
export function guardedChannel(socket: WebSocket): Channel {
  let answered = true;
  const heartbeat = setInterval(() => {
    if (!answered) return socket.terminate();
    answered = false;
    socket.ping();
  }, HEARTBEAT_MS);
  socket.on('pong', () => (answered = true));
  socket.on('close', () => clearInterval(heartbeat));

  return {
    ...socketChannel(socket),
    send(text) {
      if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate();
      else socket.send(text);
    },
  };
}
