import type * as NodeHid from 'node-hid';
import {
  CONSOLE_HID,
  type ConsolePort,
  type PortListener,
  RAW_HID_USAGE,
  RAW_HID_USAGE_PAGE,
} from '../../protocol/link/adapter';
import type { HidDeviceInfo } from '../../protocol/link/device-info';
import { consoleProblems, linkProblems } from '../../protocol/link/problems';
import { formatUsbIds } from '../../protocol/usb-id';

const pathsOf = (devices: readonly NodeHid.Device[], page: number, usage: number): string[] => [
  ...new Set(
    devices.flatMap((each) =>
      each.path && each.usagePage === page && each.usage === usage ? [each.path] : [],
    ),
  ),
];

/** A node that carries raw HID too is left out: its reports would be replies, and no text. */
export function consolePaths(devices: readonly NodeHid.Device[]): string[] {
  const raw = pathsOf(devices, RAW_HID_USAGE_PAGE, RAW_HID_USAGE);
  const paths = pathsOf(devices, CONSOLE_HID.usagePage, CONSOLE_HID.usage);
  return paths.filter((path) => !raw.includes(path));
}

/** hidapi does not say which interfaces are of one device, so ids and serial number must tell. */
export function consolePathOf(
  keyboard: HidDeviceInfo,
  devices: readonly NodeHid.Device[],
): string | undefined {
  const alike = devices.filter(
    (each) =>
      formatUsbIds(each) === formatUsbIds(keyboard) &&
      (each.serialNumber || undefined) === keyboard.serialNumber,
  );
  const raw = pathsOf(alike, RAW_HID_USAGE_PAGE, RAW_HID_USAGE);
  const consoles = consolePaths(alike);
  if (!raw.includes(keyboard.path)) throw linkProblems.error('unplugged');
  if (consoles.length > 0 && Math.max(raw.length, consoles.length) > 1) {
    throw consoleProblems.error('console-twins', { name: keyboard.productName });
  }
  return consoles[0];
}

export function consolePort(handle: NodeHid.HIDAsync, listener: PortListener): ConsolePort {
  let closing: Promise<void> | undefined;
  handle.on('error', () => {
    if (!closing) listener.lost();
  });
  handle.on('data', (bytes: Buffer) => {
    if (!closing) listener.report(new Uint8Array(bytes));
  });
  return { close: () => (closing ??= handle.close()) };
}
