import { bestPairs } from './assign';
import { findHands, type Hands, isLetterCell } from './hands';
import { HINTS, hintOf } from './hints';
import { insistingOn, type Likeness, likenessOf } from './likeness';
import { type KeyPair, overlay, pairByHints } from './pads';
import type { PlacedKey } from './placed-keys';
import { spotsOf } from './spots';

function isSameBoard(source: readonly PlacedKey[], target: readonly PlacedKey[]): boolean {
  const targets = new Map(target.map((key) => [key.at, key]));
  const isThere = ({ at, x, y, w, h }: PlacedKey): boolean => {
    const key = targets.get(at);
    return key !== undefined && Math.hypot(key.x - x, key.y - y, key.w - w, key.h - h) < 0.01;
  };
  return source.length === target.length && source.every(isThere);
}

/** A letter stays under its finger, whatever the target has there. */
function pairFingers(source: Hands, target: Hands): KeyPair[] {
  return source.flatMap((keys, column) =>
    keys.flatMap((from, row): KeyPair[] => {
      const to = target[column]?.[row];
      if (!from || !to) return [];
      return isLetterCell(column, row) || hintOf(from.keycode) === HINTS.letter ? [[from, to]] : [];
    }),
  );
}

interface Side {
  readonly keys: readonly PlacedKey[];
  readonly hands: Hands | undefined;
}

function pairKeyboards(
  source: Side & { hands: Hands },
  target: Side & { hands: Hands },
): KeyPair[] {
  const fingers = pairFingers(source.hands, target.hands);
  const sourceSpots = spotsOf(source.keys, source.hands);
  const targetSpots = spotsOf(target.keys, target.hands);
  const froms = sourceSpots.all.filter(({ key }) => !fingers.some(([from]) => from === key));
  const tos = targetSpots.all.filter(({ key }) => !fingers.some(([, to]) => to === key));
  const likeness = likenessOf(sourceSpots, targetSpots);
  const pairsBy = (worth: Likeness): ReturnType<typeof bestPairs> =>
    bestPairs(froms.map((from) => tos.map((to) => worth(from, to))));
  const usual = pairsBy(likeness);
  const ctrl = [HINTS.leftCtrl, HINTS.rightCtrl].flatMap((hint) =>
    froms.filter((from) => from.hint === hint),
  );
  const hasCtrl = usual.some(([row]) => ctrl.some((each) => each === froms[row]));
  const others = ctrl[0] && !hasCtrl ? pairsBy(insistingOn(ctrl[0], likeness)) : usual;
  return [
    ...fingers,
    ...others.flatMap(([row, column]): KeyPair[] => {
      const [from, to] = [froms[row], tos[column]];
      return from && to ? [[from.key, to.key]] : [];
    }),
  ];
}

/** A pad stands for a keyboard's numpad or macro keys, never for the keys that one types on. */
function padKeysOf({ keys, hands }: Side): readonly PlacedKey[] {
  if (!hands) return keys;
  const beside = spotsOf(keys, hands).all.filter(({ zone }) => zone === 'left' || zone === 'right');
  return beside.map(({ key }) => key);
}

function pairWithPad(source: Side, target: Side): KeyPair[] {
  const pad = source.hands ? target : target.hands ? source : undefined;
  const leastPairs = pad ? 0.7 * pad.keys.length : 1;
  const laid = overlay(padKeysOf(source), padKeysOf(target), leastPairs);
  const [froms, tos] = [new Set(laid.map(([from]) => from)), new Set(laid.map(([, to]) => to))];
  const hinted = pairByHints(
    source.keys.filter((key) => !froms.has(key)),
    target.keys.filter((key) => !tos.has(key)),
  );
  return [...laid, ...hinted];
}

/**
 * Matches the keys of two boards by their places under the hands: the source's `at` to the
 * target's, one to one. A key with no counterpart is left out. Which letter a key holds never counts.
 */
export function matchKeys(
  source: readonly PlacedKey[],
  target: readonly PlacedKey[],
): Map<number, number> {
  if (isSameBoard(source, target)) return new Map(source.map(({ at }) => [at, at]));
  const [from, to] = [findHands(source), findHands(target)];
  const pairs =
    from && to
      ? pairKeyboards({ keys: source, hands: from }, { keys: target, hands: to })
      : pairWithPad({ keys: source, hands: from }, { keys: target, hands: to });
  return new Map(pairs.map(([{ at }, key]) => [at, key.at]));
}
