import { expect, test, vi } from 'vitest';
import {
  attachClient,
  connect,
  elapse,
  plugIn,
  settle,
  useFakeClock,
} from '../../../tests/support/hub';
import type { Client } from '../../client/client';
import { consoleProblems } from '../../link/problems';
import { ConsoleLines, MAX_LINE_LENGTH } from './lines';

function listen(client: Client) {
  const seen = { lines: [] as string[], unfinished: '', statuses: [] as string[] };
  client.on('console.printed', ({ lines, unfinished }) => {
    seen.lines.push(...lines);
    seen.unfinished = unfinished;
  });
  client.on('console.status', (news) => {
    seen.statuses.push(news.status === 'unavailable' ? news.problem.code : news.status);
  });
  return seen;
}

async function watch(options: Parameters<typeof connect>[0] = { console: '' }) {
  useFakeClock();
  const rig = await connect(options);
  const seen = listen(rig.client);
  await rig.client.call('console.watch', { keyboard: rig.id, lease: 1 });
  await elapse(100);
  return { ...rig, seen };
}

const bytesOf = (text: string) => new TextEncoder().encode(text);

test('text is put together across reports, and cannot drive a terminal', async () => {
  const { keyboard, seen } = await watch();
  keyboard.console!.print('layer: 日本語\r\n\n\tcut\x1b[2J\rhere\u202e\r\nsc', 8);
  keyboard.console!.print(Uint8Array.of(0x61, 0xff, 0, 0x6e));
  await elapse(100);
  expect(seen.lines).toEqual(['layer: 日本語', '', '\tcut\\u001b[2J\\u000dhere\\u202e']);
  expect(seen.unfinished).toBe('sca\ufffdn');
});

test.each(['x', '😀', '\r', 'x\r'])('a line of %j that never ends stays bounded', (text) => {
  const lines = new ConsoleLines();
  const reports = Array.from({ length: 1000 }, () => lines.add(bytesOf(text.repeat(8))));
  for (const line of [...reports.flat(), lines.unfinished]) {
    expect([...line.replaceAll('\\u000d', '\r')].length).toBeLessThanOrEqual(MAX_LINE_LENGTH);
    expect(line).not.toMatch(/\p{Surrogate}/u);
  }
  if (!text.includes('\r'))
    expect([...reports.flat(), ...lines.end()].join('')).toBe(text.repeat(8000));
});

test('it goes to the watcher alone, is kept nowhere, and sends no report', async () => {
  const { keyboard, hub, client, seen } = await watch();
  const bystander = listen(await attachClient(hub));
  keyboard.clearRequests();
  const kept = () => JSON.stringify([hub.state.value, hub.commandLog.list()]);
  const before = kept();
  keyboard.press(1, 2);
  await elapse(100);
  expect(seen.lines).toEqual(['row: 1, col: 2, pressed: 1']);
  expect(bystander).toEqual({ lines: [], unfinished: '', statuses: [] });
  expect([kept(), keyboard.requests, client.state.errors]).toEqual([before, [], []]);
});

test('the console is open only while it is watched', async () => {
  const { keyboard, hub, client, id } = await watch();
  const readers = async () => (await elapse(100), keyboard.console!.readers);
  await client.call('console.watch', { keyboard: id, lease: 2 });
  await client.call('console.release', { lease: 1 });
  expect(await readers()).toBe(1);
  const second = await attachClient(hub);
  await second.call('console.watch', { keyboard: id, lease: 1 });
  expect(await readers()).toBe(2);
  second.close();
  expect(await readers()).toBe(1);
  await client.call('console.release', { lease: 2 });
  expect(await readers()).toBe(0);
  await client.call('console.watch', { keyboard: id, lease: 3 });
  await settle(hub.stop());
  expect(keyboard.console!.readers).toBe(0);
});

test('an unplug ends the line, and a replug is followed at once', async () => {
  const { keyboard, adapter, seen } = await watch({ console: 'ready\nscan' });
  for (const pauseMs of [5000, 0]) {
    adapter.unplug(keyboard);
    await elapse(pauseMs);
    adapter.plug(keyboard);
    await elapse(100);
  }
  expect(seen.lines).toEqual(['ready', 'scan', 'ready', 'scan', 'ready']);
  expect(seen.statuses.join(' ')).toBe('listening unplugged listening unplugged listening');
});

test('a keyboard without a console gets the reason, once', async () => {
  const { seen } = await watch({});
  await elapse(5000);
  expect(seen.statuses).toEqual(['console-none']);
});

test('it needs no definition, and starts when a permission is granted', async () => {
  useFakeClock();
  const { client, adapter, id } = await plugIn({ console: 'ready\n', bare: true });
  const denied = consoleProblems.error('console-denied', { name: 'Pad' });
  vi.spyOn(adapter, 'openConsole').mockRejectedValueOnce(denied);
  const seen = listen(client);
  await client.call('console.watch', { keyboard: id, lease: 1 });
  await elapse(2000);
  expect(client.state.keyboards[id]?.status).toBe('needs-definition');
  expect(seen).toMatchObject({ statuses: ['console-denied', 'listening'], lines: ['ready'] });
});

test('a hub that does not allow the matrix refuses the console', async () => {
  const { client, keyboard, id } = await connect({ console: '', allow: ['read', 'write'] });
  const watching = client.call('console.watch', { keyboard: id, lease: 1 });
  await expect(watching).rejects.toMatchObject({ code: 'not-allowed' });
  expect(keyboard.console!.readers).toBe(0);
});
