import { ENTRY_KINDS } from './entries';

export interface KeyPosition {
  readonly layer: number;
  readonly row: number;
  readonly col: number;
}

export interface KeyChange extends KeyPosition {
  readonly value: number;
}

/** One way of turning an encoder, on one layer. */
export interface Turn {
  readonly layer: number;
  readonly encoder: number;
  readonly clockwise: boolean;
}

/** The parts that only some firmware has, each a member of a file's `keywright`. */
export const BEHAVIOR_PARTS = [
  ...ENTRY_KINDS,
  'qmkSettings',
  'keyColors',
  'deviceSettings',
] as const;

export type BehaviorPart = (typeof BEHAVIOR_PARTS)[number];

/** The kinds of data that a layout has, in the order in which a load checks and writes them. */
export const PART_NAMES = [
  'keys',
  'encoders',
  'layoutOptions',
  'macros',
  'settings',
  'actuation',
  ...BEHAVIOR_PARTS,
  'names',
] as const;

export type PartName = (typeof PART_NAMES)[number];
