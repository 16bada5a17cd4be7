import { alongEdge, edgesOf, type Point, type Polygon, roundLength } from './geometry';

const at = ({ x, y }: Point): string => `${roundLength(x)} ${roundLength(y)}`;

export function sharpPath(polygons: readonly Polygon[]): string {
  return polygons.map((polygon) => `M${polygon.map(at).join('L')}Z`).join('');
}

/** Each corner is rounded from `reach` before it to `reach` after it, as far as its edges allow. */
export function roundedPath(polygons: readonly Polygon[], reach: number): string {
  const towards = (from: Point, to: Point): Point => alongEdge(from, to, reach);
  const rounded = (polygon: Polygon): string => {
    const corners = edgesOf(polygon).map(([corner, after], index) => {
      const before = polygon.at(index - 1) ?? corner;
      return `${at(towards(corner, before))}Q${at(corner)} ${at(towards(corner, after))}`;
    });
    return `M${corners.join('L')}Z`;
  };
  return polygons.map(rounded).join('');
}

export function circlePath({ x, y }: Point, radius: number): string {
  const r = roundLength(radius);
  return `M${at({ x: x - r, y })}a${r} ${r} 0 0 1 ${2 * r} 0a${r} ${r} 0 0 1 ${-2 * r} 0Z`;
}
