import type { HidAdapter, HidPort, PortListener, Unsubscribe } from '../../protocol/link/adapter';
import type { HidDeviceInfo } from '../../protocol/link/device-info';
import { linkProblems } from '../../protocol/link/problems';
import { messageOf } from '../../protocol/problem';
import { formatUsbIds } from '../../protocol/usb-id';
import { RAW_HID } from './authorize';
import { ModelLocks } from './model-locks';
import { WebSerialAdapter } from './web-serial';

const isRawHid = ({ collections }: HIDDevice): boolean =>
  collections.some(
    ({ usagePage, usage }) => usagePage === RAW_HID.usagePage && usage === RAW_HID.usage,
  );

export class WebHidAdapter implements HidAdapter {
  readonly serial = 'serial' in navigator ? new WebSerialAdapter(navigator.serial) : undefined;
  readonly #paths = new WeakMap<HIDDevice, string>();
  readonly #locks = new ModelLocks();
  #listed = new Map<string, HIDDevice>();
  #count = 0;

  constructor(private readonly hid: HID) {}

  async list(): Promise<HidDeviceInfo[]> {
    const devices = (await this.hid.getDevices()).filter(isRawHid);
    this.#listed = new Map(devices.map((device) => [this.#pathOf(device), device]));
    return [...this.#listed].map(([path, { vendorId, productId, productName }]) => ({
      path,
      vendorId,
      productId,
      productName,
    }));
  }

  async open(info: HidDeviceInfo, listener: PortListener): Promise<HidPort> {
    const name = info.productName;
    const device = this.#listed.get(info.path);
    if (!device) throw linkProblems.error('unplugged');
    const release = await this.#locks.take(formatUsbIds(info));
    if (!release) throw linkProblems.error('device-busy', { name });
    try {
      if (!device.opened) await device.open();
    } catch (error) {
      release();
      const isDenied = error instanceof DOMException && error.name === 'NotAllowedError';
      const code = isDenied ? 'no-permission' : 'open-failed';
      throw linkProblems.error(code, { name, detail: messageOf(error) }, error);
    }

    const onReport = ({ data }: HIDInputReportEvent): void =>
      listener.report(new Uint8Array(data.buffer, data.byteOffset, data.byteLength));
    const onDisconnect = (event: HIDConnectionEvent): void => {
      if (event.device === device) listener.lost();
    };
    device.addEventListener('inputreport', onReport);
    this.hid.addEventListener('disconnect', onDisconnect);
    return {
      write: (report) => device.sendReport(0, Uint8Array.from(report)),
      close: async () => {
        device.removeEventListener('inputreport', onReport);
        this.hid.removeEventListener('disconnect', onDisconnect);
        try {
          if (device.opened) await device.close();
        } finally {
          release();
        }
      },
    };
  }

  watch(changed: () => void): Unsubscribe {
    const events = ['connect', 'disconnect'] as const;
    for (const event of events) this.hid.addEventListener(event, changed);
    return () => events.forEach((event) => this.hid.removeEventListener(event, changed));
  }

  #pathOf(device: HIDDevice): string {
    const path = this.#paths.get(device) ?? `webhid:${++this.#count}`;
    this.#paths.set(device, path);
    return path;
  }
}
