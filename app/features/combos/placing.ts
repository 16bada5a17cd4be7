// Where on the picture a combo's keys and its label go. Lengths are in key units.
import type { Key } from '../../../protocol/definitions/types';
import { type ActingLayer, findKeys } from '../../../protocol/layout/combos';
import type { Point } from '../../keyboard/geometry';
import { keyId, onBoard } from '../../keyboard/model';

export const LABEL_HEIGHT = 0.34;
/** A label that is nearer than this to the middle of a key hides its legend. */
const LEGEND_REACH = 0.4;
/** The places to try for a label, from the middle of its keys: the gaps between rows come first. */
const NUDGES = [0, -0.5, 0.5, -0.86, 0.86, -1.5, 1.5];

export const middleOf = (key: Key): Point => onBoard(key, { x: key.w / 2, y: key.h / 2 });

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** The keys that make a combo on a layer. Of several with one keycode, it is the nearest to the rest. */
export function keysOfCombo(
  drawn: readonly Key[],
  layer: ActingLayer,
  keycodes: readonly number[],
): Key[] | undefined {
  const choices = findKeys(layer, keycodes)?.map((twins) =>
    drawn.filter((key) => twins.some(({ id }) => id === keyId(key))),
  );
  return choices?.flatMap((twins) => {
    const wayToRest = (key: Key): number =>
      choices.reduce(
        (sum, others) =>
          sum + Math.min(...others.map((other) => distance(middleOf(key), middleOf(other)))),
        0,
      );
    return [...twins].sort((a, b) => wayToRest(a) - wayToRest(b)).slice(0, 1);
  });
}

export interface Label extends Point {
  readonly w: number;
}

/** A place amid `keys` for a label of width `w`, clear of legends and of other labels if there is one. */
export function placeLabel(
  keys: readonly Key[],
  w: number,
  drawn: readonly Key[],
  taken: readonly Label[],
): Label {
  const middles = keys.map(middleOf);
  const mean = (axis: keyof Point): number =>
    middles.reduce((sum, point) => sum + point[axis], 0) / middles.length;
  const [x, y] = [mean('x'), mean('y')];
  const legends = drawn.map(middleOf);
  const isNear = (label: Label, other: Point, across: number, down: number): boolean =>
    Math.abs(other.x - label.x) < across && Math.abs(other.y - label.y) < down;
  const free = NUDGES.map((nudge) => ({ x, y: y + nudge, w })).filter(
    (label) => !taken.some((other) => isNear(label, other, (w + other.w) / 2, LABEL_HEIGHT)),
  );
  const beneath = legends.filter((at) => Math.abs(at.x - x) < w / 2 + 0.2);
  const roomOf = (label: Label): number =>
    Math.min(LEGEND_REACH, ...beneath.map((at) => Math.abs(at.y - label.y)));
  // Between staggered columns no place may be quite clear, and the one with the most room has to do.
  const [best] = free
    .filter((label) => Math.abs(label.y - y) < 1)
    .sort((a, b) => roomOf(b) - roomOf(a));
  return best ?? free[0] ?? { x, y, w };
}
