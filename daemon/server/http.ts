import fastifyWebsocket from '@fastify/websocket';
import Fastify, { type FastifyInstance } from 'fastify';
import type { AddressInfo } from 'node:net';
import { SOCKET_PATH } from '../../protocol/contract/site';
import type { Hub } from '../../protocol/hub/hub';
import { messageOf } from '../../protocol/problem';
import { printError } from '../cli/output';
import { errorCode } from '../files';
import { localOrigin } from './addresses';
import { guardedChannel, MAX_CLIENTS, SOCKET_LIMITS } from './hub-socket';
import { serveManual } from './manual/routes';
import { guardOrigins, sendText, type OriginPolicy } from './origin-guard';
import { servePages, type SharedSite } from './pages';
import { guardWithToken, type TokenGuard } from './token-guard';

export interface HttpOptions extends OriginPolicy {
  readonly port: number;
  readonly site: SharedSite;
  /** Absent in hosted mode, which has no socket. */
  readonly hub?: Hub;
  readonly token?: string;
  readonly logsRequests?: boolean;
  /** Takes the place of the built page, for `npm run dev`. No flag sets it. */
  readonly servePages?: typeof servePages;
}

export interface HttpServer {
  readonly origin: string;
  readonly tokenGuard?: TokenGuard;
  close(): Promise<void>;
}

/** Routes check their input with zod, so Fastify's schema compilers need not be loaded. */
const noSchemas = () => (): never => {
  throw new Error('A route has a JSON schema, but no schema compiler is loaded.');
};

export async function startHttpServer(options: HttpOptions): Promise<HttpServer> {
  const { hub, token, site, publicUrl } = options;
  const server = Fastify({
    forceCloseConnections: true,
    schemaController: {
      compilersFactory: { buildValidator: noSchemas, buildSerializer: noSchemas },
    },
  });
  await server.register(fastifyWebsocket, {
    ...SOCKET_LIMITS,
    // A polite close would wait half a minute for a frozen tab.
    preClose: async () => server.websocketServer.clients.forEach((socket) => socket.terminate()),
  });

  server.addHook('onRequest', async (_, reply) => {
    reply.headers({ 'x-content-type-options': 'nosniff', 'referrer-policy': 'same-origin' });
  });
  logRequests(server, options);
  guardOrigins(server, options);
  const tls = publicUrl?.startsWith('https:') ?? false;
  const tokenGuard = token === undefined ? undefined : guardWithToken(server, token, tls);
  // Left alone, the plugin would accept an upgrade on any route, and close it at once.
  server.addHook('onRequest', async (request, reply) => {
    if (request.ws && request.routeOptions.url !== SOCKET_PATH) {
      return sendText(reply, 404, 'There is no socket here.');
    }
    if (request.ws && server.websocketServer.clients.size >= MAX_CLIENTS) {
      return sendText(reply, 503, `Keywright serves ${MAX_CLIENTS} clients at most. Close one.`);
    }
  });

  if (hub) {
    server.get(SOCKET_PATH, { websocket: true }, (socket, request) => {
      hub.attach(guardedChannel(socket, request.raw.socket, server.websocketServer.clients));
    });
  }
  serveManual(server);
  await (options.servePages ?? servePages)(server, site, publicUrl);

  const port = await listen(server, options);
  return { origin: localOrigin(options.host, port), tokenGuard, close: () => server.close() };
}

/** Queries are left out, since one may hold the token. */
function logRequests(server: FastifyInstance, { logsRequests }: HttpOptions): void {
  const pathOf = (url: string): string => url.replace(/\?.*/s, '');
  server.addHook('onError', async ({ method, url }, _, error) => {
    if ((error.statusCode ?? 500) >= 500)
      printError(`${method} ${pathOf(url)}: ${messageOf(error)}`);
  });
  if (!logsRequests) return;
  server.addHook('onResponse', async ({ method, url }, reply) => {
    printError(`${reply.statusCode} ${method} ${pathOf(url)}`);
  });
}

async function listen(server: FastifyInstance, { host, port }: HttpOptions): Promise<number> {
  try {
    await server.listen({ host, port });
    return (server.server.address() as AddressInfo).port;
  } catch (cause) {
    await server.close();
    const advice = 'Choose another with --port; --port 0 takes a free one.';
    const reasons: Record<string, string> = {
      EADDRINUSE: `Port ${port} is in use by another program. ${advice}`,
      EACCES: `This user may not listen on port ${port}. ${advice}`,
    };
    const fallback = `Cannot listen on ${host}, port ${port}: ${messageOf(cause)}. Check --host.`;
    throw new Error(reasons[errorCode(cause) ?? ''] ?? fallback, { cause });
  }
}
