const RULES_FOLDER = '/etc/udev/rules.d';

const HIDRAW = 'KERNEL=="hidraw*", SUBSYSTEM=="hidraw"';
const GRANT = 'TAG+="uaccess"';

/**
 * A keyboard has a hidraw node for each interface, and whoever may read the typing one can log
 * keys. This passes only a node whose report descriptor has the raw HID usage page, 0xFF60. udev's
 * own patterns cannot tell, since they stop at the descriptor's first zero byte.
 */
const IS_RAW_HID = String.raw`PROGRAM=="/bin/grep -qP \x06\x60\xff %S%p/device/report_descriptor"`;

/** The debug console's usage page, 0xFF31. It can print key presses, so it has a rule of its own. */
const IS_CONSOLE = String.raw`PROGRAM=="/bin/grep -qP \x06\x31\xff %S%p/device/report_descriptor"`;

type Kind = 'hidraw' | 'tty' | 'console';

/** `uaccess` admits only the user at the seat. */
function rulesFor(model: string, kind: Kind): string[] {
  const [vendor, product] = model.split(':');
  const usb = `ATTRS{idVendor}=="${vendor}", ATTRS{idProduct}=="${product}"`;
  if (kind === 'tty') return [`SUBSYSTEM=="tty", ${usb}, ${GRANT}`];
  // By Bluetooth one node carries the typing too, and that is not opened for the sake of a console.
  if (kind === 'console') return [`${HIDRAW}, ${IS_CONSOLE}, ${usb}, ${GRANT}`];
  // A Bluetooth device has no USB attributes. Its ids are in its name, after the bus number 5.
  const bluetooth = `KERNELS=="0005:${model.toUpperCase()}.*"`;
  // udev runs the program last, wherever it stands, so it runs for no other device.
  return [usb, bluetooth].map((ids) => `${HIDRAW}, ${IS_RAW_HID}, ${ids}, ${GRANT}`);
}

/**
 * Lines for a shell, which grant access on Linux to models given as `3434:0101`. Each model has a
 * file of its own, so running them again, or for another keyboard, repeats and loses nothing.
 */
export function udevCommands(models: readonly string[], kind: Kind = 'hidraw'): string[] {
  const subsystem = kind === 'tty' ? 'tty' : 'hidraw';
  return [
    ...[...new Set(models)].flatMap((model) => [
      // Some shells' `echo` would turn the backslashes into bytes.
      String.raw`printf '%s\n' ` + '\\',
      ...rulesFor(model, kind).map((rule) => `  '${rule}' \\`),
      `  | sudo tee ${RULES_FOLDER}/70-keywright-${kind}-${model.replace(':', '-')}.rules`,
    ]),
    `sudo udevadm control --reload-rules && sudo udevadm trigger --subsystem-match=${subsystem}`,
  ];
}
