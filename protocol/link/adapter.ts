import type { KeywrightError } from '../problem';
import type { HidDeviceInfo } from './device-info';
import type { SerialAdapter } from './serial-adapter';

export const RAW_HID_USAGE_PAGE = 0xff60;
export const RAW_HID_USAGE = 0x61;
/** QMK's debug console, which is an interface of its own. */
export const CONSOLE_HID = { usagePage: 0xff31, usage: 0x74 } as const;
export const REPORT_BYTES = 32;

export type Unsubscribe = () => void;

export interface PortListener {
  /** A report without its report id, whatever its length. */
  report(bytes: Uint8Array): void;
  /** The device is gone, or cannot be read for this reason. Not called after `close`. */
  lost(reason?: KeywrightError): void;
}

export interface HidPort {
  /** Sends `REPORT_BYTES` bytes, given without a report id. */
  write(report: Uint8Array): Promise<void>;
  close(): Promise<void>;
}

/** Nothing is ever sent to a console. */
export type ConsolePort = Pick<HidPort, 'close'>;

/** Moves bytes and reports plug events, nothing more. */
export interface HidAdapter {
  /** The serial ports of the same devices, and of those in boot mode. */
  readonly serial?: SerialAdapter;
  /** The raw HID interfaces that are plugged in now. */
  list(): Promise<HidDeviceInfo[]>;
  /** The keyboards without one, where the system shows them. They are never opened. */
  listPlainKeyboards?(): Promise<HidDeviceInfo[]>;
  /**
   * Takes the device's one-writer lock and opens it.
   * Fails with one of `linkProblems`, such as `no-permission`, `device-busy` or `open-failed`.
   */
  open(device: HidDeviceInfo, listener: PortListener): Promise<HidPort>;
  /**
   * Opens the debug console of a listed keyboard; undefined if it has none. It takes no lock, since
   * it only reads. Fails with `unplugged` or one of `consoleProblems`.
   */
  openConsole?(device: HidDeviceInfo, listener: PortListener): Promise<ConsolePort | undefined>;
  /** Calls `changed` when a list may have a new answer. */
  watch(changed: () => void): Unsubscribe;
  /**
   * Counts a client of the hub, until the returned function is called. An adapter that has this
   * may miss plug events while there is no client, so the hub lists the devices for each new one.
   */
  addClient?(): Unsubscribe;
}
