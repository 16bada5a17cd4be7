import { Agent, Client, type Dispatcher, ProxyAgent } from 'undici';
import type { Proxy } from './proxy';

/** Node gives each of a host's addresses 250 ms, which is less than one round trip on a slow link. */
const ADDRESS_ATTEMPT_MS = 2500;
const MAX_IDLE = 8;

/** The sockets of one download at a time, so that ending them disturbs no other download. */
export interface Connection {
  readonly dispatcher: Dispatcher;
  /** Leaves the sockets for the next download. They do not keep the process running. */
  release(): void;
  /** Also ends a socket that is still connecting, which aborting a request does not. */
  destroy(): void;
}

const idleByProxy = new Map<string | undefined, Connection[]>();

export function takeConnection(proxy: Proxy | undefined): Connection {
  const uri = proxy?.url.href;
  const idle = idleByProxy.get(uri) ?? [];
  idleByProxy.set(uri, idle);
  return idle.pop() ?? newConnection(uri, idle);
}

function newConnection(uri: string | undefined, idle: Connection[]): Connection {
  const ended = new AbortController();
  let hasLostSocket = false;

  function factory(origin: string | URL, options: object): Dispatcher {
    const client = new Client(origin, options);
    // Left to itself, undici calls a proxy that hangs up again and again, without a pause.
    client.on('connectionError', (_origin, _targets, error) => void client.destroy(error));
    // Node leaves a listener on the signal for every socket, which keeps it in memory even once it
    // is closed. So a connection is given up with the first socket that it loses.
    return client.on('disconnect', () => {
      hasLostSocket = true;
      const at = idle.indexOf(connection);
      if (at >= 0) idle.splice(at, 1)[0]?.destroy();
    });
  }

  // The download has deadlines of its own.
  const connect = {
    timeout: 0,
    signal: ended.signal,
    autoSelectFamily: true,
    autoSelectFamilyAttemptTimeout: ADDRESS_ATTEMPT_MS,
  };
  const connection: Connection = {
    dispatcher: uri
      ? new ProxyAgent({ uri, proxyTls: connect, requestTls: connect, proxyTunnel: false, factory })
      : new Agent({ connect, factory }),
    release() {
      if (hasLostSocket || idle.length >= MAX_IDLE) connection.destroy();
      else idle.push(connection);
    },
    destroy() {
      void connection.dispatcher.destroy();
      ended.abort();
    },
  };
  return connection;
}
