import { access, constants } from 'node:fs/promises';
import type { SerialPortInfo } from '../../../protocol/link/serial-adapter';
import { udevCommands } from '../../../protocol/link/udev';
import { messageOf } from '../../../protocol/problem';
import { formatUsbIds, type UsbIds } from '../../../protocol/usb-id';
import { BOOT_DEVICE } from '../../../protocol/firmware/vendor/transfer-ids';
import { NodeSerialAdapter } from '../../devices/node-serial';
import type { Check } from './check';

const IMPACT = 'Only lights, screens and firmware need one.';

/** It opens no port, since that restarts some boards. */
export async function checkSerial(keyboards: readonly UsbIds[]): Promise<Check> {
  let listed: SerialPortInfo[];
  try {
    listed = await new NodeSerialAdapter().list();
  } catch (error) {
    const detail = `Serial ports cannot be listed. ${IMPACT}`;
    return { name: 'serial', status: 'warning', detail, cure: messageOf(error) };
  }
  const models = [...keyboards, BOOT_DEVICE].map(formatUsbIds);
  const ports = listed.filter((port) => models.includes(formatUsbIds(port)));
  const denied: SerialPortInfo[] = [];
  for (const port of ports) if (await isDenied(port)) denied.push(port);
  if (denied.length === 0) {
    const detail = `Serial ports of keyboards: ${namesOf(ports) || 'none'}.`;
    return { name: 'serial', status: 'ok', detail };
  }
  // A flash goes on through the boot device, which is not there to be checked.
  const commands = udevCommands([...denied, BOOT_DEVICE].map(formatUsbIds), 'tty');
  return {
    name: 'serial',
    status: 'warning',
    detail: `This user may not open the serial port ${namesOf(denied)}. ${IMPACT}`,
    cure: ['This udev rule grants access:', ...commands].join('\n  '),
  };
}

const namesOf = (ports: readonly SerialPortInfo[]): string =>
  ports.map(({ name }) => name).join(', ');

/** Other systems let every user open a port. */
async function isDenied({ name }: SerialPortInfo): Promise<boolean> {
  if (process.platform !== 'linux') return false;
  return access(name, constants.R_OK | constants.W_OK).then(
    () => false,
    () => true,
  );
}
