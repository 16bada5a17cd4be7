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
}

export const toHundredths = (travel: Mm): number => Math.round(travel * 100);

export const isAt = (a: DksPlace, b: DksPlace): boolean =>
  a.layer === b.layer && a.row === b.row && a.col === b.col;

export const byPlace = (a: DksPlace, b: DksPlace): number =>
  a.layer - b.layer || a.row - b.row || a.col - b.col;
