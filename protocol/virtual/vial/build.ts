type Position = readonly [row: number, col: number];

type EntryName = 'tapDances' | 'combos' | 'keyOverrides' | 'altRepeatKeys';

export interface VialLighting {
  readonly effects: readonly number[];
  readonly highestBrightness: number;
  /** An early build, whose identity does not say that it has VialRGB. */
  readonly isUnannounced?: boolean;
  /** Each is x, y, QMK's flags, row and column. */
  readonly leds: readonly (readonly number[])[];
}

/** How Vial firmware was built. What is left out is as in a full build of that protocol. */
export interface VialOptions {
  /** Vial's own protocol, from 0 to 6. */
  readonly protocol: number;
  readonly uid?: bigint;
  /** The definition that it carries: the text of `vial.json`, or the packed bytes. By default, the board's. */
  readonly definition?: string | Uint8Array;
  /** The keys that unlock it. Without any it has no lock; with some it starts locked. */
  readonly unlockKeys?: readonly Position[];
  /** By default, as many as the definition draws. */
  readonly encoders?: number;
  readonly tapDances?: number;
  readonly combos?: number;
  readonly keyOverrides?: number;
  readonly altRepeatKeys?: number;
  /** The records that a new or reset keyboard holds, in their first slots. */
  readonly factoryEntries?: Partial<Record<EntryName, readonly (readonly number[])[]>>;
  /** Bit 0 is Caps Word, and bit 1 Layer Lock. */
  readonly featureBits?: number;
  /** The ids of its settings. One that Vial does not define is a vendor's, of two bytes. */
  readonly settings?: readonly number[];
  /** VialRGB. By default it has that, with every effect, where its definition says so. */
  readonly lighting?: VialLighting;
}

export type VialBuild = Required<Omit<VialOptions, 'definition' | 'lighting'>> &
  Pick<VialOptions, 'definition' | 'lighting'> & { readonly bootKeycode: number };

const ENTRIES = 32;

const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);

export const FULL_LIGHTING: VialLighting = {
  effects: range(1, 44),
  highestBrightness: 200,
  leds: [],
};

function settingsOf(protocol: number): number[] {
  if (protocol >= 6) return [...range(1, 7), ...range(9, 27)];
  return protocol >= 4 ? range(1, protocol === 5 ? 21 : 19) : [];
}

export function describeVial(options: VialOptions, drawnEncoders: number): VialBuild {
  const { protocol } = options;
  const from = (first: number): number => (protocol >= first ? ENTRIES : 0);
  return {
    protocol,
    uid: options.uid ?? 0x68_67_69_72_77_79_65_4bn,
    definition: options.definition,
    unlockKeys: options.unlockKeys ?? [],
    encoders: options.encoders ?? drawnEncoders,
    tapDances: options.tapDances ?? from(4),
    combos: options.combos ?? from(4),
    keyOverrides: options.keyOverrides ?? from(5),
    altRepeatKeys: options.altRepeatKeys ?? from(6),
    factoryEntries: options.factoryEntries ?? {},
    featureBits: options.featureBits ?? (protocol >= 6 ? 3 : 0),
    settings: options.settings ?? settingsOf(protocol),
    lighting: options.lighting,
    bootKeycode: protocol >= 6 ? 0x7c00 : 0x5c00,
  };
}
