import { expect, test, vi } from 'vitest';
import { NodeHidAdapter } from './node-hid';

vi.mock('node-hid', () => {
  const devices = [
    { path: 'via-keys', productId: 1, usagePage: 0x01, usage: 0x06 },
    { path: 'via-raw', productId: 1, usagePage: 0xff60, usage: 0x61 },
    { path: 'office', productId: 2, usagePage: 0x01, usage: 0x06 },
    { path: 'office', productId: 2, usagePage: 0x0c, usage: 0x01 },
    { path: 'mouse', productId: 3, usagePage: 0x01, usage: 0x02 },
  ].map((device) => ({ ...device, vendorId: 1 }));
  // It has no way to open a device.
  return { default: { getHidapiVersion: () => '0', devicesAsync: async () => devices } };
});

test('keyboards without VIA firmware are listed apart, without being opened', async () => {
  const adapter = await NodeHidAdapter.load();
  expect(await adapter.list()).toMatchObject([{ path: 'via-raw' }]);
  expect(await adapter.listPlainKeyboards()).toMatchObject([
    { path: 'office', productName: '0001:0002' },
  ]);
});
