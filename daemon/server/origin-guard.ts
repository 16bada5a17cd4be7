import type { FastifyInstance, FastifyReply } from 'fastify';
import { httpOrigin, isLoopback, localOrigin } from './addresses';

export interface OriginPolicy {
  readonly host: string;
  readonly publicUrl?: string;
  readonly allowOrigin: readonly string[];
}

export function sendText(reply: FastifyReply, status: number, text: string): FastifyReply {
  return reply.code(status).type('text/plain; charset=utf-8').send(`${text}\n`);
}

/**
 * Any web page can send requests to localhost. A foreign `Origin` header reveals such a request,
 * and a foreign `Host` reveals a site that has pointed its own name at this computer (DNS
 * rebinding). WebSocket upgrades are checked here too.
 */
export function guardOrigins(server: FastifyInstance, policy: OriginPolicy): void {
  server.addHook('onRequest', async (request, reply) => {
    const { host = '', origin } = request.headers;
    const own = ownOrigins(policy, host, request.socket.localPort ?? 0);
    if (!own.some((url) => new URL(url).host === host.toLowerCase())) {
      return sendText(
        reply,
        403,
        'Unknown Host. To host Keywright under a name, see --public-url.',
      );
    }
    if (origin === undefined || own.includes(origin)) return;
    if (!policy.allowOrigin.includes(origin)) {
      return sendText(reply, 403, 'This site may not use Keywright. See --allow-origin.');
    }
    // `Vary` goes on these answers only: on the others it would make the service worker's cache miss.
    reply.headers({ 'access-control-allow-origin': origin, vary: 'Origin' });
    if (request.method === 'OPTIONS') {
      return reply.code(204).header('access-control-allow-private-network', 'true').send();
    }
  });
}

function ownOrigins(policy: OriginPolicy, requestHost: string, port: number): string[] {
  const local = [
    localOrigin(policy.host, port),
    ...['localhost', '127.0.0.1', '::1'].map((name) => httpOrigin(name, port)),
  ];
  if (policy.publicUrl) return [...local, policy.publicUrl];
  if (isLoopback(policy.host)) return local;
  // A public server has no devices to guard, and was not told its name.
  return ['http', 'https']
    .map((scheme) => `${scheme}://${requestHost}`)
    .filter((url) => URL.canParse(url));
}
