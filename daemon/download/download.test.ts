import { once } from 'node:events';
import { createServer, type Socket, type AddressInfo } from 'node:net';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { startUpstream } from '../../tests/support/mock-upstream';
import { chooseHosts, DEFAULT_HOSTS } from '../hosts';
import { download } from './download';
import { proxyFor } from './proxy';

afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

/** Makes a loopback server this test's proxy. The address that it gives leads only there too. */
async function useProxy(answer: (socket: Socket) => void) {
  const requests: string[] = [];
  const server = createServer((socket) =>
    socket.once('data', (data) => (requests.push(String(data)), answer(socket))),
  ).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  vi.stubEnv('https_proxy', `http://me:secret@${host}`);
  vi.stubEnv('no_proxy', 'none.invalid');
  return { host, requests, url: `https://${host}/a.json` };
}

test.each([
  [{ HTTPS_PROXY: 'http://p:1' }, 'https://a.example.org', 'http://p:1/'],
  [{ https_proxy: ' p:1 ', HTTPS_PROXY: 'q:2' }, 'https://a.example.org', 'http://p:1/'],
  [{ https_proxy: '', HTTPS_PROXY: 'q:2' }, 'https://a.example.org', 'http://q:2/'],
  [{ HTTPS_PROXY: 'p:1' }, 'http://a.example.org', undefined],
  [{ HTTP_PROXY: 'p:1' }, 'http://a.example.org', 'http://p:1/'],
  [{ HTTP_PROXY: 'p:1' }, 'http://localhost:6161', undefined],
])('with %o, %s goes through %s', (env, url, proxy) => {
  expect(proxyFor(new URL(url), env)?.url.href).toBe(proxy);
});

test.each([
  ['*', true],
  ['example.org', true],
  ['b.org, .Example.org', true],
  ['*.example.org', true],
  ['a.example.org:443', true],
  ['a.example.org:8443', false],
  ['ample.org', false],
  [',', false],
])('NO_PROXY=%s exempts a.example.org: %s', (NO_PROXY, isExempt) => {
  const proxy = proxyFor(new URL('https://a.example.org'), { HTTPS_PROXY: 'p:1', NO_PROXY });
  expect(proxy === undefined).toBe(isExempt);
});

test('a proxy of another kind is refused by name', () => {
  const env = { HTTPS_PROXY: 'socks5://p:1' };
  expect(() => proxyFor(new URL('https://a.example.org'), env)).toThrow('HTTPS_PROXY is not');
});

test.each([
  ['refuses', (socket: Socket) => socket.end('HTTP/1.1 407 Log in\r\n\r\n'), '407'],
  ['hangs up', (socket: Socket) => socket.end(), 'closed'],
])('a proxy that %s is asked once, and named without its password', async (_, answer, text) => {
  const { host, requests, url } = await useProxy(answer);
  const { message } = await download(url, { silenceMs: 2000 }).then(
    () => expect.unreachable(),
    (error: Error) => error,
  );
  expect(requests).toEqual([expect.stringContaining(btoa('me:secret'))]);
  expect(message).toContain(`through the proxy ${host}`);
  expect(message).toContain(text);
  expect(message).not.toContain('secret');
});

test('a download that is stopped while it connects leaves no socket open', async () => {
  const stop = new AbortController();
  let closed: Promise<unknown> | undefined;
  const { url } = await useProxy((socket) => {
    closed = once(socket, 'close');
    stop.abort(new Error('Stopped'));
  });
  await expect(download(url, { signal: stop.signal })).rejects.toThrow('Stopped');
  await closed;
});

test('a slow link is given time for as long as bytes arrive', async () => {
  const host = await startUpstream();
  onTestFinished(() => host.close());
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const trickle = (count: number) => {
    host.otherwise = async (response) => {
      for (let sent = 0; sent < count && !response.destroyed; sent++) {
        await new Promise((resolve) => response.write('x', resolve));
        // These turns of the event loop let the byte arrive before the clock moves.
        for (let turn = 0; turn < 20; turn++) await new Promise(setImmediate);
        if (vi.isFakeTimers()) vi.advanceTimersByTime(5000);
      }
      response.end();
    };
    return download(host.url);
  };
  expect(await trickle(60)).toHaveLength(60);
  await expect(trickle(1000)).rejects.toMatchObject({ code: 'download-too-slow' });
});

test('no default host is asked beside a catalog that the user names', () => {
  expect(chooseHosts({})).toEqual(DEFAULT_HOSTS);
  expect(chooseHosts({ makersUrl: 'm' })).toEqual({ ...DEFAULT_HOSTS, makersUrl: 'm' });
  expect(chooseHosts({ upstreamUrl: 'u' })).toEqual({ upstreamUrl: 'u' });
  expect(chooseHosts({ upstreamUrl: 'u', qmkUrl: 'q' })).toEqual({ upstreamUrl: 'u', qmkUrl: 'q' });
});

test('downloads over many sockets in turn leave no listeners behind', async () => {
  const warned = vi.fn();
  process.on('warning', warned);
  onTestFinished(() => void process.off('warning', warned));
  // Each host is gone before the next download, as an idle socket is when the next keyboard comes.
  for (let count = 0; count < 15; count++) {
    const upstream = await startUpstream();
    upstream.answers.set('/a.json', `file ${count}`);
    expect(String(await download(`${upstream.url}/a.json`))).toBe(`file ${count}`);
    await upstream.close();
  }
  expect(warned).not.toHaveBeenCalled();
});
