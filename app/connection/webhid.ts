import type {
  ConsolePort,
  HidAdapter,
  HidPort,
  PortListener,
  Unsubscribe,
} from '../../protocol/link/adapter';
import type { HidDeviceInfo } from '../../protocol/link/device-info';
import { consoleProblems, linkProblems } from '../../protocol/link/problems';
import { detailOf, type KeywrightError } from '../../protocol/problem';
import { formatUsbIds } from '../../protocol/usb-id';
import { isLinux } from '../ui/platform';
import { RAW_HID } from './authorize';
import { ModelLocks } from './model-locks';
import { WebSerialAdapter } from './web-serial';
import { isConsole, openWebConsole } from './webhid-console';
import { hasUsage, listenTo } from './webhid-device';

const isRawHid = (device: HIDDevice): boolean => hasUsage(device, RAW_HID);

/**
 * A browser gives one error for a missing permission and for a device in use. On Linux the first
 * is the usual cause, and elsewhere the second.
 */
function openError({ productName: name }: HidDeviceInfo, cause: unknown): KeywrightError {
  if (cause instanceof DOMException && cause.name === 'NotAllowedError') {
    return linkProblems.error(isLinux() ? 'browser-denied' : 'browser-refused', { name }, cause);
  }
  const detail = detailOf(cause);
  return linkProblems.error('open-failed', { name, detail }, cause);
}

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
    const { device, release } = await this.#take(info);
    try {
      if (!device.opened) await device.open();
    } catch (error) {
      release();
      // No event tells when the site's settings, or another tab, withdraw the permission.
      const isAllowed = (await this.hid.getDevices()).includes(device);
      throw isAllowed ? openError(info, error) : linkProblems.error('unplugged');
    }

    const close = listenTo(this.hid, device, listener);
    return {
      write: (report) => device.sendReport(0, Uint8Array.from(report)),
      close: () => close().finally(release),
    };
  }

  async openConsole(info: HidDeviceInfo, listener: PortListener): Promise<ConsolePort> {
    const { keyboards, consoles } = await this.#interfacesOf(info);
    const [device] = consoles;
    const name = info.productName;
    if (!keyboards.some((each) => each === this.#listed.get(info.path))) {
      throw linkProblems.error('unplugged');
    }
    // A browser does not tell a console that is not there from one that this site may not see.
    if (!device) throw consoleProblems.error('console-not-allowed', { name });
    if (keyboards.length > 1 || consoles.length > 1) {
      throw consoleProblems.error('console-twins', { name });
    }
    return openWebConsole(this.hid, device, info, listener);
  }

  watch(changed: () => void): Unsubscribe {
    const events = ['connect', 'disconnect'] as const;
    for (const event of events) this.hid.addEventListener(event, changed);
    return () => events.forEach((event) => this.hid.removeEventListener(event, changed));
  }

  /**
   * Withdraws this site's permission for a keyboard, once `close` has let go of it. While another
   * tab has the keyboard this refuses, since it could cut off a write there.
   */
  async forget(info: HidDeviceInfo, close: () => Promise<void>): Promise<void> {
    const { device, release } = await this.#take(info);
    try {
      await close();
      await device.forget();
      // A browser does not tell whose a serial port or a console is, so they stay while a twin may
      // need them.
      const hasTwin = (await this.list()).some((each) => formatUsbIds(each) === formatUsbIds(info));
      if (!hasTwin) {
        await this.serial?.forget(info);
        for (const each of (await this.#interfacesOf(info)).consoles) await each.forget();
      }
    } finally {
      // If it is ever listed again, the hub must take it for a new device, and connect.
      this.#paths.delete(device);
      release();
    }
  }

  async #interfacesOf(info: HidDeviceInfo): Promise<Record<'keyboards' | 'consoles', HIDDevice[]>> {
    const alike = (await this.hid.getDevices()).filter(
      (device) => formatUsbIds(device) === formatUsbIds(info),
    );
    const consoles = alike.filter((device) => isConsole(device) && !isRawHid(device));
    return { keyboards: alike.filter(isRawHid), consoles };
  }

  async #take(info: HidDeviceInfo): Promise<{ device: HIDDevice; release: () => void }> {
    const device = this.#listed.get(info.path);
    if (!device) throw linkProblems.error('unplugged');
    const release = await this.#locks.take(formatUsbIds(info));
    if (!release) throw linkProblems.error('device-busy', { name: info.productName });
    return { device, release };
  }

  #pathOf(device: HIDDevice): string {
    const path = this.#paths.get(device) ?? `webhid:${++this.#count}`;
    this.#paths.set(device, path);
    return path;
  }
}
