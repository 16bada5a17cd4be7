// A whole hub on a stand-in for node-hid that behaves as hidapi's source says Windows does.
import { EventEmitter } from 'node:events';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { FEATURES } from '../../protocol/features/all';
import { Hub } from '../../protocol/hub/hub';
import { MemoryStore } from '../../protocol/hub/memory-store';
import { attachClient, catalogOf } from '../../tests/support/hub-rig';
import { settledKeyboards } from '../cli/with-keyboard';
import { NodeHidAdapter } from './node-hid';

const MINUTE_MS = 60_000;
const PAD = { path: 'pad', vendorId: 1, productId: 2, usagePage: 0xff60, usage: 0x61 };

const system = { isPlugged: true, isHeld: false, listings: 0, opened: new EventEmitter() };

/** Unless it is held, the keyboard is asleep: it takes reports, and never answers. */
async function open() {
  if (!system.isPlugged) throw new Error('open_device: (0x00000002) Datei nicht gefunden');
  const { isHeld } = system;
  const denied = new Error('(0x00000005) Zugriff verweigert');
  const handle = Object.assign(new EventEmitter(), {
    write: async () => (isHeld ? Promise.reject(denied) : 33),
    close: async () => undefined,
  });
  // The reading thread is slower to fail than the first write.
  if (isHeld) setTimeout(() => handle.emit('error', denied), 5);
  return (system.opened = handle);
}

vi.mock('node-hid', () => ({
  default: {
    getHidapiVersion: () => '0',
    devicesAsync: async () => (system.listings++, system.isPlugged ? [PAD] : []),
    HIDAsync: { open },
  },
}));
vi.mock('../file-lock', () => ({ tryLock: async () => ({ release() {} }) }));
vi.mock('../files');

beforeEach(() => void Object.assign(system, { isPlugged: true, isHeld: false }));

async function startHub() {
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  const adapter = await NodeHidAdapter.load().finally(() => platform.mockRestore());
  vi.useFakeTimers();
  const store = new MemoryStore();
  const hub = new Hub({ features: FEATURES, adapter, store, catalog: catalogOf(), configs: [] });
  onTestFinished(() => hub.stop().finally(() => vi.useRealTimers()));
  await hub.start();
  const statuses = () => Object.values(hub.state.value.keyboards).map(({ status }) => status);
  return { hub, statuses };
}

/** The listings of a minute, once those that follow the last event are over. */
async function listingsInAMinute(): Promise<number> {
  await vi.advanceTimersByTimeAsync(5000);
  system.listings = 0;
  await vi.advanceTimersByTimeAsync(MINUTE_MS);
  return system.listings;
}

test('a keyboard that another program holds says so, and is opened once it is let go', async () => {
  system.isHeld = true;
  const { hub, statuses } = await startHub();
  const listing = settledKeyboards(await attachClient(hub));
  await vi.advanceTimersByTimeAsync(MINUTE_MS);
  const problem = { message: expect.stringContaining('in use by another program') };
  expect(await listing).toMatchObject([{ status: 'busy', problem }]);
  expect(hub.state.value.errors).toHaveLength(1);
  system.isHeld = false;
  await vi.advanceTimersByTimeAsync(MINUTE_MS);
  expect(statuses()).toEqual(['not-answering']);
});

test('with no client, a held keyboard causes no listing until it is unplugged', async () => {
  system.isHeld = true;
  const { hub, statuses } = await startHub();
  expect(await listingsInAMinute()).toBe(0);
  system.isPlugged = false;
  await vi.advanceTimersByTimeAsync(5000);
  expect(statuses()).toEqual([]);
  expect(hub.state.value.errors).toMatchObject([{ problem: { code: 'device-held' } }]);
});

test('a keyboard that is pulled before its first answer is not called held', async () => {
  const { hub, statuses } = await startHub();
  await vi.advanceTimersByTimeAsync(10);
  system.isPlugged = false;
  system.opened.emit('error', new Error('(0x0000048F) Nicht angeschlossen'));
  await vi.advanceTimersByTimeAsync(5000);
  expect([statuses(), hub.state.value.errors]).toEqual([[], []]);
});

test('devices are listed on a timer only while a client is there, which sees them at once', async () => {
  system.isPlugged = false;
  const { hub, statuses } = await startHub();
  expect(await listingsInAMinute()).toBe(0);

  const [first, second] = [await attachClient(hub), await attachClient(hub)];
  first.close();
  expect(await listingsInAMinute()).toBeGreaterThan(0);
  second.close();
  expect(await listingsInAMinute()).toBe(0);

  system.isPlugged = true;
  expect(Object.keys((await attachClient(hub)).state.keyboards)).toEqual(['0001:0002']);
  system.isPlugged = false;
  await vi.advanceTimersByTimeAsync(2000);
  expect(statuses()).toEqual([]);
  await vi.advanceTimersByTimeAsync(MINUTE_MS);
  system.isPlugged = true;
  await vi.advanceTimersByTimeAsync(2000);
  expect(statuses()).toEqual(['connecting']);
});
