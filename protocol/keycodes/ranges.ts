import { type Numbering, OLD_VIAL_NUMBERING, perNumbering } from './numbering';
import type { KeycodeKind, LayerAction } from './parts';

export type Range = readonly [first: number, size: number];

type RangeName =
  Exclude<KeycodeKind, 'plain' | 'unicode' | 'unknown' | 'layer-action'> | LayerAction;

// QMK leaves room for 256 layers here, but it has 32 at most, and takes MO(32) for another layer.
const UP_TO_10: Record<RangeName, Range> = {
  modified: [0, 0x2000],
  'layer-tap': [0x4000, 0x1000],
  TO: [0x5000, 32],
  MO: [0x5100, 32],
  DF: [0x5200, 32],
  TG: [0x5300, 32],
  OSL: [0x5400, 32],
  'one-shot-mod': [0x5500, 32],
  // The range's last 16 numbers are commands, not keys to tap.
  'swap-hands': [0x5600, 0xf0],
  'tap-dance': [0x5700, 256],
  TT: [0x5800, 32],
  'layer-mod': [0x5900, 256],
  macro: [0x5f12, 16],
  custom: [0x5f80, 16],
  'mod-tap': [0x6000, 0x2000],
  PDF: [0, 0],
};

const IN_9: Record<RangeName, Range> = { ...UP_TO_10, TO: [0x5010, 16] };

const IN_11: Record<RangeName, Range> = {
  ...UP_TO_10,
  'mod-tap': [0x2000, 0x2000],
  'layer-mod': [0x5000, 512],
  TO: [0x5200, 32],
  MO: [0x5220, 32],
  DF: [0x5240, 32],
  TG: [0x5260, 32],
  OSL: [0x5280, 32],
  'one-shot-mod': [0x52a0, 32],
  TT: [0x52c0, 32],
  // FN_MO13 and FN_MO23 take the first two numbers of QMK's macro range.
  macro: [0x7702, 16],
  custom: [0x7f00, 256],
};

/** Where each form lies in a numbering, after QMK's headers. A size of 0 means that it is absent. */
export const rangesOf = perNumbering((numbering): Readonly<Record<RangeName, Range>> => {
  if (numbering === 9) return IN_9;
  if (numbering === OLD_VIAL_NUMBERING)
    return { ...IN_9, macro: [0x5f12, 109], custom: [0x5f80, 64] };
  if (numbering === 10) return UP_TO_10;
  if (numbering === 11) return IN_11;
  return { ...IN_11, PDF: [0x52e0, 32], macro: [0x7700, 128], custom: [0x7e00, 64] };
});

/** From 12 on, VIA's CUSTOM(n) counts on past the keyboard's 64 keys, into the keymap's own. */
export const VIA_CUSTOM_KEYS = 256;

/** The keycodes that a keymap defines for itself, from 12 on. */
export const USER_KEYS: Range = [0x7e40, 0x1c0];

/** From here on, a keycode types a Unicode character in every numbering. */
export const FIRST_UNICODE = 0x8000;

/**
 * The last builds of Vial's protocol 5 come with `TO` keys as numbering 10 has them. They take the
 * older numbers too, as all builds do, so these are only read.
 */
export const layerOfLateTo = (value: number, numbering: Numbering): number | undefined =>
  numbering === OLD_VIAL_NUMBERING ? offsetIn([UP_TO_10.TO[0], 16], value) : undefined;

export function offsetIn([first, size]: Range, value: number): number | undefined {
  return value >= first && value < first + size ? value - first : undefined;
}
