import {
  type AnalogKey,
  type AnalogProfile,
  type AnalogProfiles,
  isSamePair,
  isSameRole,
  isSameTravels,
  keyWith,
  type Pair,
  type Role,
  TRAVEL_FIELDS,
  type Travels,
} from './profiles';

interface Values<Place extends string, Value> {
  readonly place: Place;
  readonly from: Value;
  readonly to: Value;
}

/** `at` is a key, as row × columns + column, or a pair's slot. */
export type ProfileChange =
  | Values<'name', string>
  | Values<'global', Travels>
  | (Values<'travels', Partial<Travels>> & { readonly at: number })
  | (Values<'role', Role | undefined> & { readonly at: number })
  | (Values<'pair', Pair | null> & { readonly at: number });

export type AnalogChange =
  Values<'active', number> | (ProfileChange & { readonly profile: number });

export function profileChanges(from: AnalogProfile, to: AnalogProfile): ProfileChange[] {
  if (from === to) return [];
  const changes: ProfileChange[] = [];
  if (from.name !== to.name) changes.push({ place: 'name', from: from.name, to: to.name });
  if (!isSameTravels(from.global, to.global)) {
    changes.push({ place: 'global', from: from.global, to: to.global });
  }
  for (const [at, { role, ...travels }] of to.keys.entries()) {
    const { role: oldRole, ...old } = from.keys[at] ?? {};
    if (!isSameTravels(old, travels))
      changes.push({ place: 'travels', at, from: old, to: travels });
    if (!isSameRole(oldRole, role)) changes.push({ place: 'role', at, from: oldRole, to: role });
  }
  for (const [at, pair] of to.pairs.entries()) {
    const old = from.pairs[at] ?? null;
    if (!isSamePair(old, pair)) changes.push({ place: 'pair', at, from: old, to: pair });
  }
  return changes;
}

/** A profile that either side lacks is not compared. */
export function analogChanges(from: AnalogProfiles, to: AnalogProfiles): AnalogChange[] {
  const changes = to.profiles.flatMap((wanted, profile): AnalogChange[] => {
    const old = from.profiles[profile];
    return old && wanted ? profileChanges(old, wanted).map((each) => ({ ...each, profile })) : [];
  });
  if (from.active === to.active) return changes;
  return [{ place: 'active', from: from.active, to: to.active }, ...changes];
}

type Three<Value> = Readonly<Record<'from' | 'to' | 'held', Value>>;
type Choose = <Value>(values: Three<Value>) => Value;

const pick = <Whole, Part>(versions: Three<Whole>, part: (whole: Whole) => Part): Three<Part> => ({
  from: part(versions.from),
  to: part(versions.to),
  held: part(versions.held),
});

function mergeKey(versions: Three<AnalogKey>, choose: Choose): AnalogKey {
  const fields = [...TRAVEL_FIELDS, 'role'] as const;
  const chosen = fields.map((field) => [field, choose(pick(versions, (key) => key[field]))]);
  return keyWith(Object.fromEntries(chosen) as AnalogKey);
}

function mergeProfile(versions: Three<AnalogProfile>, choose: Choose): AnalogProfile {
  const { held } = versions;
  const globals = pick(versions, ({ global }) => global);
  return {
    name: choose(pick(versions, ({ name }) => name)),
    global: { ...held.global, ...mergeKey(globals, choose) },
    keys: held.keys.map((key, at) =>
      mergeKey(
        pick(versions, ({ keys }) => keys[at] ?? key),
        choose,
      ),
    ),
    pairs: held.pairs.map((_, at) => choose(pick(versions, ({ pairs }) => pairs[at] ?? null))),
  };
}

/** Builds the profiles value by value, with what `choose` says for each. */
export function mergeProfiles(versions: Three<AnalogProfiles>, choose: Choose): AnalogProfiles {
  return {
    ...versions.held,
    active: choose(pick(versions, ({ active }) => active)),
    profiles: versions.held.profiles.map((_, at) => {
      const { from, to, held } = pick(versions, ({ profiles }) => profiles[at] ?? null);
      return from && to && held ? mergeProfile({ from, to, held }, choose) : held;
    }),
  };
}
