// Runs the daemon from source with the demo keyboards, and lets Vite serve the page with hot reload.
import { createRequestHandler, type ServerBuild } from '@remix-run/node';
import type { FastifyInstance } from 'fastify';
import { once } from 'node:events';
import { createServer as createHttpServer } from 'node:http';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { createServer } from 'vite';
import { parsePort } from '../daemon/cli/arguments';
import { startDaemon } from '../daemon/server/daemon';
import type { SharedSite } from '../daemon/server/pages';
import { VirtualAdapter } from '../protocol/virtual/adapter';
import { ROOT } from './project.js';

const HOST = '127.0.0.1';
/** On the usual port, a built page's service worker would answer in place of Vite. */
const { values } = parseArgs({ options: { port: { type: 'string', default: '6162' } } });

/** Requests pass the daemon's Host and Origin guards before they come here. */
async function servePages(server: FastifyInstance, site: SharedSite): Promise<void> {
  // The daemon refuses every socket but the hub's, so hot reload gets a port of its own.
  const reloads = createHttpServer().listen(0, HOST);
  await once(reloads, 'listening');
  const { port } = reloads.address() as { port: number };
  const vite = await createServer({
    root: ROOT,
    server: { middlewareMode: true, cors: false, hmr: { server: reloads, clientPort: port } },
  });
  const loadBuild = () => vite.ssrLoadModule('virtual:remix/server-build') as Promise<ServerBuild>;
  const renderPage = createRequestHandler(loadBuild, 'development');

  server.get('/*', async (request, reply) => {
    // Vite answers for source files itself, and calls back for every other address.
    await new Promise((next) => vite.middlewares(request.raw, reply.raw, next));
    const headers = request.headers as Record<string, string>;
    const page = new Request(`http://${request.host}${request.originalUrl}`, { headers });
    return renderPage(page, { site: { ...site, nonce: '' } });
  });
}

// Half-written code must reach neither a real keyboard nor the user's own history.
const daemon = await startDaemon(
  {
    host: HOST,
    port: parsePort(values.port),
    allowOrigin: [],
    devices: true,
    adapter: new VirtualAdapter(),
    demo: true,
    debug: true,
    servePages,
  },
  { dataDir: join(ROOT, '.cache', 'dev'), profiles: [] },
);
console.log(daemon.url);
for (const signal of ['SIGINT', 'SIGTERM']) {
  process.once(signal, () => void daemon.stop().finally(() => process.exit()));
}
