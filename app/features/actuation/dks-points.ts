import { DKS_POINTS } from '../../../protocol/layout/actuation';

/** One action's point at each stage. */
export type Points = readonly number[];

const [NONE, DOWN, UP] = [0, DKS_POINTS.indexOf('down'), DKS_POINTS.indexOf('up')];

export const stepPoint = (points: Points, stage: number): Points =>
  points.with(stage, ((points[stage] ?? NONE) + 1) % DKS_POINTS.length);

/** Whether the action's key is held once `stage` has passed. */
export const isHeldAfter = (points: Points, stage: number): boolean =>
  points.slice(0, stage + 1).findLast((point) => point !== NONE) === DOWN;

/** How far a drag gets: it stops before another point, and at the timeline's ends. */
export function reach(points: Points, from: number, wanted: number): number {
  const step = Math.sign(wanted - from);
  let at = from;
  while (at !== wanted && points[at + step] === NONE) at += step;
  return at;
}

/**
 * Dragging a point moves it. Dragging from an empty stage adds a press and a release at the two
 * ends, unless the key is already held there.
 */
export function dragPoint(points: Points, from: number, wanted: number): Points {
  const to = reach(points, from, wanted);
  const point = points[from] ?? NONE;
  if (to === from) return points;
  if (point !== NONE) return points.with(from, NONE).with(to, point);
  if (isHeldAfter(points, from)) return points;
  return points.with(Math.min(from, to), DOWN).with(Math.max(from, to), UP);
}
