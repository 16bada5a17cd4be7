/** A way to number keycodes, named after the last or only VIA protocol that uses it. */
export type Numbering = 9 | 10 | 11 | 12 | 13;

export const NUMBERINGS: readonly Numbering[] = [9, 10, 11, 12, 13];

/** The newest version of QMK's keycodes that the tables cover. */
export const NEWEST_KEYCODE_VERSION = '0.0.9';

export function numberingForProtocol(protocol: number): Numbering {
  return NUMBERINGS.find((numbering) => protocol <= numbering) ?? 13;
}

/** Computes a value once per numbering, when it is first needed. */
export function perNumbering<T>(build: (numbering: Numbering) => T): (numbering: Numbering) => T {
  const built: Partial<Record<Numbering, T>> = {};
  return (numbering) => (built[numbering] ??= build(numbering));
}
