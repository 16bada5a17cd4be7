// Which key goes where: the match by place, with what the user has said about it.
import * as z from 'zod/mini';
import { count } from '../../formats/numbers';
import { KC_NO } from '../../keycodes';
import type { Layout } from '../layout';
import { type Side, type Source, UNSET } from './context';
import { placesOf } from './layers';
import { matchKeys } from './match';
import { standardKeyFor } from './names';
import { type PlacedKey, placedKeys } from './placed-keys';

const MAX_PLACES = 64 * 64;
const listOf = <Item>(item: z.ZodMiniType<Item>): z.ZodMiniType<Item[], Item[]> =>
  z.array(item).check(z.maxLength(MAX_PLACES)) as z.ZodMiniType<Item[], Item[]>;

/** What is kept for a pair of models. Keys are given as row × columns + column. */
export const rememberedMatch = z.object({
  /** A key of the source, and the target's key that the user chose for it, or null for none. */
  corrections: listOf(z.tuple([count, z.nullable(count)])),
  /** The last move's match before corrections, each pair with the keycode that it left on layer 0. */
  last: z.optional(listOf(z.tuple([count, count, count]))),
});

export type RememberedMatch = z.output<typeof rememberedMatch>;

/** The target still holds the last move if this share of its keys does. */
const STILL_HELD = 0.75;

/**
 * A match goes by what the target holds, and a move changes that. So while the target holds the last
 * move, the match stays, and moving the same layout again changes nothing.
 */
export function matchOf(
  source: Source,
  target: Side,
  remembered?: RememberedMatch,
): Map<number, number> {
  const [from, to] = [new Set(placesOf(source)), new Set(placesOf(target))];
  if (source.isSameModel) return new Map(source.layout.keys?.[0]?.map((_, at) => [at, at]));
  if (source.isShapeless) return new Map();
  const last = remembered?.last ?? [];
  const held = last.filter(([, at, value]) => target.layout.keys?.[0]?.[at] === value);
  const fits = last.every(([one, other]) => from.has(one) && to.has(other));
  if (fits && last.length > 0 && held.length >= last.length * STILL_HELD) {
    return new Map(last.map(([one, other]) => [one, other]));
  }
  return matchKeys(keysToMatch(source), keysToMatch(target));
}

/** A maker's own Option and Command count as Alt and Win, so that they find a modifier's place. */
function keysToMatch({ board, layout }: Side): PlacedKey[] {
  const base = (layout.keys?.[0] ?? []).map((value) =>
    value === UNSET ? KC_NO : (standardKeyFor(value, board) ?? value),
  );
  return placedKeys(board, { ...layout, keys: [base] });
}

/** A corrected key takes its place from whichever key had it. */
export function withCorrections(
  match: ReadonlyMap<number, number>,
  corrections: RememberedMatch['corrections'],
  source: Side,
  target: Side,
): Map<number, number> {
  const [from, to] = [new Set(placesOf(source)), new Set(placesOf(target))];
  const pairs = new Map(match);
  for (const [one, other] of corrections) {
    // Other layout options may hide either key.
    if (!from.has(one) || (other !== null && !to.has(other))) continue;
    for (const [each, at] of pairs) if (each === one || at === other) pairs.delete(each);
    if (other !== null) pairs.set(one, other);
  }
  return pairs;
}

/** An earlier choice for the same target key is void, and its own key goes to the tray. */
export function addCorrection(
  { corrections, last }: RememberedMatch,
  from: number,
  to: number | null,
): RememberedMatch {
  const others = corrections
    .filter(([one]) => one !== from)
    .map(([one, other]): [number, number | null] => [one, other === to ? null : other]);
  return { corrections: [...others, [from, to]], last };
}

export const lastMatchOf = (
  match: ReadonlyMap<number, number>,
  { keys }: Layout,
): RememberedMatch['last'] => [...match].map(([from, to]) => [from, to, keys?.[0]?.[to] ?? KC_NO]);
