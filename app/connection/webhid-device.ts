import type { PortListener } from '../../protocol/link/adapter';

export const hasUsage = ({ collections }: HIDDevice, wanted: HIDDeviceFilter): boolean =>
  collections.some(
    ({ usagePage, usage }) => usagePage === wanted.usagePage && usage === wanted.usage,
  );

/** Passes on the device's reports and its loss. Returns a function that ends this and closes it. */
export function listenTo(hid: HID, device: HIDDevice, listener: PortListener): () => Promise<void> {
  const onReport = ({ data }: HIDInputReportEvent): void =>
    listener.report(new Uint8Array(data.buffer, data.byteOffset, data.byteLength));
  const onDisconnect = (event: HIDConnectionEvent): void => {
    if (event.device === device) listener.lost();
  };
  device.addEventListener('inputreport', onReport);
  hid.addEventListener('disconnect', onDisconnect);
  return async () => {
    device.removeEventListener('inputreport', onReport);
    hid.removeEventListener('disconnect', onDisconnect);
    if (device.opened) await device.close();
  };
}
