// What the commands for keys do on a keyboard with analog profiles.
import type { Keyboard } from '../../../hub/context';
import { formatKeycode } from '../../../keycodes';
import { type Ap, type Dks, DKS_POINTS, type DksPlace, type Rt } from '../../../layout/actuation';
import { keyIndex } from '../../../layout/actuation-limits';
import { checkedTravel, isTypedByDks } from '../../../layout/analog/limits';
import {
  type AnalogKey,
  DKS_SLOTS,
  dksCount,
  type KeyDks,
  keyWith,
  MOVES,
  pointOf,
  type Travels,
} from '../../../layout/analog/profiles';
import { travelProblems } from '../../../layout/problems';
import { KeywrightError } from '../../../problem';
import { actuationProblems as problems } from '../problems';
import { dksProblem, hasNoAction } from '../sense';
import { editProfile } from './write';

export type Place = Omit<DksPlace, 'layer'>;

export function editKeys(
  keyboard: Keyboard,
  places: readonly Place[],
  change: (old: AnalogKey) => AnalogKey,
): Promise<void> {
  const keys = [...new Set(places.map((place) => keyIndex(keyboard.state, place)))];
  return editProfile(keyboard, { keys }, (profile) => ({
    ...profile,
    keys: profile.keys.map((key, at) => (keys.includes(at) ? keyWith(change(key)) : key)),
  }));
}

/** The values that are given. One that the keyboard lacks may only be given as it is shown: off. */
export function checkedTravels(given: Partial<Ap & Rt>): Partial<Travels> {
  if (given.dzt || given.dzb) throw problems.error('no-dead-zones');
  if (given.crtEnabled) throw problems.error('no-continuous');
  const [ap, rt1, rt2] = [given.ap, given.rt1, given.rt2].map((travel) =>
    travel === undefined ? undefined : checkedTravel(travel),
  );
  return keyWith({ enabled: given.enabled, ap, rt1, rt2 });
}

export function setTravels(
  keyboard: Keyboard,
  places: readonly Place[],
  given: Partial<Ap & Rt>,
): Promise<void> {
  const travels = checkedTravels(given);
  return editKeys(keyboard, places, (old) => ({ ...old, ...travels }));
}

/**
 * Only values that change are checked and rewritten, since other programs can store ones that we
 * cannot set.
 */
function toKeyDks(keyboard: Keyboard, given: Dks, old: KeyDks | undefined): KeyDks {
  const actuation = given.actuation.map((travel, stage) =>
    travel === old?.actuation[stage] ? travel : checkedTravel(travel),
  );
  const disorder = dksProblem(actuation, old?.actuation);
  if (disorder) throw new KeywrightError(disorder);
  const actions = given.actions.map(({ key, points }, at) => {
    const held = old?.actions[at];
    if (key !== 0 && key !== held?.key && !isTypedByDks(key)) {
      throw problems.error('dks-keycode', { code: formatKeycode(key, keyboard.state.numbering) });
    }
    const moves = points.map((point, stage) => {
      if (!(point in DKS_POINTS)) throw travelProblems.error('dks-shape');
      const move = held?.moves[stage] ?? 0;
      return pointOf(move) === point ? move : (MOVES[point] ?? 0);
    });
    return { key, moves };
  });
  return { actuation, actions };
}

/** Without `given`, or without an action in it, the key's dynamic keystroke is removed. */
export function setKeyDks(keyboard: Keyboard, place: DksPlace, given?: Dks): Promise<void> {
  if (place.layer !== 0) throw problems.error('dks-every-layer');
  const at = keyIndex(keyboard.state, place);
  return editProfile(keyboard, {}, (profile) => {
    const { role: held, ...travels } = profile.keys[at] ?? {};
    const old = held?.kind === 'dks' ? held : undefined;
    const dks = given && toKeyDks(keyboard, given, old);
    if (!dks || hasNoAction(given)) {
      return old ? { ...profile, keys: profile.keys.with(at, travels) } : profile;
    }
    if (!old && dksCount(profile) >= DKS_SLOTS) {
      throw travelProblems.error('dks-full', { count: DKS_SLOTS });
    }
    const role = { kind: 'dks', ...dks } as const;
    return { ...profile, keys: profile.keys.with(at, { ...travels, role }) };
  });
}
