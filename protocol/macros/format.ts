import { isMacroKeycode, type Numbering } from '../keycodes';

/** Vial's delays are two bytes in place of digits. `vial-wide` also has keycodes of two bytes. */
export const MACRO_VARIANTS = ['vial', 'vial-wide'] as const;
export type MacroVariant = (typeof MACRO_VARIANTS)[number];

/** How one firmware stores macros. */
export interface MacroFormat {
  readonly numbering: Numbering;
  /** The newer byte format: each action has a prefix, and a delay is one of them. */
  readonly hasDelays: boolean;
  /** Absent for VIA's two formats. */
  readonly variant?: MacroVariant;
}

/** What a keyboard's state, or a board, says of its macros. */
export interface MacroFirmware {
  readonly numbering: Numbering;
  readonly capabilities: {
    readonly macroDelays: boolean;
    readonly macroVariant?: MacroVariant;
    readonly macroKeyFault?: boolean;
  };
}

export function macroFormatOf({ numbering, capabilities }: MacroFirmware): MacroFormat {
  return { numbering, hasDelays: capabilities.macroDelays, variant: capabilities.macroVariant };
}

/** The format of a layout file's macros. It names Vial's, and its numbering tells VIA's apart. */
export function macroFormatIn(file: {
  readonly numbering: Numbering;
  readonly macroVariant?: MacroVariant;
}): MacroFormat {
  const { numbering, macroVariant: variant } = file;
  return { numbering, hasDelays: variant !== undefined || numbering >= 11, variant };
}

const FIRST_VIAL_WITH_DELAYS = 2;
const FIRST_VIAL_WITH_WIDE_KEYS = 5;

/** The format under a version of Vial's own protocol. The first two have VIA's older one. */
export function vialMacroFormat(protocol: number, numbering: Numbering): MacroFormat {
  if (protocol < FIRST_VIAL_WITH_DELAYS) return { numbering, hasDelays: false };
  const variant = protocol < FIRST_VIAL_WITH_WIDE_KEYS ? 'vial' : 'vial-wide';
  return { numbering, hasDelays: true, variant };
}

/** Two bytes that spell a higher keycode are read as a lower one that ends in a zero byte. */
const HIGHEST_WIDE_KEY = 0xff00;

export function fitsInMacro(key: number, { numbering, variant }: MacroFormat): boolean {
  if (variant === 'vial-wide') return key > 0 && key <= HIGHEST_WIDE_KEY;
  return isMacroKeycode(key, numbering);
}

/** VIA's firmware reads four digits at most, and Vial's two bytes that are not zero. */
export const maxDelayMs = ({ variant }: MacroFormat): number => (variant ? 255 * 255 - 1 : 9999);

/** A delay of any length, as the blocks that firmware can read. */
export function splitDelay(delayMs: number, format: MacroFormat): number[] {
  const maxMs = maxDelayMs(format);
  const blocks = Math.max(1, Math.ceil(delayMs / maxMs));
  return Array.from({ length: blocks }, (_, at) => Math.min(maxMs, delayMs - at * maxMs));
}
