import Fastify from 'fastify';
import { expect, test } from 'vitest';
import { guardOrigins } from './origin-guard';

test.each([
  [{ host: 'keys.example' }, 200],
  [{ host: 'keys.example:8443', origin: 'https://keys.example:8443' }, 200],
  [{ host: 'keys.example', origin: 'https://other.example' }, 403],
  [{ host: 'keys.example/path' }, 403],
  [{ host: 'not a host' }, 403],
])('a public server that was not told its name answers %j with %i', async (headers, status) => {
  const server = Fastify();
  guardOrigins(server, { host: '0.0.0.0', allowOrigin: [] });
  server.get('/', async () => 'page');
  expect((await server.inject({ url: '/', headers })).statusCode).toBe(status);
});
