import { rowColOf } from '../../row-col';
import type { Actuation, DksEntry } from '../actuation';
import { type AnalogProfiles, blankProfile, DKS_SLOTS, pointOf, type Travels } from './profiles';

/** For a key's first dynamic keystroke. Each way up lies a little above the way down. */
const DKS_TRAVELS = [1, 3, 2.8, 0.8];

const recordsOf = ({ ap, enabled, rt1, rt2 }: Travels): Omit<Actuation['defaults'], 'dks'> => ({
  ap: { ap, dzt: 0, dzb: 0 },
  rt: { enabled, crtEnabled: false, rt1, rt2 },
});

/** The profiles, with what the keys do under the active one in the form that every keyboard has. */
export function actuationOf(analogProfiles: AnalogProfiles): Actuation {
  const { active, profiles, cols } = analogProfiles;
  const { global, keys } = profiles[active] ?? blankProfile(0);
  const records = keys.map((key) => recordsOf({ ...global, ...key }));
  const dks = keys.flatMap(({ role }, at): DksEntry[] => {
    if (role?.kind !== 'dks') return [];
    const actions = role.actions.map(({ key, moves }) => ({ key, points: moves.map(pointOf) }));
    const place = { layer: 0, ...rowColOf(at, cols) };
    return [{ ...place, actuation: role.actuation, actions }];
  });
  return {
    apEnabled: true,
    ap: records.map(({ ap }) => ap),
    rt: records.map(({ rt }) => rt),
    dks,
    dksCapacity: DKS_SLOTS,
    defaults: { ...recordsOf(global), dks: DKS_TRAVELS },
    analogProfiles,
  };
}
