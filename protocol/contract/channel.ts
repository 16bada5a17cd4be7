import { isNestedDeeperThan, MAX_JSON_DEPTH } from '../formats/nesting';
import { hubProblems } from './problems';

/** The largest message that a hub takes: a 2 MB file, escaped as JSON, fits. */
export const MAX_MESSAGE_BYTES = 8 * 1024 * 1024;

export function assertFits(text: string): void {
  if (isNestedDeeperThan(text, MAX_JSON_DEPTH)) {
    throw hubProblems.error('message-too-deep', { limit: MAX_JSON_DEPTH });
  }
  // A socket counts UTF-8, where one unit of a string takes up to three bytes.
  if (text.length * 3 <= MAX_MESSAGE_BYTES) return;
  if (new TextEncoder().encode(text).length <= MAX_MESSAGE_BYTES) return;
  throw hubProblems.error('message-too-large', { limitMb: MAX_MESSAGE_BYTES / 2 ** 20 });
}

export interface ChannelListener {
  message(text: string): void;
  closed(): void;
}

/** An ordered pipe of JSON texts between one client and a hub. */
export interface Channel {
  listen(listener: ChannelListener): void;
  send(text: string): void;
  close(): void;
}

/** What a browser's WebSocket and the `ws` package have in common. */
export interface Socket {
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void;
  addEventListener(type: 'close', listener: () => void): void;
  send(text: string): void;
  close(): void;
}

/** A channel over a WebSocket that is already open. */
export function socketChannel(socket: Socket): Channel {
  return {
    listen(listener) {
      socket.addEventListener('message', (event) => listener.message(String(event.data)));
      socket.addEventListener('close', () => listener.closed());
    },
    send: (text) => socket.send(text),
    close: () => socket.close(),
  };
}

/** Both ends of a channel, for a hub that runs beside its client. */
export function channelPair(): [Channel, Channel] {
  const { port1, port2 } = new MessageChannel();
  return [portChannel(port1), portChannel(port2)];
}

/** Browsers do not say when a port closes, so `null` is sent, and echoed, as a goodbye. */
function portChannel(port: MessagePort): Channel {
  return {
    listen(listener) {
      port.onmessage = ({ data }: MessageEvent<string | null>) => {
        if (data !== null) return listener.message(data);
        port.postMessage(null);
        port.close();
        listener.closed();
      };
    },
    send: (text) => port.postMessage(text),
    close: () => port.postMessage(null),
  };
}
