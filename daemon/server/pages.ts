import fastifyStatic from '@fastify/static';
import type { createRequestHandler, RequestHandler, ServerBuild } from '@remix-run/node';
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Site } from '../../protocol/contract/site';
import { messageOf } from '../../protocol/problem';
import { printError } from '../cli/output';
import { contentSecurityPolicy } from './content-security';
import { sendText } from './origin-guard';
import { PACKAGE_ROOT } from './package';

export type SharedSite = Omit<Site, 'nonce'>;

/** `entry.module` holds the exports of app/entry.server.tsx. */
type BuiltApp = ServerBuild & {
  entry: { module: { createRequestHandler: typeof createRequestHandler } };
};

const APP_MODULE = new URL('build/server/index.js', PACKAGE_ROOT);
const STATIC_DIR = fileURLToPath(new URL('build/client/', PACKAGE_ROOT));
const ASSETS_DIR = fileURLToPath(new URL('build/client/assets/', PACKAGE_ROOT));
const APP_METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE'];
const NOT_BUILT = 'The page is not built. Run "npm run build", then start Keywright again.';

async function loadApp(): Promise<RequestHandler> {
  const build: BuiltApp = await import(APP_MODULE.href);
  return build.entry.module.createRequestHandler(build, 'production');
}

/** Static files, and the Remix app for every other address. */
export async function servePages(
  server: FastifyInstance,
  shared: SharedSite,
  publicUrl: string | undefined,
): Promise<void> {
  if (!existsSync(APP_MODULE)) {
    printError(NOT_BUILT);
    server.setNotFoundHandler((_, reply) => sendText(reply, 503, NOT_BUILT));
    return;
  }
  let loading: Promise<RequestHandler> | undefined;
  const app = (): Promise<RequestHandler> => (loading ??= loadApp());
  // The app loads once the address is known, while the browser is starting.
  server.addHook('onListen', async () => {
    app().catch((error: unknown) => printError(`${NOT_BUILT} (${messageOf(error)})`));
  });

  async function sendPage(request: FastifyRequest, reply: FastifyReply): Promise<unknown> {
    if (!APP_METHODS.includes(request.method))
      return sendText(reply, 404, 'There is nothing here.');
    const site: Site = { ...shared, nonce: randomBytes(16).toString('base64') };
    const isPublic = publicUrl !== undefined && new URL(publicUrl).host === request.host;
    const origin = isPublic ? publicUrl : new URL(`http://${request.host}`).origin;
    const handle = await app();
    const response = await handle(toWebRequest(request, reply, origin), { site });
    reply.header('content-security-policy', contentSecurityPolicy(site, origin));
    if (!response.headers.has('cache-control')) reply.header('cache-control', 'no-cache');
    return response;
  }

  server.removeAllContentTypeParsers();
  server.addContentTypeParser('*', { parseAs: 'buffer' }, (_, body, done) => done(null, body));
  server.setNotFoundHandler(sendPage);
  // The file server refuses a path with `..` or `//`. The app shows its "not found" page for those.
  server.setErrorHandler<FastifyError>((error, request, reply) => {
    if (error.statusCode === 403) return sendPage(request, reply);
    throw error;
  });
  await server.register(fastifyStatic, { root: STATIC_DIR, setHeaders: setCaching });
}

/** An asset's name holds a hash of its content, so a browser may keep it for good. */
function setCaching(reply: FastifyReply, path: string): void {
  const isAsset = path.startsWith(ASSETS_DIR);
  reply.header('cache-control', isAsset ? 'public, max-age=31536000, immutable' : 'no-cache');
}

function toWebRequest(request: FastifyRequest, reply: FastifyReply, origin: string): Request {
  const headers = new Headers();
  for (const [name, values = []] of Object.entries(request.headers)) {
    for (const value of [values].flat()) headers.append(name, value);
  }
  const visitor = new AbortController();
  reply.raw.on('close', () => reply.raw.writableEnded || visitor.abort());
  return new Request(origin + request.url, {
    method: request.method,
    headers,
    body: request.body instanceof Uint8Array ? new Uint8Array(request.body) : undefined,
    signal: visitor.signal,
  });
}
