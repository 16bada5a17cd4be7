import { CONSOLE_HID, type ConsolePort, type PortListener } from '../../protocol/link/adapter';
import type { HidDeviceInfo } from '../../protocol/link/device-info';
import { consoleProblems } from '../../protocol/link/problems';
import { Mutex } from '../../protocol/mutex';
import { detailOf } from '../../protocol/problem';

export const isConsole = ({ collections }: HIDDevice): boolean =>
  collections.some(
    ({ usagePage, usage }) => usagePage === CONSOLE_HID.usagePage && usage === CONSOLE_HID.usage,
  );

/** A page has one handle for each interface, so a new watch waits until the last has closed it. */
const turns = new Mutex();

export function openWebConsole(
  hid: HID,
  device: HIDDevice,
  { productName: name }: HidDeviceInfo,
  listener: PortListener,
): Promise<ConsolePort> {
  const onReport = ({ data }: HIDInputReportEvent): void =>
    listener.report(new Uint8Array(data.buffer, data.byteOffset, data.byteLength));
  const onDisconnect = (event: HIDConnectionEvent): void => {
    if (event.device === device) listener.lost();
  };
  const close = async (): Promise<void> => {
    device.removeEventListener('inputreport', onReport);
    hid.removeEventListener('disconnect', onDisconnect);
    if (device.opened) await device.close();
  };
  return new Promise((opened, failed) => {
    void turns.run(async () => {
      device.addEventListener('inputreport', onReport);
      hid.addEventListener('disconnect', onDisconnect);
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
