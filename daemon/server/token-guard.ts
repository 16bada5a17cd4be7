import type { FastifyInstance, FastifyRequest } from 'fastify';
import { createHash, timingSafeEqual } from 'node:crypto';
import { newToken } from '../token';
import { sendText } from './origin-guard';

export interface TokenGuard {
  /**
   * Makes a ticket that replaces the token for one request, since other users can read a browser's
   * command line.
   */
  issueTicket(): string;
}

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

export function guardWithToken(server: FastifyInstance, token: string, tls: boolean): TokenGuard {
  const tickets = new Set<string>();
  const isToken = (text = ''): boolean => timingSafeEqual(digest(text), digest(token));
  const attributes = `Path=/; HttpOnly; SameSite=Lax${tls ? '; Secure' : ''}`;

  server.addHook('onRequest', async (request, reply) => {
    const url = new URL(`http://localhost/${request.url.replace(/^[/\\]+/, '')}`);
    const offered = url.searchParams.get('token') ?? undefined;
    const admitted =
      (offered !== undefined && (isToken(offered) || tickets.delete(offered))) ||
      isToken(cookieOf(request)) ||
      isToken(request.headers.authorization?.replace(/^Bearer /i, ''));
    if (!admitted) {
      reply.header('www-authenticate', 'Bearer');
      return sendText(reply, 401, 'A token is needed. Open the address that Keywright printed.');
    }
    if (offered === undefined || request.ws) return;
    url.searchParams.delete('token');
    return reply
      .header('set-cookie', `${cookieName(request)}=${token}; ${attributes}`)
      .header('cache-control', 'no-store')
      .redirect(url.pathname.replace(/^\/+/, '/') + url.search, 303);
  });

  return {
    issueTicket() {
      const ticket = newToken();
      tickets.add(ticket);
      return ticket;
    },
  };
}

/** Browsers share cookies between ports, and two daemons must not overwrite each other's. */
function cookieName(request: FastifyRequest): string {
  return `keywright-token-${request.socket.localPort}`;
}

function cookieOf(request: FastifyRequest): string | undefined {
  const prefix = `${cookieName(request)}=`;
  const cookies = request.headers.cookie?.split(/;\s*/) ?? [];
  return cookies.find((cookie) => cookie.startsWith(prefix))?.slice(prefix.length);
}
