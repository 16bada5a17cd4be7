// What macOS and Windows tell the two drivers, which the tests on Linux devices never meet.
import { expect, test, vi } from 'vitest';
import { NodeHidAdapter } from './node-hid';
import { NodeSerialAdapter } from './node-serial';

const system = vi.hoisted(() => ({
  devices: [] as object[],
  ports: [] as object[],
  refusal: '',
  lines: {},
}));

vi.mock('node-hid', () => ({
  default: {
    getHidapiVersion: () => '0',
    devicesAsync: async () => system.devices,
    HIDAsync: { open: () => Promise.reject(new Error(system.refusal)) },
  },
}));
vi.mock('serialport', () => ({
  SerialPort: class {
    static list = async () => system.ports;
    open = (done: () => void) => done();
    on = () => this;
    set(lines: object, done: () => void) {
      system.lines = lines;
      done();
    }
  },
}));
vi.mock('../file-lock', () => ({ tryLock: async () => ({ release() {} }) }));
vi.mock('../files');

test.each([
  ['(0xE00002E2) (iokit/common) not permitted', 'no-permission'],
  ['(0xE00002C5) (iokit/common) exclusive access and device already open', 'device-held'],
  ['(0x00000005) Zugriff verweigert', 'no-permission'],
  ['(0x00000020) Der Prozess kann nicht auf die Datei zugreifen', 'device-held'],
  ['(0x00000002) Das System kann die angegebene Datei nicht finden', 'open-failed'],
])('"%s" is %s', async (refusal, code) => {
  system.refusal = refusal;
  const device = { path: '\\\\?\\HID#VID_0001', vendorId: 1, productId: 1, productName: 'Pad' };
  const opening = (await NodeHidAdapter.load()).open(device, { report() {}, lost() {} });
  await expect(opening).rejects.toMatchObject({ code });
});

test("ports keep their names, and Windows' own ids are no serial numbers", async () => {
  const ids = { vendorId: '514B', productId: '4d02' };
  system.ports = [
    { path: 'COM1' },
    { path: 'COM12', ...ids, serialNumber: '6&2A1F&0&0002' },
    { path: '/dev/tty.usbmodem1101', ...ids, serialNumber: 'E661' },
  ];
  const parsed = { vendorId: 0x514b, productId: 0x4d02 };
  expect(await new NodeSerialAdapter().list()).toEqual([
    { name: 'COM12', ...parsed },
    { name: '/dev/tty.usbmodem1101', ...parsed, serialNumber: 'E661' },
  ]);
});

test('opening a port turns RTS on, and leaves DTR on', async () => {
  const port = { name: 'COM12', vendorId: 1, productId: 1 };
  await new NodeSerialAdapter().open(port, { data() {}, lost() {} });
  expect(system.lines).toEqual({ rts: true, dtr: true });
});
