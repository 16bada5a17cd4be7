import type { MacroRoom } from '../macros/buffer';
import type { Actuation } from './actuation';
import type { KeyColors } from './device/key-colors';
import type { DeviceSettings } from './device/settings';
import type { AltRepeatKey, Combo, KeyOverride, TapDance } from './entries';
import type { Names } from './names';
import type { QmkSettings } from './qmk-settings';
import type { Settings } from './settings';

/** Per layer, the keycodes row by row. */
export type Layers = readonly (readonly number[])[];

/** `[encoder][layer][counter-clockwise, clockwise]` */
export type EncoderMap = readonly (readonly (readonly [number, number])[])[];

export interface Macros extends MacroRoom {
  /** Each macro's bytes, without the zero that ends it. */
  readonly macros: readonly Uint8Array[];
  /** No macro plays; `macros` is what a repair would keep. */
  readonly isDamaged: boolean;
}

/**
 * What a board stores, with keycodes in that board's numbering. A part is absent where the board
 * lacks it, or where it is to be left alone.
 */
export interface Layout {
  readonly keys?: Layers;
  readonly encoders?: EncoderMap;
  /** The choice for each of the definition's options. */
  readonly layoutOptions?: readonly number[];
  readonly macros?: Macros;
  readonly settings?: Settings;
  readonly actuation?: Actuation;
  readonly tapDances?: readonly TapDance[];
  readonly combos?: readonly Combo[];
  readonly keyOverrides?: readonly KeyOverride[];
  readonly altRepeatKeys?: readonly AltRepeatKey[];
  readonly qmkSettings?: QmkSettings;
  readonly keyColors?: KeyColors;
  readonly deviceSettings?: DeviceSettings;
  /** The one part that the hub stores in the keyboard's place. */
  readonly names?: Names;
}
