import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { shareFile } from './share';

async function shareWith(answer: RequestListener, timeoutMs?: number) {
  const server = createServer(answer).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server, 'listening');
  const address = new URL(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  return shareFile(address, new File(['tabml'], 'a.tabml'), timeoutMs);
}

test.each(['{}', 'thanks', '{"error":null}'])('200 with %s is a success', async (body) => {
  await expect(shareWith((_, reply) => reply.end(body))).resolves.toBeUndefined();
});

test.each<[string, RequestListener, number?]>([
  ['status 201', (_, reply) => reply.writeHead(201).end('{}')],
  ['answered: too bright', (_, reply) => reply.end('{"error":"too bright"}')],
  ['could not be reached', (request) => request.destroy()],
  ['did not answer within 0.05 seconds', () => undefined, 50],
])('a failure says why: %s', async (cause, answer, timeoutMs) => {
  await expect(shareWith(answer, timeoutMs)).rejects.toThrow(cause);
});
