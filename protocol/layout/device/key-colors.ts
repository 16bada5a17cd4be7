import type { Hsv } from '../../color';

/** A colour for each key, which firmware shows under one of its lighting effects. */
export interface KeyColors {
  /** How that effect moves: one of `ANIMATIONS`. */
  readonly animation: number;
  /** By row × columns + column, with null for a place without a light. Empty if there is none. */
  readonly colors: readonly (Hsv | null)[];
}

/** The first is steady. */
export const ANIMATIONS: readonly number[] = [0, 1, 2, 3, 4];

export const NO_KEY_COLORS: KeyColors = { animation: 0, colors: [] };

export const hasKeyColors = (keyColors: KeyColors | undefined): boolean =>
  Boolean(keyColors?.colors.some(Boolean));

/** Colours by the place of their keys. */
export type Paint = ReadonlyMap<number, Hsv>;

/** The colours of `to` that differ, where both have a light. */
export const changedColors = (from: KeyColors, to: KeyColors): Paint =>
  new Map(
    to.colors.flatMap((color, at) =>
      color && from.colors[at] && String(color) !== String(from.colors[at]) ? [[at, color]] : [],
    ),
  );
