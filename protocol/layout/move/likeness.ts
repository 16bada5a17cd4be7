import { agree, type Hint, HINTS, isArrow, isKeypad, isMark } from './hints';
import type { Spot, Spots, Zone } from './spots';

/**
 * The worth of the very same place. Between keyboards that are built alike it beats any hint, so
 * that an owner's Escape on Caps Lock stays there. Between others, makers had to move keys, and a
 * hint from nearby beats it. Clusters of different shapes have no places in common to speak of.
 */
const PLACE = { alike: 10, unlike: 4.5, otherCluster: 2.4 };
/** The worth of doing the same job. It falls with the distance between the two places. */
const HINT = { most: 6.5, lostPerKey: 0.7, least: 2.5 };
/** A keyboard is of no use without these, so they get a key before the others do. */
const VITAL_WORTH = 8;
const VITAL: readonly Hint[] = [
  HINTS.letter,
  HINTS.enter,
  HINTS.escape,
  HINTS.backspace,
  HINTS.tab,
  HINTS.space,
  HINTS.leftShift,
  HINTS.layer,
];

/** 1 for the same place and size, down to 0 for keys that one would not take for each other. */
function closeness(a: Spot, b: Spot): number {
  const across = Math.abs(a.column - b.column);
  // A long key is within reach all along its length.
  const overhang = Math.abs(a.width - b.width) / 2;
  const sideways = Math.max(0, across - overhang) + 0.25 * Math.min(across, overhang);
  const size = 0.2 * Math.min(1.5, Math.abs(Math.log2(a.width / b.width)));
  const apart = Math.hypot(sideways / 1.3, (a.row - b.row) / 1.15);
  return Math.max(0, 1 - apart - size) ** 1.5;
}

function hintWorth(a: Spot, b: Spot): number {
  if (!agree(a.hint, b.hint)) return 0;
  const apart = Math.hypot(a.column - b.column, a.row - b.row);
  // The last term makes the nearer of two distant keys win.
  const worth = Math.max(HINT.least, HINT.most - HINT.lostPerKey * apart) - 0.001 * apart;
  // Marks move with the letters in Dvorak and its kin, so they say less.
  return isMark(a.hint) ? 0.6 * worth : worth;
}

function countsOf<Value>(values: readonly Value[]): (value: Value) => number {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return (value) => counts.get(value) ?? 0;
}

/** Says how well a key of the source suits a key of the target. With 0 they must not be matched. */
export type Likeness = (from: Spot, to: Spot) => number;

/** More than any place and any job are worth together. */
const ABOVE_ALL = PLACE.alike + HINT.most + 1;

/** Gives `key` a place wherever one can be spared. Only the vital keys come before it. */
export const insistingOn =
  (key: Spot, likeness: Likeness): Likeness =>
  (from, to) => {
    const worth = likeness(from, to);
    if (from !== key) return worth > 0 && VITAL.includes(from.hint) ? worth + 2 * ABOVE_ALL : worth;
    return ABOVE_ALL + worth - 0.1 * Math.hypot(from.column - to.column, from.row - to.row);
  };

export function likenessOf(source: Spots, target: Spots): Likeness {
  const inSource = countsOf(source.all.map(({ hint }) => hint));
  const inTarget = countsOf(target.all.map(({ hint }) => hint));
  const sourceZone = countsOf(source.all.map(({ zone }) => zone));
  const targetZone = countsOf(target.all.map(({ zone }) => zone));
  const samePlace = source.isStaggered === target.isStaggered ? PLACE.alike : PLACE.unlike;
  const isOtherCluster = (zone: Zone): boolean =>
    (zone === 'left' || zone === 'right') && Math.abs(sourceZone(zone) - targetZone(zone)) > 1;

  function placeWorth(from: Spot, to: Spot): number {
    if (from.zone !== to.zone) return 0;
    const isOther = isOtherCluster(from.zone);
    const areKnown = from.hint !== HINTS.none && to.hint !== HINTS.none;
    // Half a numpad or half a set of arrows would be worse than none.
    if (areKnown && isOther && isKeypad(from.hint) !== isKeypad(to.hint)) return 0;
    if (areKnown && from.zone !== 'arrows' && isArrow(to.hint) && !isArrow(from.hint)) {
      return Math.min(samePlace, PLACE.unlike) * closeness(from, to) ** 3;
    }
    // The target would have one job twice and lose another, such as Escape and the grave accent.
    const isLoss =
      to.hint !== HINTS.none && inSource(to.hint) === 0 && inTarget(from.hint) > 0 && areKnown;
    return (isOther ? PLACE.otherCluster : samePlace) * closeness(from, to) * (isLoss ? 0.5 : 1);
  }

  return (from, to) => {
    const worth = placeWorth(from, to) + hintWorth(from, to);
    if (worth < 0.3) return 0;
    if (!VITAL.includes(from.hint)) return worth;
    const isOneOfMany = from.hint === HINTS.letter || from.hint === HINTS.layer;
    return worth + VITAL_WORTH / (isOneOfMany ? 1 : inSource(from.hint));
  };
}
