import { accessSync, constants } from 'node:fs';
import type { KeyboardState } from '../../../protocol/contract/state';
import { udevCommands } from '../../../protocol/link/udev';
import { formatUsbIds } from '../../../protocol/usb-id';
import { NodeHidAdapter } from '../../devices/node-hid';
import type { Check } from './check';

/** The console is not opened to find out, since it is read only while somebody watches. */
function mayOpen(path: string): boolean {
  try {
    if (process.platform === 'linux') accessSync(path, constants.R_OK | constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** A finding for each keyboard that has QMK's debug console. */
export async function checkConsoles(keyboards: readonly KeyboardState[]): Promise<Check[]> {
  const real = keyboards.filter(({ isVirtual }) => !isVirtual);
  if (real.length === 0) return [];
  // A running daemon may have a driver that this process lacks, which has its own finding.
  const adapter = await NodeHidAdapter.load().catch(() => undefined);
  const models = new Map(real.map((keyboard) => [formatUsbIds(keyboard), keyboard]));
  const checks: Check[] = [];
  for (const [model, keyboard] of models) {
    const paths = (await adapter?.consolePaths(keyboard)) ?? [];
    if (paths.length === 0) continue;
    const detail = `${keyboard.name} has a debug console`;
    if (paths.every(mayOpen)) {
      checks.push({ name: 'console', status: 'ok', detail: `${detail}.` });
      continue;
    }
    const cure = [
      'Only "keywright console" and the console page need it. It can print key presses, and this udev rule lets your programs read it:',
      ...udevCommands([model], 'console').map((command) => `  ${command}`),
    ].join('\n');
    const denied = `${detail}, which this user may not open.`;
    checks.push({ name: 'console', status: 'warning', detail: denied, cure });
  }
  return checks;
}
