import { isOpenFile } from '../contract/open-file';
import { hubProblems } from '../contract/problems';
import type { KeyboardIdentity } from '../contract/state';
import type { HidAdapter, Unsubscribe } from '../link/adapter';
import type { HidDeviceInfo } from '../link/device-info';
import { Mutex } from '../mutex';
import { messageOf } from '../problem';
import { modelName } from '../product-name';
import { formatUsbIds } from '../usb-id';
import type { Device, Devices, HubContext } from './context';
import { PluggedDevice } from './device';
import { identityKey, realSerialNumber } from './identity';

/** A system lists a device's interfaces one by one, some after the plug event. */
const RESCANS_MS = [500, 1000];

/** Another device can take a path between two listings. */
const isSame = (a: HidDeviceInfo, b: HidDeviceInfo): boolean =>
  a.path === b.path && modelName(a) === modelName(b) && a.serialNumber === b.serialNumber;

/** The keyboards that are plugged in, kept in step with what the adapters list. */
export class DeviceList implements Devices {
  readonly #adapters = new Map<HidAdapter, Unsubscribe>();
  readonly #failingAdapters = new Set<HidAdapter>();
  readonly #devices = new Map<string, PluggedDevice>();
  readonly #scans = new Mutex();
  #timers: ReturnType<typeof setTimeout>[] = [];

  constructor(private readonly hub: HubContext) {}

  all(): PluggedDevice[] {
    return [...this.#devices.values()];
  }

  adapters(): HidAdapter[] {
    return [...this.#adapters.keys()];
  }

  find(id: string): Device | undefined {
    return this.#devices.get(id);
  }

  get(id: string): Device {
    const device = this.find(id);
    if (!device) throw hubProblems.error('no-keyboard', { id });
    return device;
  }

  async addAdapter(adapter: HidAdapter): Promise<void> {
    this.#adapters.set(
      adapter,
      adapter.watch(() => this.rescan()),
    );
    await this.scan();
  }

  scan(): Promise<void> {
    return this.#scans.run(async () => {
      for (const adapter of this.#adapters.keys()) await this.#scanAdapter(adapter);
    });
  }

  rescan(): void {
    if (this.#adapters.size === 0) return;
    this.#timers.forEach(clearTimeout);
    this.#timers = RESCANS_MS.map((delayMs) => setTimeout(() => void this.scan(), delayMs));
    void this.scan();
  }

  async stop(): Promise<void> {
    this.#timers.forEach(clearTimeout);
    for (const unwatch of this.#adapters.values()) unwatch();
    this.#adapters.clear();
    await this.#scans.run(() => Promise.all(this.all().map((device) => device.stop('closed'))));
    this.#devices.clear();
  }

  async #scanAdapter(adapter: HidAdapter): Promise<void> {
    const listed = await this.#list(adapter);
    if (!listed) return;
    const known = this.all().filter((device) => device.adapter === adapter);
    for (const device of known) {
      if (listed.some((info) => isSame(info, device.info))) continue;
      await device.stop('unplugged');
      this.#devices.delete(device.identity.id);
    }
    // In path order, so that two of one model get the same ids in every run.
    for (const info of listed.sort((a, b) =>
      a.path.localeCompare(b.path, 'en', { numeric: true }),
    )) {
      if (known.some((device) => isSame(info, device.info))) continue;
      const identity = this.#identify(info);
      this.#devices.set(identity.id, new PluggedDevice(this.hub, adapter, info, identity));
    }
  }

  async #list(adapter: HidAdapter): Promise<HidDeviceInfo[] | undefined> {
    try {
      const listed = await adapter.list();
      this.#failingAdapters.delete(adapter);
      return [...listed];
    } catch (error) {
      if (!this.#failingAdapters.has(adapter)) {
        this.hub.errors.add(hubProblems.problem('listing-failed', { detail: messageOf(error) }));
      }
      this.#failingAdapters.add(adapter);
      return undefined;
    }
  }

  #identify(info: HidDeviceInfo): KeyboardIdentity {
    const { vendorId, productId } = info;
    const serialNumber = realSerialNumber(info);
    const isVirtual = info.virtual !== undefined;
    const isFile = serialNumber && isOpenFile({ isVirtual, serialNumber });
    const key = isFile ? serialNumber : identityKey({ vendorId, productId, serialNumber });
    if (serialNumber && !isFile) this.hub.errors.hideSerial(serialNumber);
    let id = key;
    for (let copy = 2; this.#devices.has(id); copy++) id = `${key}-${copy}`;
    const name = info.productName.trim() || formatUsbIds(info);
    return { id, name, vendorId, productId, serialNumber, isVirtual };
  }
}
