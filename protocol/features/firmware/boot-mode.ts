import type { HubContext, Keyboard } from '../../hub/context';
import { realSerialNumber } from '../../hub/identity';
import type { SerialPortInfo } from '../../link/serial-adapter';
import { oncePer } from '../../once-per';

/** A maker may give all its models one serial number, so a match is not trusted for long. */
const TRUSTED_MS = 10 * 60_000;

interface ExpectedBoot {
  readonly keyboard: Keyboard;
  readonly untilMs: number;
}

/**
 * The keyboards that may be in boot mode, by id. They are not stored, since cables may be swapped
 * while Keywright is not running.
 */
const expectedBootsOf = oncePer<HubContext, Map<string, ExpectedBoot>>(() => new Map());

/** Notes that a keyboard got something which may leave it in boot mode. */
export function expectBootMode(keyboard: Keyboard): void {
  expectedBootsOf(keyboard.hub).set(keyboard.state.id, {
    keyboard,
    untilMs: Date.now() + TRUSTED_MS,
  });
}

/** Notes that a keyboard is running its firmware, and so is not in boot mode. */
export function forgetBootMode({ hub, state }: Keyboard): void {
  expectedBootsOf(hub).delete(state.id);
}

/**
 * Finds the keyboard that has become this boot device: Keywright sent it into boot mode, it has
 * gone from the list, and the port has its serial number. Timing alone proves nothing, since cables
 * can be swapped.
 */
export function keyboardInBootMode(hub: HubContext, port: SerialPortInfo): Keyboard | undefined {
  const serialNumber = realSerialNumber(port)?.toLowerCase();
  const hasIt = (other: { serialNumber?: string }): boolean =>
    other.serialNumber?.toLowerCase() === serialNumber;
  if (!serialNumber || hub.devices.all().some(({ identity }) => hasIt(identity))) return undefined;
  const [entry, ...others] = [...expectedBootsOf(hub).values()].filter(({ keyboard }) =>
    hasIt(keyboard.state),
  );
  return entry && others.length === 0 && Date.now() <= entry.untilMs ? entry.keyboard : undefined;
}
