import { formatUsbIds, type UsbIds } from '../usb-id';

/** Serial numbers that whole families of boards share. */
const SHARED_SERIAL = /^(vial:.*|0*1?|f*|0?123456789?0?(abcdef)?|none|n\/a|null|default)$/i;

export function realSerialNumber({
  serialNumber = '',
}: {
  serialNumber?: string;
}): string | undefined {
  const serial = serialNumber.trim();
  return SHARED_SERIAL.test(serial) || serial.includes('vial:') ? undefined : serial;
}

/** Which keyboard this is, as far as can be known; plain ASCII, for ids and store keys. */
export function identityKey(keyboard: UsbIds & { model?: string; serialNumber?: string }): string {
  const serial = keyboard.serialNumber?.slice(0, 64).replace(/[^\w.]/g, '_');
  return (keyboard.model ?? formatUsbIds(keyboard)) + (serial ? `:${serial}` : '');
}

/** Shorter serial numbers are likely to be in a text by chance. */
const TELLING_SERIAL_LENGTH = 4;

/** A text that may be published. Ids and ports' names write a serial number's signs as `_`. */
export function withoutSerial(text: string, serialNumber = ''): string {
  if (serialNumber.length < TELLING_SERIAL_LENGTH) return text;
  return text.replace(new RegExp(serialNumber.replace(/\W/g, '[\\W_]'), 'gi'), '…');
}
