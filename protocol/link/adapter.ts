import type { VersionedDefinition } from '../definitions/types';
import type { DeviceConfig } from '../formats/device-config';
import type { SerialAdapter } from './serial-adapter';

export const RAW_HID_USAGE_PAGE = 0xff60;
export const RAW_HID_USAGE = 0x61;
export const REPORT_BYTES = 32;

export type Unsubscribe = () => void;

/** One frame of a display. */
export interface Shown {
  readonly width: number;
  readonly height: number;
  readonly rgba: Uint8Array;
  /** Until the next frame; absent for a still picture. */
  readonly holdMs?: number;
}

/** What one would see on a real keyboard, or get from its maker. */
export interface Simulated {
  /** Undefined until the display has received something. */
  show(display: 'lights' | 'screen', frame: number): Shown | undefined;
  bundledFirmware?(): Promise<Uint8Array>;
}

export interface HidDeviceInfo {
  /** Unique within its adapter while the device is plugged in. */
  readonly path: string;
  readonly vendorId: number;
  readonly productId: number;
  readonly productName: string;
  readonly serialNumber?: string;
  /** What a virtual keyboard brings along. */
  readonly virtual?: VersionedDefinition & { readonly config?: DeviceConfig };
  readonly simulated?: Simulated;
}

export interface PortListener {
  /** A report without its report id, whatever its length. */
  report(bytes: Uint8Array): void;
  /** The device is gone. Not called after `close`. */
  lost(): void;
}

export interface HidPort {
  /** Sends `REPORT_BYTES` bytes, given without a report id. */
  write(report: Uint8Array): Promise<void>;
  close(): Promise<void>;
}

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
   * Fails with `no-permission`, `device-busy` or `open-failed`.
   */
  open(device: HidDeviceInfo, listener: PortListener): Promise<HidPort>;
  /** Calls `changed` when a list may have a new answer. */
  watch(changed: () => void): Unsubscribe;
}
