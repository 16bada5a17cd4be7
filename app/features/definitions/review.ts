import type { Sketch } from '../../../protocol/definitions/sketch';
import type { Key, Layouts } from '../../../protocol/definitions/types';
import { boundsOf, gapBetween } from '../../keyboard/geometry';
import { footprintOf, hasSwitch, isDrawn, keyId } from '../../keyboard/model';

export const MAX_FLAWS_OF_A_KIND = 50;
/** In key widths. Caps are this much smaller than their places, so rotated ones may come close. */
const OVERLAP_TOLERANCE = 0.05;

interface Placed {
  readonly key: Key;
  /** The choice of a layout option that shows this key. A key that is always shown has none. */
  readonly option?: { readonly group: number; readonly choice: number };
}

export interface Flaw {
  readonly kind: 'legend' | 'outside' | 'twice' | 'overlap';
  readonly keys: readonly Key[];
  /** The choices, by option group, under which its keys are shown. */
  readonly choices: ReadonlyMap<number, number>;
}

function placedKeys({ keys, optionKeys }: Layouts): Placed[] {
  const optional = Object.entries(optionKeys).flatMap(([group, options]) =>
    Object.entries(options).flatMap(([choice, chosen]) =>
      chosen.map((key) => ({ key, option: { group: Number(group), choice: Number(choice) } })),
    ),
  );
  return [...keys.map((key) => ({ key })), ...optional].filter(({ key }) => isDrawn(key));
}

/** Choices of one option stand in for each other, so they may share places and positions. */
const canMeet = ({ option: a }: Placed, { option: b }: Placed): boolean =>
  !a || !b || a.group !== b.group || a.choice === b.choice;

const flawOf = (kind: Flaw['kind'], placed: readonly Placed[]): Flaw => ({
  kind,
  keys: placed.map(({ key }) => key),
  choices: new Map(placed.flatMap(({ option }) => (option ? [[option.group, option.choice]] : []))),
});

function usedTwice(wired: readonly Placed[]): Flaw[] {
  const byPosition = new Map<string, Placed[]>();
  for (const placed of wired) {
    const sharing = byPosition.get(keyId(placed.key)) ?? [];
    sharing.push(placed);
    byPosition.set(keyId(placed.key), sharing);
  }
  return [...byPosition.values()].flatMap((sharing) => {
    const first = sharing.find((a) => sharing.some((b) => a !== b && canMeet(a, b)));
    if (!first) return [];
    const together = [first];
    for (const next of sharing) {
      if (next !== first && together.every((each) => canMeet(each, next))) together.push(next);
    }
    return flawOf('twice', together);
  });
}

function overlapping(all: readonly Placed[]): Flaw[] {
  const caps = all
    .map((placed) => {
      const footprint = footprintOf(placed.key);
      return { placed, footprint, box: boundsOf(footprint.flat()) };
    })
    .sort((a, b) => a.box.x - b.box.x);
  const flaws: Flaw[] = [];
  for (const [at, a] of caps.entries()) {
    for (let next = at + 1; flaws.length < MAX_FLAWS_OF_A_KIND; next++) {
      const b = caps[next];
      if (!b || b.box.x >= a.box.x + a.box.w) break;
      const isApart = b.box.y >= a.box.y + a.box.h || a.box.y >= b.box.y + b.box.h;
      if (isApart || !canMeet(a.placed, b.placed)) continue;
      const gaps = a.footprint.flatMap((part) => b.footprint.map((its) => gapBetween(part, its)));
      if (Math.min(...gaps) < -OVERLAP_TOLERANCE) {
        flaws.push(flawOf('overlap', [a.placed, b.placed]));
      }
    }
  }
  return flaws;
}

/** What is wrong with the keys, under any layout options; the gravest first. */
export function review({ matrix, layouts }: Sketch): Flaw[] {
  const all = placedKeys(layouts);
  const wired = all.filter(({ key }) => hasSwitch(key));
  const outside = wired
    .filter(({ key }) => key.row >= matrix.rows || key.col >= matrix.cols)
    .map((placed) => flawOf('outside', [placed]));
  const unread = all
    .filter(({ key }) => key.faultyLegend !== undefined)
    .map((placed) => flawOf('legend', [placed]));
  return [unread, outside, usedTwice(wired), overlapping(all)].flatMap((flaws) =>
    flaws.slice(0, MAX_FLAWS_OF_A_KIND),
  );
}
