import { Matrix4 } from 'three';
import { boundsOf, centreOf, inset, type Point, type Rect, roundLength } from '../geometry';

/** A point on the board, in key units, and its height above the top of the case. */
export interface Point3 extends Point {
  readonly z: number;
}

/** A fixed camera. WebGL and CSS are both given this one projection, so they line up at any size. */
export interface View {
  /** The point of the board that the camera looks at, and from how far. */
  readonly target: Point;
  readonly distance: number;
  /** What the picture shows, in key units as they appear at the target, which is at 0,0. */
  readonly frame: Rect;
}

/**
 * The camera's tilt away from straight above. More would hide rows behind each other and squeeze
 * the legends.
 */
export const PITCH_RADIANS = (31 * Math.PI) / 180;
const [SIN, COS] = [Math.sin(PITCH_RADIANS), Math.cos(PITCH_RADIANS)];

export function project({ target, distance }: Omit<View, 'frame'>, { x, y, z }: Point3): Point {
  const forwards = y - target.y;
  const scale = distance / (distance - forwards * SIN - z * COS);
  return { x: (x - target.x) * scale, y: (forwards * COS - z * SIN) * scale };
}

export function viewOf(points: readonly Point3[]): View {
  const bounds = boundsOf(points);
  const camera = { target: centreOf(bounds), distance: 9 + 1.1 * Math.max(bounds.w, bounds.h) };
  const frame = inset(boundsOf(points.map((point) => project(camera, point))), -0.05);
  return { ...camera, frame };
}

/** From the board to a camera at the origin. The board's y runs down, and WebGL's up. */
export function boardMatrix({ target, distance }: View): Matrix4 {
  return new Matrix4()
    .makeTranslation(0, 0, -distance)
    .multiply(new Matrix4().makeRotationX(-PITCH_RADIANS))
    .multiply(new Matrix4().makeScale(1, -1, 1))
    .multiply(new Matrix4().makeTranslation(-target.x, -target.y, 0));
}

export function lensMatrix({ frame: { x, y, w, h }, distance }: View): Matrix4 {
  const [near, far] = [distance / 2, distance * 2];
  return new Matrix4().makePerspective(x / 2, (x + w) / 2, -y / 2, -(y + h) / 2, near, far);
}

/** The CSS that lays an element in board coordinates, with 1em to a key, level at a height. */
export function levelTransform({ target, distance }: View, z: number): string {
  const move = [-target.x, -target.y, z].map((length) => `${roundLength(length)}em`).join(',');
  return `perspective(${roundLength(distance)}em) rotateX(${PITCH_RADIANS}rad) translate3d(${move})`;
}

/**
 * The same for a small patch of a surface around `at`. It leaves out the perspective within the
 * patch: browsers draw text under a 2D transform from its outlines, and under a 3D one from pixels.
 */
export function patchTransform(view: View, at: Point, heightAt: (point: Point) => number): string {
  const STEP = 0.1;
  const seen = (dx: number, dy: number): Point => {
    const point = { x: at.x + dx, y: at.y + dy };
    return project(view, { ...point, z: heightAt(point) });
  };
  const origin = seen(0, 0);
  const axes = [seen(STEP, 0), seen(0, STEP)]
    .flatMap(({ x, y }) => [x - origin.x, y - origin.y])
    .map((length) => roundLength(length / STEP));
  const move = ({ x, y }: Point): string => `translate(${roundLength(x)}em,${roundLength(y)}em)`;
  return `${move(origin)} matrix(${axes.join(',')},0,0) ${move({ x: -at.x, y: -at.y })}`;
}
