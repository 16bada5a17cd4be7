import type { FastifyInstance } from 'fastify';
import { MANUAL_PATH } from '../../../protocol/contract/site';

const POLICY =
  "default-src 'none'; img-src 'self'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/** Serves the files of `docs` as web pages, which need no script and no network. */
export function serveManual(server: FastifyInstance): void {
  server.get(MANUAL_PATH.slice(0, -1), (_, reply) => reply.redirect(MANUAL_PATH));
  server.get<{ Params: { '*': string } }>(`${MANUAL_PATH}*`, async (request, reply) => {
    // Few visits open the manual, so a start does not load the Markdown parser.
    const { readManual } = await import('./read');
    const { status, type, body } = await readManual(request.params['*'], request.headers.cookie);
    return reply
      .code(status)
      .type(type)
      .headers({ 'content-security-policy': POLICY, 'cache-control': 'no-cache' })
      .send(body);
  });
}
