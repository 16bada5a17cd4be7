import type * as NodeHid from 'node-hid';
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import {
  type ConsolePort,
  type HidAdapter,
  type HidPort,
  type PortListener,
  RAW_HID_USAGE,
  RAW_HID_USAGE_PAGE,
  type Unsubscribe,
} from '../../protocol/link/adapter';
import type { HidDeviceInfo } from '../../protocol/link/device-info';
import { consoleProblems, linkProblems } from '../../protocol/link/problems';
import { detailOf, type KeywrightError } from '../../protocol/problem';
import { formatUsbIds, type UsbIds } from '../../protocol/usb-id';
import { type FileLock, tryLock } from '../file-lock';
import { makePrivateFolder } from '../files';
import { DEVICE_LOCK_DIR } from '../folders';
import { loadFailure } from '../native-module';
import { consolePathOf, consolePaths, consolePort } from './node-console';
import { NodeSerialAdapter } from './node-serial';
import { PlugWatch } from './plug-watch';

const REPORT_ID = 0;
const RAW_HID = { usagePage: RAW_HID_USAGE_PAGE, usage: RAW_HID_USAGE };
const KEYBOARD = { usagePage: 0x01, usage: 0x06 };
/** How long a failed write waits to hear whether reading fails too. */
const READ_VERDICT_MS = 100;

// hidapi gives only the system's text: strerror on Linux, and a code on macOS and Windows.
const DENIED = /permission denied|not permitted|0xE00002(C1|E2)|0x00000005/i;
const TAKEN = /resource busy|0xE00002C5|0x00000020/i;

export class HidUnavailableError extends Error {
  constructor(cause: unknown) {
    const { detail, folder } = loadFailure('node-hid', cause);
    const cure = /libusb|libudev/.test(detail)
      ? 'It needs libusb-1.0 and libudev: "sudo apt install libusb-1.0-0 libudev1", or your distribution\'s equivalent.'
      : `Run "npm rebuild node-hid" in ${folder}, or install Keywright again.`;
    super(`The USB driver (node-hid) did not load: ${detail}. ${cure}`, { cause });
  }
}

export class NodeHidAdapter implements HidAdapter {
  readonly serial = new NodeSerialAdapter();
  readonly #hid: typeof NodeHid;
  readonly #plugs = new PlugWatch(async () =>
    JSON.stringify((await this.#hid.devicesAsync()).map(({ path }) => path)),
  );
  /** The paths whose last handle failed before it had read a single report. */
  readonly #unreadable = new Set<string>();

  private constructor(hid: typeof NodeHid) {
    this.#hid = hid;
  }

  static async load(): Promise<NodeHidAdapter> {
    try {
      const { default: hid } = await import('node-hid');
      // The native part loads at its first use.
      hid.getHidapiVersion();
      return new NodeHidAdapter(hid);
    } catch (error) {
      throw new HidUnavailableError(error);
    }
  }

  async list(): Promise<HidDeviceInfo[]> {
    return interfacesOf(await this.#hid.devicesAsync(), RAW_HID);
  }

  async listPlainKeyboards(): Promise<HidDeviceInfo[]> {
    const devices = await this.#hid.devicesAsync();
    const withRawHid = new Set(interfacesOf(devices, RAW_HID).map(formatUsbIds));
    return interfacesOf(devices, KEYBOARD).filter((info) => !withRawHid.has(formatUsbIds(info)));
  }

  async open(device: HidDeviceInfo, listener: PortListener): Promise<HidPort> {
    let lock: FileLock | undefined;
    try {
      lock = await lockDevice(device);
      if (lock) {
        // macOS would otherwise take the device away from lighting software and the like.
        const handle = await this.#hid.HIDAsync.open(device.path, { nonExclusive: true });
        return this.#port(device, handle, lock, listener);
      }
    } catch (error) {
      lock?.release();
      const failure = openError(device, error);
      if (failure.code !== 'open-failed') throw failure;
      // It may have been unplugged while it was closed, which nothing else notices without a client.
      this.#plugs.notify();
      throw this.#unreadable.delete(device.path) ? linkProblems.error('unplugged') : failure;
    }
    throw linkProblems.error('device-busy', { name: device.productName });
  }

  async openConsole(
    device: HidDeviceInfo,
    listener: PortListener,
  ): Promise<ConsolePort | undefined> {
    const path = consolePathOf(device, await this.#hid.devicesAsync());
    if (path === undefined) return undefined;
    try {
      return consolePort(await this.#hid.HIDAsync.open(path, { nonExclusive: true }), listener);
    } catch (error) {
      const [name, detail] = [device.productName, detailOf(error)];
      throw DENIED.test(detail)
        ? consoleProblems.error('console-denied', { name }, error)
        : consoleProblems.error('console-failed', { name, detail }, error);
    }
  }

  /** The debug consoles of all keyboards of a model. */
  async consolePaths(model: UsbIds): Promise<string[]> {
    const devices = await this.#hid.devicesAsync();
    return consolePaths(devices.filter((each) => formatUsbIds(each) === formatUsbIds(model)));
  }

  watch(changed: () => void): Unsubscribe {
    return this.#plugs.watch(changed);
  }

  addClient(): Unsubscribe {
    return this.#plugs.addClient();
  }

  /**
   * Windows opens a device that another program holds, and then fails every read and write. So
   * does a device that is pulled just then, but that one cannot be opened a second time.
   */
  #port(
    { path, productName: name }: HidDeviceInfo,
    handle: NodeHid.HIDAsync,
    lock: FileLock,
    listener: PortListener,
  ): HidPort {
    const wasUnreadable = this.#unreadable.delete(path);
    let hasRead = false;
    let closing: Promise<void> | undefined;
    const close = (): Promise<void> => (closing ??= handle.close().finally(() => lock.release()));
    // After a quick replug the devices look the same as before, so a loss asks for a listing too.
    const relist = (): void => this.#plugs.notify();

    handle.on('error', (error: unknown) => {
      if (closing) return;
      if (!hasRead) this.#unreadable.add(path);
      if (!hasRead && wasUnreadable) {
        listener.lost(linkProblems.error('device-held', { name }, error));
      } else {
        close().then(relist, relist);
        listener.lost();
      }
    });
    handle.on('data', (bytes: Buffer) => {
      hasRead = true;
      if (!closing) listener.report(new Uint8Array(bytes));
    });
    return {
      async write(report) {
        try {
          await handle.write(Buffer.from([REPORT_ID, ...report]));
        } catch (error) {
          if (!hasRead) await new Promise((wake) => setTimeout(wake, READ_VERDICT_MS));
          throw error;
        }
      },
      close,
    };
  }
}

function interfacesOf(devices: readonly NodeHid.Device[], kind: typeof KEYBOARD): HidDeviceInfo[] {
  const found = new Map<string, HidDeviceInfo>();
  for (const device of devices) {
    const { path, vendorId, productId, usagePage, usage } = device;
    if (!path || usagePage !== kind.usagePage || usage !== kind.usage) continue;
    found.set(path, {
      path,
      vendorId,
      productId,
      productName: device.product || formatUsbIds(device),
      serialNumber: device.serialNumber || undefined,
    });
  }
  return [...found.values()];
}

function lockDevice({ path }: HidDeviceInfo): Promise<FileLock | undefined> {
  makePrivateFolder(DEVICE_LOCK_DIR);
  const name = createHash('sha256').update(path).digest('hex').slice(0, 32);
  return tryLock(join(DEVICE_LOCK_DIR, `${name}.lock`));
}

function openError({ productName: name }: HidDeviceInfo, cause: unknown): KeywrightError {
  const detail = detailOf(cause);
  // Trouble with the lock file is not trouble with the device, and no udev rule cures it.
  if (!detail.includes(DEVICE_LOCK_DIR)) {
    if (DENIED.test(detail)) return linkProblems.error('no-permission', { name }, cause);
    if (TAKEN.test(detail)) return linkProblems.error('device-held', { name }, cause);
  }
  return linkProblems.error('open-failed', { name, detail }, cause);
}
