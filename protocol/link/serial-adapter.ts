import type { UsbIds } from '../usb-id';
import type { HidDeviceInfo } from './device-info';

export const BAUD_RATE = 115_200;

export interface SerialPortInfo extends UsbIds {
  /** Unique within its adapter, and what the user is shown: `/dev/ttyACM0`, `COM3`. */
  readonly name: string;
  readonly serialNumber?: string;
  /** The USB socket, where the system tells it. */
  readonly location?: string;
  readonly isVirtual?: boolean;
}

export interface SerialListener {
  /** Bytes as they come, in pieces of any size. */
  data(bytes: Uint8Array): void;
  /** The device is gone. Not called after `close`. */
  lost(): void;
}

export interface OpenSerialPort {
  /** Resolves when the system has taken the bytes, so a slow device holds the writer back. */
  write(bytes: Uint8Array): Promise<void>;
  /** Resolves when all that was written has left. Nothing is written after it. */
  drain(): Promise<void>;
  /** Drops whatever has not left. */
  close(): Promise<void>;
}

/** Moves bytes, nothing more. */
export interface SerialAdapter {
  /** The USB serial ports that are plugged in now. */
  list(): Promise<SerialPortInfo[]>;
  /** Fails with `serial-no-permission` or `serial-open-failed`. */
  open(port: SerialPortInfo, listener: SerialListener): Promise<OpenSerialPort>;
  /** A keyboard's USB socket, in the form of its port's `location`. */
  locate?(device: HidDeviceInfo): Promise<string | undefined>;
}
