import { FIRST_UNICODE } from './ranges';

/**
 * Firmware is built for one of two readings of the numbers from 0x8000, and does not say which. In
 * one, UC(c) is a code point. In the other, UM(i) is an entry of a table in the firmware, and UP(i,j)
 * is entry i, or entry j with Shift.
 */
export const CODE_POINTS = 0x8000;
export const MAP_ENTRIES = 0x4000;
export const PAIR_ENTRIES = 128;

const FIRST_PAIR = FIRST_UNICODE + MAP_ENTRIES;
const FIRST_NOT_ASCII = 0xa0;
const FIRST_COMMON_IDEOGRAPH = 0x4e00;

export const pairValue = (plain: number, shifted: number): number =>
  FIRST_PAIR + plain + PAIR_ENTRIES * shifted;

export const codePointDigits = (value: number): string =>
  (value - FIRST_UNICODE).toString(16).toUpperCase().padStart(4, '0');

export function printAsMapEntry(value: number): string {
  if (value < FIRST_PAIR) return `UM(${value - FIRST_UNICODE})`;
  const pair = value - FIRST_PAIR;
  return `UP(${pair % PAIR_ENTRIES},${Math.floor(pair / PAIR_ENTRIES)})`;
}

/**
 * Whether the code point is the likelier reading. Nobody needs UC for ASCII, and the low pairs, which
 * every table with pairs has, fall on ideographs that are hardly ever used.
 */
export function isLikelyCharacter(value: number): boolean {
  const codePoint = value - FIRST_UNICODE;
  return codePoint >= (value < FIRST_PAIR ? FIRST_NOT_ASCII : FIRST_COMMON_IDEOGRAPH);
}

export const printUnicode = (value: number): string =>
  isLikelyCharacter(value) ? `UC(0x${codePointDigits(value)})` : printAsMapEntry(value);
