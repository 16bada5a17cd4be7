import { CONSOLE_HID, type ConsolePort, type PortListener } from '../../protocol/link/adapter';
import type { HidDeviceInfo } from '../../protocol/link/device-info';
import { consoleProblems } from '../../protocol/link/problems';
import { Mutex } from '../../protocol/mutex';
import { detailOf } from '../../protocol/problem';
import { hasUsage, listenTo } from './webhid-device';

export const isConsole = (device: HIDDevice): boolean => hasUsage(device, CONSOLE_HID);

/** A page has one handle for each interface, so a new watch waits until the last has closed it. */
const turns = new Mutex();

export function openWebConsole(
  hid: HID,
  device: HIDDevice,
  { productName: name }: HidDeviceInfo,
  listener: PortListener,
): Promise<ConsolePort> {
  return new Promise((opened, failed) => {
    void turns.run(async () => {
      const close = listenTo(hid, device, listener);
      try {
        if (!device.opened) await device.open();
      } catch (error) {
        await close();
        const isDenied = error instanceof DOMException && error.name === 'NotAllowedError';
        const detail = detailOf(error);
        return failed(
          isDenied
            ? consoleProblems.error('console-denied', { name }, error)
            : consoleProblems.error('console-failed', { name, detail }, error),
        );
      }
      await new Promise<void>((endTurn) => opened({ close: () => close().finally(endTurn) }));
    });
  });
}
