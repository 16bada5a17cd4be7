import { isWired, visibleKeys } from '../../definitions/layout';
import type { Key } from '../../definitions/types';
import { convertKeycode, KC_NO } from '../../keycodes';
import type { Board } from '../board';
import type { Layout } from '../layout';

/** A key as it lies on the desk. Lengths are in key units. */
export interface PlacedKey {
  /** `row * cols + col` */
  readonly at: number;
  /** The centre, after rotation. */
  readonly x: number;
  readonly y: number;
  readonly w: number;
  readonly h: number;
  /** On the base layer, in protocol 12's numbering; 0 if it is not known. */
  readonly keycode: number;
}

function centreOf({ x, y, w, h, r, rx, ry }: Key): { x: number; y: number } {
  const radians = (r * Math.PI) / 180;
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  const [dx, dy] = [x + w / 2 - rx, y + h / 2 - ry];
  return { x: rx + dx * cos - dy * sin, y: ry + dx * sin + dy * cos };
}

/** The keys that the layout's options show. A switch that is drawn twice counts once. */
export function placedKeys(
  { definition, numbering }: Pick<Board, 'definition' | 'numbering'>,
  layout: Layout,
): PlacedKey[] {
  const { layouts, matrix } = definition.definition;
  const placed = new Map<number, PlacedKey>();
  for (const key of visibleKeys(layouts, layout.layoutOptions ?? [])) {
    const at = key.row * matrix.cols + key.col;
    if (!isWired(key, matrix) || placed.has(at)) continue;
    const keycode = convertKeycode(layout.keys?.[0]?.[at] ?? KC_NO, numbering, 12) ?? KC_NO;
    placed.set(at, { at, ...centreOf(key), w: key.w, h: key.h, keycode });
  }
  return [...placed.values()];
}
