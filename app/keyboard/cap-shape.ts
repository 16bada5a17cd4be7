import { centreOf, inset, type Rect } from './geometry';
import type { KeyShape } from './model';

/** Half the gap between two caps. */
export const CAP_MARGIN = 0.03;

/** Seen from a little in front, a cap shows more of its front wall than of its back. */
const WALL = { side: 0.115, back: 0.06, front: 0.2 };

/** On a picture whose legends need all the room there is, walls keep this share of their width. */
const FLAT_WALL = 0.55;

/** Walls are thinner on a cap that is smaller than a key unit. */
export function topOf(rect: Rect, { main }: KeyShape, isFlat = false): Rect {
  const scale = Math.min(1, main.w, main.h) * (isFlat ? FLAT_WALL : 1);
  return inset(rect, WALL.side * scale, WALL.back * scale, WALL.front * scale);
}

/** The foot of a knob, and its top, which is seen a little further back. */
export function knobCircles({ main }: KeyShape): {
  x: number;
  y: number;
  radius: number;
  topY: number;
  topRadius: number;
} {
  const { x, y } = centreOf(main);
  const radius = Math.min(main.w, main.h) * 0.46;
  return { x, y, radius, topY: y - radius * 0.05, topRadius: radius * 0.8 };
}

export function legendArea(shape: KeyShape, isFlat = false): Rect {
  if (shape.kind !== 'knob') return inset(topOf(shape.main, shape, isFlat), isFlat ? 0.005 : 0.03);
  const { x, topY, topRadius } = knobCircles(shape);
  const [w, h] = isFlat ? [topRadius * 2.1, topRadius * 1.8] : [topRadius * 1.6, topRadius * 1.2];
  return { x: x - w / 2, y: topY - h / 2, w, h };
}
