import type { Key } from '../../protocol/definitions/types';
import {
  boundsOf,
  corners,
  encloses,
  type Point,
  type Polygon,
  type Rect,
  rotate,
  roundLength,
} from './geometry';

/** What a key shows and says. */
export interface KeyFace {
  readonly label: string;
  /** The shifted symbol, above the label. */
  readonly topLabel?: string;
  /** A small hint of the hold action. */
  readonly bottomLabel?: string;
  /** Spoken in place of all the above: the position, the keycode and what a mark means. */
  readonly name: string;
  readonly tooltip?: string;
  readonly dimmed?: boolean;
  readonly pressed?: boolean;
  /** Replaces the cap's colour, in hex. */
  readonly color?: string;
  readonly mark?: 'highlight' | 'changed' | 'error';
}

/** A cap before rotation, with the top left corner of its main rectangle at 0,0. */
export type KeyShape =
  | { readonly kind: 'plain' | 'knob'; readonly main: Rect }
  /** `joined` has one top over both rectangles, as an ISO Enter; `stepped` over `main` alone. */
  | { readonly kind: 'joined' | 'stepped'; readonly main: Rect; readonly second: Rect };

export function hasSwitch({ row, col }: Key): boolean {
  return row >= 0 && col >= 0;
}

export function isDrawn(key: Key): boolean {
  return !key.d;
}

/** `row,col` for a switch and `e0` for a knob without one. Keys wired together share an id. */
export function keyId(key: Key): string {
  return key.ei === undefined || hasSwitch(key) ? `${key.row},${key.col}` : `e${key.ei}`;
}

export function shapeOf({ w, h, x2 = 0, y2 = 0, w2 = w, h2 = h, ei }: Key): KeyShape {
  const main = { x: 0, y: 0, w, h };
  const second = { x: x2, y: y2, w: w2, h: h2 };
  if (ei !== undefined) return { kind: 'knob', main };
  if (encloses(main, second)) return { kind: 'plain', main };
  return { kind: encloses(second, main) ? 'stepped' : 'joined', main, second };
}

export function rectsOf(shape: KeyShape): Rect[] {
  return 'second' in shape ? [shape.main, shape.second] : [shape.main];
}

/** Equal for caps that can share one drawing or mesh. */
export function shapeId(shape: KeyShape): string {
  return [
    shape.kind,
    ...rectsOf(shape).flatMap(({ x, y, w, h }) => [x, y, w, h].map(roundLength)),
  ].join('_');
}

/** Where a point of the key's shape lies on the board. */
export function onBoard(key: Key, { x, y }: Point): Point {
  return rotate({ x: key.x + x, y: key.y + y }, key.r, { x: key.rx, y: key.ry });
}

/** The room that a key takes on the board: its one or two rectangles, rotated. */
export function footprintOf(key: Key): Polygon[] {
  return rectsOf(shapeOf(key)).map((rect) => corners(rect).map((point) => onBoard(key, point)));
}

/**
 * The same cap in the same place, turned by at most 45°. Thumb keys are often described as wide
 * keys on their side, whose legends would lie sideways too.
 */
export function upright(key: Key): Key {
  const quarters = Math.round(key.r / 90);
  if (Math.abs(key.r) <= 45 || 'second' in shapeOf(key)) return key;
  const [w, h] = quarters % 2 === 0 ? [key.w, key.h] : [key.h, key.w];
  const { x, y } = onBoard(key, { x: key.w / 2, y: key.h / 2 });
  const { x2, y2, w2, h2, ...rest } = key;
  return { ...rest, x: x - w / 2, y: y - h / 2, w, h, r: key.r - quarters * 90, rx: x, ry: y };
}

export function boundsOfKeys(keys: readonly Key[]): Rect {
  return boundsOf(keys.flatMap(footprintOf).flat());
}
