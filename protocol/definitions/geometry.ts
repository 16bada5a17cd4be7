import type { Key } from './types';

export type Shape = Pick<
  Key,
  'x' | 'y' | 'w' | 'h' | 'x2' | 'y2' | 'w2' | 'h2' | 'r' | 'rx' | 'ry'
>;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Bounds extends Point {
  readonly width: number;
  readonly height: number;
}

/** The box around the shapes as they are drawn, rotation included. */
export function boundsOf(shapes: readonly Shape[]): Bounds {
  const points = shapes.flatMap(corners);
  const x = points.reduce((least, point) => Math.min(least, point.x), Infinity);
  const y = points.reduce((least, point) => Math.min(least, point.y), Infinity);
  const right = points.reduce((most, point) => Math.max(most, point.x), -Infinity);
  const bottom = points.reduce((most, point) => Math.max(most, point.y), -Infinity);
  return { x, y, width: right - x, height: bottom - y };
}

function corners({ x, y, w, h, x2 = 0, y2 = 0, w2 = w, h2 = h, r, rx, ry }: Shape): Point[] {
  const radians = (r * Math.PI) / 180;
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  const [left, right] = [Math.min(x, x + x2), Math.max(x + w, x + x2 + w2)];
  const [top, bottom] = [Math.min(y, y + y2), Math.max(y + h, y + y2 + h2)];
  const rotate = (px: number, py: number): Point => ({
    x: rx + (px - rx) * cos - (py - ry) * sin,
    y: ry + (px - rx) * sin + (py - ry) * cos,
  });
  return [rotate(left, top), rotate(right, top), rotate(left, bottom), rotate(right, bottom)];
}

/** The point by which a layout option is moved into place: the corner of its leftmost top key. */
export function anchorOf(shapes: readonly Shape[]): Point {
  const {
    x,
    y,
    x2 = 0,
    y2 = 0,
  } = shapes.reduce((best, shape) =>
    shape.y < best.y || (shape.y === best.y && shape.x < best.x) ? shape : best,
  );
  const sticksOut = y2 < 0 || (y2 === 0 && x2 < 0);
  return sticksOut ? { x: x + x2, y: y + y2 } : { x, y };
}
