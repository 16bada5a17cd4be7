import type { Key } from '../../../protocol/definitions/types';
import { topOf } from '../cap-shape';
import { centreOf, type Point, type Rect, rotate } from '../geometry';
import { boundsOfKeys, type KeyShape, onBoard, shapeOf, upright } from '../model';

/** The height of a cap's top, and by how much it rises for each unit towards the typist. */
export interface RowProfile {
  readonly height: number;
  readonly slope: number;
}

/** One cap in space. */
export interface Cap extends RowProfile {
  /** Turned upright. */
  readonly key: Key;
  readonly shape: KeyShape;
  /** The top of the main rectangle. */
  readonly top: Rect;
}

const HOME_ROW: RowProfile = { height: 0.36, slope: 0 };
/** By rows in front of the home row. Together the tops form a bowl around the fingers. */
const ROWS = new Map<number, RowProfile>([
  [-3, { height: 0.52, slope: -0.15 }],
  [-2, { height: 0.47, slope: -0.12 }],
  [-1, { height: 0.39, slope: -0.07 }],
  [0, HOME_ROW],
  [1, { height: 0.39, slope: 0.08 }],
  [2, { height: 0.39, slope: 0.05 }],
]);
const KNOB: RowProfile = { height: 0.62, slope: 0 };
export const TALLEST = KNOB.height;
/** Where an overlay lies: amid the tops. */
export const MEAN_HEIGHT = 0.4;

const DISH_DEPTH = 0.05;
/** A key this wide is a space bar, which bulges. */
const BAR_WIDTH = 3;

export function sculpt(keys: readonly Key[]): Cap[] {
  const { y, h } = boundsOfKeys(keys);
  // Two rows lie in front of the home row, and on a board of up to four rows, one.
  const homeY = y + h - (h > 4.4 ? 2.5 : h > 2.4 ? 1.5 : 0.5);
  return keys.map(upright).map((key) => {
    const shape = shapeOf(key);
    const rows = Math.round(onBoard(key, centreOf(shape.main)).y - homeY);
    const row = ROWS.get(Math.max(-3, Math.min(2, rows))) ?? HOME_ROW;
    const profile = shape.kind === 'knob' ? KNOB : key.h > 1.5 ? { ...row, slope: 0 } : row;
    return { key, shape, top: topOf(shape.main, shape), ...profile };
  });
}

/** The height of the dished top at a point of the cap's own shape. */
export function topHeight({ top, height, slope }: Cap, { x, y }: Point): number {
  const centre = centreOf(top);
  const share = (offset: number, size: number): number =>
    Math.min(1.5, ((2 * offset) / size) ** 2 || 0);
  const [across, along] = [share(x - centre.x, top.w), share(y - centre.y, top.h)];
  const dish = top.w >= BAR_WIDTH - 0.5 ? 0.5 - 0.8 * along : across + 0.3 * along - 0.6;
  return height + slope * (y - centre.y) + DISH_DEPTH * dish;
}

/** The height of the plane through the cap's top, at a point of the board. */
export function planeHeight({ key, top, height, slope }: Cap, point: Point): number {
  const centre = onBoard(key, centreOf(top));
  return height + slope * (rotate(point, -key.r, centre).y - centre.y);
}
