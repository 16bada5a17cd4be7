import { fitInside, type Rect, type Size } from '../../media/geometry';

const NEW_ITEM_SHARE = 0.4;
/**
 * The positions to try on each axis, as shares of the free room: the middle, the two edges, then
 * halfway between.
 */
const STOPS = [0.5, 1, 0, 0.25, 0.75];

const sharedLength = (from: number, length: number, other: number, otherLength: number): number =>
  Math.max(0, Math.min(from + length, other + otherLength) - Math.max(from, other));

const sharedArea = (a: Rect, b: Rect): number =>
  sharedLength(a.x, a.width, b.x, b.width) * sharedLength(a.y, a.height, b.y, b.height);

/** Where a theme's new item hides the least of those that are there, wherever they were moved. */
export function placeItem(view: Size, shape: Size, taken: readonly Rect[]): Rect {
  const { width, height } = fitInside(view, shape, NEW_ITEM_SHARE);
  const places = STOPS.flatMap((down) =>
    STOPS.map((across) => ({
      x: (view.width - width) * across,
      y: (view.height - height) * down,
      width,
      height,
    })),
  );
  // Cubed, so that covering one item whole is worse than covering a part of several.
  const cost = (place: Rect): number =>
    taken.reduce((sum, rect) => sum + (sharedArea(place, rect) / sharedArea(rect, rect)) ** 3, 0);
  return places.reduce((best, place) => (cost(place) < cost(best) ? place : best));
}
