import type { Path } from '../findings';
import type { DefinitionCode } from '../problems';
import type { Expression } from './show-if';

export type Bytes = readonly number[];
/** Hue and saturation, each from 0 to 255. */
export type HueSat = readonly [hue: number, saturation: number];

/** Where one value is on the keyboard. Several controls may share it. */
export interface Slot {
  /** Names the value in a keyboard's state. */
  readonly address: string;
  /**
   * A v3 definition's values are in channels, and `path` begins with theirs. A v2 one's are plain
   * `custom` values, or the `keyboard` values of its custom features. VialRGB's are the fields of
   * one record.
   */
  readonly space: 'channel' | 'custom' | 'keyboard' | 'vialrgb';
  /** The numbers that address the value in the definition's `content`. */
  readonly path: Bytes;
  /** Which value a write changes, when the path has several. */
  readonly item?: number;
  /** Where this value starts, when the path has several. */
  readonly offset?: number;
  /** How wide the value is, where that does not follow from the control. */
  readonly sizeBytes?: number;
}

export const OPERATORS = ['<', '<=', '>', '>='] as const;

export interface Constraint {
  readonly operator: (typeof OPERATORS)[number];
  /** The name of another range. */
  readonly reference: string;
  readonly offset: number;
  readonly onViolation: 'clamp' | 'push';
}

export interface Choice {
  readonly label: string;
  readonly value: number;
}

export type ControlKind =
  | { readonly type: 'toggle'; readonly off: Bytes; readonly on: Bytes }
  /** One bit of a byte that it shares with others. */
  | { readonly type: 'flag'; readonly bit: number }
  | {
      readonly type: 'range';
      readonly min: number;
      readonly max: number;
      readonly unit?: string;
      readonly constraints: readonly Constraint[];
    }
  | {
      readonly type: 'dropdown';
      readonly choices: readonly Choice[];
      /** Values that have a name when a keyboard or a file holds them, and cannot be chosen. */
      readonly unoffered?: readonly Choice[];
    }
  | { readonly type: 'color' }
  | { readonly type: 'color-palette' }
  | { readonly type: 'keycode' }
  | { readonly type: 'button'; readonly bytes: Bytes }
  /** A label without `text` shows a text that is read from the keyboard. */
  | { readonly type: 'label'; readonly text?: string };

export type Control = ControlKind & {
  /** Unique in its definition: the name, numbered where it is used again. */
  readonly id: string;
  /** The name by which `showIf` rules and constraints refer to this control. */
  readonly name: string;
  readonly label: string;
  /** Its own `showIf` and those of the groups, submenu and menu around it. */
  readonly conditions: readonly Expression[];
  readonly slot: Slot;
};

export type ControlOf<Type extends Control['type']> = Extract<Control, { type: Type }>;

/** Something in a definition's menus that cannot be used as written. */
export interface Fault {
  readonly code: DefinitionCode;
  readonly path: Path;
  readonly params: Readonly<Record<string, string>>;
}

export interface Section {
  readonly label: string;
  readonly conditions: readonly Expression[];
  readonly controls: readonly Control[];
  readonly hasClock: boolean;
}

export interface Menu {
  readonly id: string;
  readonly label: string;
  /** `custom-features` has its sections side by side. */
  readonly kind: 'menu' | 'custom-features';
  readonly conditions: readonly Expression[];
  readonly sections: readonly Section[];
  readonly faults: readonly Fault[];
}

/**
 * What a keyboard reported, by address, without trailing zeros. Null is a value that its firmware
 * does not handle; one that is absent has not been read yet.
 */
export type MenuValues = Readonly<Record<string, Bytes | null>>;
