import type { Command } from 'commander';
import type { KeyboardState } from '../../../protocol/contract/state';
import { messageOf } from '../../../protocol/problem';
import { udevCommands } from '../../../protocol/link/udev';
import { formatUsbIds, type UsbIds } from '../../../protocol/usb-id';
import { HidUnavailableError, NodeHidAdapter } from '../../devices/node-hid';
import { neutralise } from '../output';
import { withClient } from '../with-client';
import { settledKeyboards, whyNotReady } from '../with-keyboard';
import type { Check } from './check';
import { checkConsoles } from './console';
import { checkSerial } from './serial';

export async function checkDevices(command: Command): Promise<Check[]> {
  const driver = await checkDriver();
  try {
    const keyboards = await withClient(command, settledKeyboards);
    const serial = await checkSerial(keyboards);
    const consoles = await checkConsoles(keyboards);
    return [driver, ...checkKeyboards(keyboards), checkPermissions(keyboards), serial, ...consoles];
  } catch (error) {
    if (error instanceof HidUnavailableError) return [driver];
    return [driver, { name: 'keyboard', status: 'failed', detail: messageOf(error) }];
  }
}

async function checkDriver(): Promise<Check> {
  try {
    await NodeHidAdapter.load();
    return { name: 'driver', status: 'ok', detail: `node-hid loads on Node ${process.version}.` };
  } catch (error) {
    return { name: 'driver', status: 'failed', detail: messageOf(error) };
  }
}

function checkKeyboards(keyboards: readonly KeyboardState[]): Check[] {
  if (keyboards.length === 0) {
    const cure = 'Plug it in with a data cable. Its firmware must be built with VIA support.';
    return [{ name: 'keyboard', status: 'warning', detail: 'No keyboard found.', cure }];
  }
  return keyboards.map((keyboard) => {
    const detail = `${keyboard.name} (${formatUsbIds(keyboard)}): ${keyboard.status}.`;
    if (keyboard.status === 'ready') return { name: 'keyboard', status: 'ok', detail };
    const cure =
      keyboard.status === 'no-permission' ? undefined : neutralise(whyNotReady(keyboard));
    return { name: 'keyboard', status: 'failed', detail, cure };
  });
}

function checkPermissions(keyboards: readonly KeyboardState[]): Check {
  const denied = keyboards.filter(({ status }) => status === 'no-permission');
  if (denied.length > 0) {
    const detail = `This user may not open ${denied.map(({ name }) => name).join(', ')}.`;
    return { name: 'permissions', status: 'failed', detail, cure: permissionCure(denied) };
  }
  // Another user of the computer, or a keyboard that is not plugged in yet, may still need the rule.
  const cure = process.platform === 'linux' ? udevCure(keyboards) : undefined;
  return { name: 'permissions', status: 'ok', detail: 'Nothing was denied.', cure };
}

function permissionCure(denied: readonly UsbIds[]): string {
  if (process.platform === 'linux') return udevCure(denied);
  return process.platform === 'darwin'
    ? 'Allow your terminal under System Settings > Privacy & Security > Input Monitoring.'
    : "Close programs that hold the keyboard, such as its vendor's, and check your security software.";
}

function udevCure(keyboards: readonly UsbIds[]): string {
  const models = keyboards.length > 0 ? keyboards.map(formatUsbIds) : ['VVVV:PPPP'];
  return [
    `This udev rule grants access${keyboards.length > 0 ? '' : ' (plug the keyboard in and run this again to have its ids filled in)'}:`,
    ...udevCommands(models).map((command) => `  ${command}`),
  ].join('\n');
}
