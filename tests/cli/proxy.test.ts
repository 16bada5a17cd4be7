import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { pipeline } from 'node:stream';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { cleanUp, runCli } from '../support/cli';
import { hasOpenssl, startHttpsMock } from '../support/https-mock';
import { INDEX_PATH, padId, padSource } from '../support/mock-upstream';

afterAll(cleanUp);

test.skipIf(!hasOpenssl)('a download goes through the tunnel of HTTPS_PROXY', async () => {
  const index = JSON.stringify({ vendorProductIds: { v3: [padId(1)] } });
  const { url, env } = await startHttpsMock((request, reply) =>
    reply.end(request.url === INDEX_PATH ? index : padSource(1)),
  );
  const { host, hostname, port } = new URL(url);
  const tunnels = new Set<string | undefined>();
  const proxy = createServer().on('connect', (request, socket) => {
    tunnels.add(request.url);
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    pipeline(socket, connect(Number(port), hostname), socket, () => undefined);
  });
  onTestFinished(() => void proxy.close());
  await once(proxy.listen(0, '127.0.0.1'), 'listening');

  const HTTPS_PROXY = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  const own = { HTTPS_PROXY, https_proxy: '', NO_PROXY: '', no_proxy: '' };
  const sync = ['definitions', 'sync', '--definitions-url', url];
  expect(await runCli(sync, { env: { ...env, ...own } })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Synced 1 definition'),
    stderr: '',
  });
  expect([...tunnels]).toEqual([host]);
});
