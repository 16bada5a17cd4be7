import { anchorOf, boundsOf } from './geometry';
import type { Cap } from './kle';
import type { Wiring } from './legends';
import type { Key, KeyColor, Layouts } from './types';

export interface WiredCap extends Cap {
  readonly wiring: Wiring;
}

/** The keys of one layout option, by choice. */
export type Options = Record<string, Key[]>;

const COLORS_BY_FREQUENCY: readonly KeyColor[] = ['alpha', 'mod', 'accent'];

/**
 * Designers draw layout options beside the keyboard. This moves each into its place, and then moves
 * the whole picture to start at 0,0.
 */
export function buildLayouts(caps: readonly WiredCap[], align = alignOptions): Layouts {
  const colors = rankColors(caps);
  const fixed: Key[] = [];
  const groups: Record<string, Options> = {};
  for (const { wiring, shape, isDecal, paint } of caps) {
    const { option, row, col, ei, clockwise, li, faultyLegend } = wiring;
    const key: Key = {
      row,
      col,
      ...shape,
      d: isDecal,
      color: colors.get(paint) ?? 'alpha',
      ...(ei !== undefined && { ei }),
      ...(clockwise !== undefined && { clockwise }),
      ...(li !== undefined && { li }),
      ...(faultyLegend !== undefined && { faultyLegend }),
    };
    if (option) ((groups[option[0]] ??= {})[option[1]] ??= []).push(key);
    else fixed.push(key);
  }

  const aligned = mapValues(groups, align);
  const { x, y, width, height } = boundsOf([...fixed, ...Object.values(aligned).flatMap(firstOf)]);
  const toOrigin = (keys: readonly Key[]): Key[] =>
    keys.map((key) => ({ ...key, x: key.x - x, y: key.y - y, rx: key.rx - x, ry: key.ry - y }));
  return {
    width,
    height,
    keys: toOrigin(fixed),
    optionKeys: mapValues(aligned, (options) => mapValues(options, toOrigin)),
  };
}

function rankColors(caps: readonly Cap[]): Map<string, KeyColor | undefined> {
  const counts = new Map<string, number>();
  for (const { paint } of caps) counts.set(paint, (counts.get(paint) ?? 0) + 1);
  const ranked = [...counts].sort(([, a], [, b]) => b - a);
  return new Map(ranked.map(([paint], rank) => [paint, COLORS_BY_FREQUENCY[rank]]));
}

function alignOptions(options: Options): Options {
  const target = anchorOf(firstOf(options));
  return mapValues(options, (keys) => {
    const anchor = anchorOf(keys);
    const [dx, dy] = [anchor.x - target.x, anchor.y - target.y];
    return keys.map((key) => ({ ...key, x: key.x - dx, y: key.y - dy }));
  });
}

/** Numeric property names list in ascending order, so this is choice 0 when there is one. */
function firstOf(options: Options): Key[] {
  return Object.values(options)[0] ?? [];
}

function mapValues<A, B>(record: Record<string, A>, map: (value: A) => B): Record<string, B> {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, map(value)]));
}
