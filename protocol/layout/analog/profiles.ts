// The analog keys of a keyboard that keeps several sets of values, and switches between them itself.

/** Travels are in mm, and members are named as in `Ap` and `Rt`. */
export interface Travels {
  /** Whether rapid trigger is on. */
  readonly enabled: boolean;
  readonly ap: number;
  readonly rt1: number;
  readonly rt2: number;
}

export const TRAVEL_FIELDS = ['ap', 'enabled', 'rt1', 'rt2'] as const;
export type TravelField = (typeof TRAVEL_FIELDS)[number];

/**
 * A move is what an action does at a stage. Its bits 0, 1 and 2 mean release, press and release, in
 * that order, so it can say more than one of `DKS_POINTS`.
 */
export interface KeyDks {
  readonly actuation: readonly number[];
  readonly actions: readonly { readonly key: number; readonly moves: readonly number[] }[];
}

/** What a key does in place of its usual press and release, on every layer. */
export type Role =
  | { readonly kind: 'toggle' }
  | { readonly kind: 'gamepad'; readonly control: number }
  | ({ readonly kind: 'dks' } & KeyDks);

/** A key inherits the global value of each travel that it lacks. */
export interface AnalogKey extends Partial<Travels> {
  readonly role?: Role;
}

/** Which key of a pair counts while both are down. */
export const PAIR_RULES = ['deeperOrBoth', 'deeper', 'last', 'first', 'second', 'neither'] as const;
export type PairRule = (typeof PAIR_RULES)[number];

/** Two opposite keys (SOCD), each as row × columns + column. */
export interface Pair {
  readonly first: number;
  readonly second: number;
  readonly rule: PairRule;
}

export interface AnalogProfile {
  readonly name: string;
  readonly global: Travels;
  /** By row × columns + column. */
  readonly keys: readonly AnalogKey[];
  /** By slot. */
  readonly pairs: readonly (Pair | null)[];
}

export interface AnalogProfiles {
  readonly active: number;
  /** One that is not read yet is null. That is never the active one, and never so in a layout. */
  readonly profiles: readonly (AnalogProfile | null)[];
  /** The matrix's columns. */
  readonly cols: number;
}

export const PROFILE_COUNT = 3;
export const DKS_SLOTS = 20;
export const PAIR_SLOTS = 20;
export const NAME_BYTES = 28;
export const FACTORY_TRAVELS: Travels = { enabled: false, ap: 2, rt1: 0.4, rt2: 0.4 };

/** The move for each of `DKS_POINTS`. */
export const MOVES: readonly number[] = [0b000, 0b010, 0b001, 0b110];

/** The one of `DKS_POINTS` that comes nearest to a move. */
export function pointOf(move: number): number {
  if (move & 0b010) return move & 0b100 ? 3 : 1;
  return move & 0b101 ? 2 : 0;
}

export const blankProfile = (keyCount: number): AnalogProfile => ({
  name: '',
  global: FACTORY_TRAVELS,
  keys: Array<AnalogKey>(keyCount).fill({}),
  pairs: Array<null>(PAIR_SLOTS).fill(null),
});

/** Leaves out the members that are undefined, so that equal keys have equal members. */
export const keyWith = (members: AnalogKey): AnalogKey =>
  Object.fromEntries(Object.entries(members).filter(([, value]) => value !== undefined));

export const withProfile = (
  analog: AnalogProfiles,
  index: number,
  profile: AnalogProfile,
): AnalogProfiles => ({ ...analog, profiles: analog.profiles.with(index, profile) });

export const isSameTravels = (one: Partial<Travels>, other: Partial<Travels>): boolean =>
  TRAVEL_FIELDS.every((field) => one[field] === other[field]);

function roleText(role: Role | undefined): string {
  if (role?.kind === 'gamepad') return `gamepad ${role.control}`;
  if (role?.kind !== 'dks') return role?.kind ?? '';
  return String([role.actuation, role.actions.map(({ key, moves }) => [key, moves])]);
}

export const isSameRole = (one: Role | undefined, other: Role | undefined): boolean =>
  one === other || roleText(one) === roleText(other);

export const isSamePair = (one?: Pair | null, other?: Pair | null): boolean =>
  one?.first === other?.first && one?.second === other?.second && one?.rule === other?.rule;

export const dksCount = ({ keys }: AnalogProfile): number =>
  keys.filter(({ role }) => role?.kind === 'dks').length;
