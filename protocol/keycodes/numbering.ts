/** A way to number keycodes, named after the last or only VIA protocol that uses it. */
export type Numbering = 9 | typeof OLD_VIAL_NUMBERING | 10 | 11 | 12 | 13;

/**
 * Vial before its protocol 6 has the numbers of VIA protocol 9, and gives a meaning to some that
 * are free there. So it lies between 9 and 10.
 */
export const OLD_VIAL_NUMBERING = 9.5;

/** Those of VIA's own firmware. */
export const NUMBERINGS: readonly Numbering[] = [9, 10, 11, 12, 13];

/** The newest version of QMK's keycodes that the tables cover. */
export const NEWEST_KEYCODE_VERSION = '0.0.9';

export function numberingForProtocol(protocol: number): Numbering {
  return NUMBERINGS.find((numbering) => protocol <= numbering) ?? 13;
}

/** The VIA protocol whose numbers these are, or are built on. */
export const viaProtocolOf = (numbering: Numbering): Numbering =>
  numbering === OLD_VIAL_NUMBERING ? 9 : numbering;

/** Computes a value once per numbering, when it is first needed. */
export function perNumbering<T>(build: (numbering: Numbering) => T): (numbering: Numbering) => T {
  const built: Partial<Record<Numbering, T>> = {};
  return (numbering) => (built[numbering] ??= build(numbering));
}
