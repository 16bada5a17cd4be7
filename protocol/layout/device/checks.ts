// Why a keyboard cannot hold a value. Commands refuse it for that reason, and a load leaves it out.
import { formatKeycode, type Numbering } from '../../keycodes';
import type { Problem } from '../../problem';
import { deviceProblems as problems } from './problems';
import {
  canHold,
  DEVICE_NUMBERS,
  type DeviceNumber,
  isSnapKey,
  SNAP_RULES,
  type SnapPair,
} from './settings';

export function choiceFault(
  setting: string,
  choices: readonly number[],
  value: number,
): Problem | undefined {
  if (choices.includes(value)) return undefined;
  return problems.problem('outside-choices', { setting, choices: choices.join(', '), value });
}

export function numberFault(setting: DeviceNumber, value: number): Problem | undefined {
  const limits = DEVICE_NUMBERS[setting];
  if ('choices' in limits) return choiceFault(setting, limits.choices, value);
  if (canHold(setting, value)) return undefined;
  return problems.problem('outside-range', { setting, ...limits, value });
}

export function pairFault({ keys, rule }: SnapPair, numbering: Numbering): Problem | undefined {
  const unfit = keys.find((key) => !isSnapKey(key));
  if (unfit !== undefined) {
    return problems.problem('not-a-snap-key', { key: formatKeycode(unfit, numbering) });
  }
  if (keys[0] === keys[1]) return problems.problem('same-snap-keys');
  return choiceFault('rule', SNAP_RULES, rule);
}
