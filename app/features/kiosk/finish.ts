import type { KeyboardIdentity } from '../../../protocol/contract/state';
import { type FinishedTest, MAX_TEXT_LENGTH } from '../../../protocol/features/kiosk/finished-test';
import { formatUsbIds } from '../../../protocol/usb-id';
import type { KeyTest } from '../tester/use-key-test';

const clip = (text: string): string => text.slice(0, MAX_TEXT_LENGTH);

interface Ending {
  readonly keyboard?: KeyboardIdentity;
  readonly isWired: boolean;
  /** The visitor says that the silent keys were pressed. */
  readonly wereAllPressed: boolean;
}

export function finish(
  { results, source, intervalMs, tally }: KeyTest,
  { keyboard, isWired, wereAllPressed }: Ending,
): FinishedTest {
  return {
    uuid: crypto.randomUUID(),
    time: new Date().toISOString(),
    keyboard: clip(keyboard?.name ?? ''),
    usbIds: keyboard && formatUsbIds(keyboard),
    serialNumber: keyboard?.serialNumber && clip(keyboard.serialNumber),
    ticket: '',
    source,
    intervalMs: source === 'matrix' ? intervalMs : undefined,
    mostHeld: tally.mostHeld,
    isWired,
    keys: results.map(({ key, legend, status }) => ({
      key,
      legend: { label: clip(legend.label) },
      status: wereAllPressed && status === 'untested' ? 'dead' : status,
    })),
  };
}
