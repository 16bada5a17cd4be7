import type { AnalogProfiles } from './analog/profiles';

/** Millimetres below a key's rest position. Members are named as in layout files. */
export type Mm = number;

export const FULL_TRAVEL_MM = 4;

/** The actuation point, and the dead zones at the top and the bottom. */
export type Ap = Readonly<Record<'ap' | 'dzt' | 'dzb', Mm>>;

export interface Rt {
  readonly enabled: boolean;
  /** Continuous: rapid trigger lasts until the key is fully up. */
  readonly crtEnabled: boolean;
  /** The way down that presses. */
  readonly rt1: Mm;
  /** The way up that releases. */
  readonly rt2: Mm;
}

export const DKS_STAGES = 4;
/** What an action does at a stage; its number is its place here. */
export const DKS_POINTS = ['hold', 'down', 'up', 'tap'] as const;

export interface Dks {
  readonly actuation: readonly Mm[];
  readonly actions: readonly { readonly key: number; readonly points: readonly number[] }[];
}

export type DksPlace = Readonly<Record<'layer' | 'row' | 'col', number>>;
export type DksEntry = DksPlace & Dks;

export interface Actuation {
  readonly apEnabled: boolean;
  /** By key: row × columns + column. */
  readonly ap: readonly Ap[];
  readonly rt: readonly Rt[];
  readonly dks: readonly DksEntry[];
  readonly dksCapacity: number;
  readonly defaults: { readonly ap: Ap; readonly rt: Rt; readonly dks: readonly Mm[] };
  /**
   * Where the keyboard has them, these are all that it stores. The members above then only show what
   * keys do under the active one, and `defaults` are its global values.
   */
  readonly analogProfiles?: AnalogProfiles;
}

export const toHundredths = (travel: Mm): number => Math.round(travel * 100);

export const isAt = (a: DksPlace, b: DksPlace): boolean =>
  a.layer === b.layer && a.row === b.row && a.col === b.col;

export const byPlace = (a: DksPlace, b: DksPlace): number =>
  a.layer - b.layer || a.row - b.row || a.col - b.col;

/** The two lists that have a record for each key. */
export type ActuationTable = 'ap' | 'rt';

export interface ActuationDifference {
  readonly ap: readonly [number, Ap][];
  readonly rt: readonly [number, Rt][];
  readonly cleared: readonly DksEntry[];
  readonly set: readonly DksEntry[];
}

const apText = ({ ap, dzt, dzb }: Ap): string => String([ap, dzt, dzb].map(toHundredths));

const rtText = ({ enabled, crtEnabled, rt1, rt2 }: Rt): string =>
  String([enabled, crtEnabled, toHundredths(rt1), toHundredths(rt2)]);

const dksText = ({ layer, row, col, actuation, actions }: DksEntry): string =>
  String([layer, row, col, actuation.map(toHundredths), actions.map((it) => [it.key, it.points])]);

function changedKeys<Value>(
  from: readonly Value[],
  to: readonly Value[],
  textOf: (value: Value) => string,
): [number, Value][] {
  return [...to.entries()].filter(([key, value]) => {
    const old = from[key];
    return old !== value && (old === undefined || textOf(old) !== textOf(value));
  });
}

/** Compares as the keyboard stores, to a hundredth of a millimetre. */
export function difference(from: Actuation, to: Actuation): ActuationDifference {
  const held = new Set(from.dks.map(dksText));
  return {
    ap: changedKeys(from.ap, to.ap, apText),
    rt: changedKeys(from.rt, to.rt, rtText),
    cleared: from.dks.filter((old) => !to.dks.some((entry) => isAt(entry, old))),
    set: to.dks.filter((entry) => !held.has(dksText(entry))),
  };
}

export const isSameActuation = (a: Actuation, b: Actuation): boolean =>
  a.apEnabled === b.apEnabled && Object.values(difference(a, b)).flat().length === 0;
