import { withCause } from '../../problem';
import { rowColOf } from '../../row-col';
import { profileProblems as problems } from '../analog/problems';
import {
  type AnalogKey,
  type AnalogProfile,
  type AnalogProfiles,
  keyWith,
  type Pair,
} from '../analog/profiles';
import { leftOut } from '../problems';
import type { Move } from './context';
import type { KeycodeCarrier } from './keycodes';

/** A dynamic keystroke comes along only if all its keycodes do. */
function carried(key: AnalogKey, carrier: KeycodeCarrier): AnalogKey {
  if (key.role?.kind !== 'dks') return key;
  const actions = key.role.actions.flatMap((action) => {
    const keycode = carrier.carry(action.key);
    return keycode === undefined ? [] : { ...action, key: keycode };
  });
  const isWhole = actions.length === key.role.actions.length;
  return keyWith({ ...key, role: isWhole ? { ...key.role, actions } : undefined });
}

/** Each matched key gets all that its counterpart has, in each profile. The others keep their own. */
export function moveProfiles(
  { pairs: matches, note }: Move,
  carrier: KeycodeCarrier,
  given: AnalogProfiles,
  held: AnalogProfiles,
): AnalogProfiles {
  const matched = new Set(matches.values());
  const noPlace = problems.problem('analog-no-place');

  function moveKeys(from: AnalogProfile, own: AnalogProfile, number: number): AnalogKey[] {
    const keys = [...own.keys];
    for (const [at, key] of from.keys.entries()) {
      const to = matches.get(at);
      if (to !== undefined) keys[to] = carried(key, carrier);
      else if (key.role) {
        const place = { number, ...rowColOf(at, given.cols) };
        note(leftOut(withCause(problems.problem('at-analog-key', place), noPlace)));
      }
    }
    return keys;
  }

  function movePairs(from: AnalogProfile, own: AnalogProfile, number: number): (Pair | null)[] {
    const moved = from.pairs.map((pair, slot) => {
      if (!pair) return null;
      const [first, second] = [matches.get(pair.first), matches.get(pair.second)];
      if (first !== undefined && second !== undefined) return { ...pair, first, second };
      const place = problems.problem('at-analog-pair', { number, slot: slot + 1 });
      note(leftOut(withCause(place, noPlace)));
      return null;
    });
    const staying = own.pairs.filter(
      (pair) => pair && !matched.has(pair.first) && !matched.has(pair.second),
    );
    return moved.map((pair) => pair ?? staying.shift() ?? null);
  }

  const profiles = held.profiles.map((own, at) => {
    const from = given.profiles[at];
    if (!own || !from) return own;
    return { ...from, keys: moveKeys(from, own, at + 1), pairs: movePairs(from, own, at + 1) };
  });
  return { ...held, active: given.active, profiles };
}
