import { formatKeycode } from '../keycodes';
import type { Problem } from '../problem';
import type { MacroFirmware } from './format';
import { scriptProblems } from './problems';
import { heldKeys, type Step, withoutChords } from './steps';

/** Warns of steps that are allowed, but probably do not do what was meant. */
export function warningsOf(steps: readonly Step[], firmware: MacroFirmware): Problem[] {
  const list = heldKeys(steps)
    .map((key) => formatKeycode(key, firmware.numbering))
    .join(', ');
  const fault = keyFaultIn(steps, firmware);
  return [
    ...(list ? [scriptProblems.problem('macro-key-held', { list })] : []),
    ...(fault ? [fault] : []),
  ];
}

/**
 * Some of Vial's builds type rubbish after a one-byte key that follows a two-byte one. No encoding
 * avoids that: as two bytes, such a key would have a zero in it, which ends the macro.
 */
export function keyFaultIn(
  steps: readonly Step[],
  { numbering, capabilities }: MacroFirmware,
): Problem | undefined {
  if (!capabilities.macroKeyFault) return undefined;
  const keys = withoutChords(steps).flatMap((step) => ('key' in step ? step.key : []));
  const first = keys.findIndex((key) => key > 0xff);
  const [wide, key] = [keys[first], keys.slice(first).find((each) => each <= 0xff)];
  if (wide === undefined || key === undefined) return undefined;
  const name = (value: number): string => formatKeycode(value, numbering);
  return scriptProblems.problem('macro-key-fault', { key: name(key), wide: name(wide) });
}
