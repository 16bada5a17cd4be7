import { formatUsbIds, type UsbIds } from '../usb-id';

const RULES_FILE = '/etc/udev/rules.d/70-keywright.rules';

/** Shell commands that let the user at the desk open these keyboards on Linux. */
export function udevCommands(keyboards: readonly UsbIds[]): string[] {
  const rules = [...new Set(keyboards.map(formatUsbIds))].map((ids) => {
    const [vendor, product] = ids.split(':');
    return `KERNEL=="hidraw*", SUBSYSTEM=="hidraw", ATTRS{idVendor}=="${vendor}", ATTRS{idProduct}=="${product}", TAG+="uaccess"`;
  });
  return [
    ...rules.map((rule) => `echo '${rule}' | sudo tee -a ${RULES_FILE}`),
    'sudo udevadm control --reload-rules && sudo udevadm trigger',
  ];
}
