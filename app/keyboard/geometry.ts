/** Lengths are in key units, with y growing downwards. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Rect extends Point {
  readonly w: number;
  readonly h: number;
}

/** Corners in clockwise order, as seen on screen. */
export type Polygon = readonly Point[];

export function rotate(point: Point, degrees: number, about: Point): Point {
  if (degrees === 0) return point;
  const radians = (degrees * Math.PI) / 180;
  const [sin, cos] = [Math.sin(radians), Math.cos(radians)];
  const [dx, dy] = [point.x - about.x, point.y - about.y];
  return { x: about.x + dx * cos - dy * sin, y: about.y + dx * sin + dy * cos };
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** Where the rounding of a corner meets an edge: `reach` along it, and never past its middle. */
export function alongEdge(corner: Point, to: Point, reach: number): Point {
  return between(corner, to, Math.min(0.5, reach / Math.hypot(to.x - corner.x, to.y - corner.y)));
}

export function corners({ x, y, w, h }: Rect): Polygon {
  return [
    { x, y },
    { x: x + w, y },
    { x: x + w, y: y + h },
    { x, y: y + h },
  ];
}

export function centreOf({ x, y, w, h }: Rect): Point {
  return { x: x + w / 2, y: y + h / 2 };
}

export function boundsOf(points: readonly Point[]): Rect {
  if (points.length === 0) return { x: 0, y: 0, w: 0, h: 0 };
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { x: left, y: top, w: right - left, h: bottom - top };
}

/** A negative amount grows the rectangle. */
export function inset({ x, y, w, h }: Rect, sides: number, top = sides, bottom = top): Rect {
  return { x: x + sides, y: y + top, w: w - 2 * sides, h: h - top - bottom };
}

export function encloses(outer: Rect, inner: Rect): boolean {
  return (
    outer.x <= inner.x &&
    outer.y <= inner.y &&
    outer.x + outer.w >= inner.x + inner.w &&
    outer.y + outer.h >= inner.y + inner.h
  );
}

/** Each corner with the one after it. */
export function edgesOf(polygon: Polygon): (readonly [Point, Point])[] {
  return polygon.map((from, index) => [from, polygon[(index + 1) % polygon.length] ?? from]);
}

export function areaOf(polygon: Polygon): number {
  return edgesOf(polygon).reduce((sum, [a, b]) => sum + a.x * b.y - b.x * a.y, 0) / 2;
}

/** Positive where the way from a by b to c turns clockwise. */
function turn(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

export function convexHull(points: readonly Point[]): Polygon {
  const half = (sorted: readonly Point[]): Point[] => {
    const chain: Point[] = [];
    for (const point of sorted) {
      for (;;) {
        const [a, b] = [chain.at(-2), chain.at(-1)];
        if (!a || !b || turn(a, b, point) > 1e-6) break;
        chain.pop();
      }
      chain.push(point);
    }
    return chain.slice(0, -1);
  };
  const sorted = [...points].sort((a, b) => a.x - b.x || a.y - b.y);
  return [...half(sorted), ...half(sorted.reverse())];
}

/** The widest lane between two convex polygons along an edge of either; negative if they overlap. */
export function gapBetween(first: Polygon, second: Polygon): number {
  const beyond = (polygon: Polygon, other: Polygon): number =>
    edgesOf(polygon).reduce((widest, [a, b]) => {
      const nearest = other.reduce((least, point) => Math.min(least, -turn(a, b, point)), Infinity);
      return Math.max(widest, nearest / (Math.hypot(b.x - a.x, b.y - a.y) || 1));
    }, -Infinity);
  return Math.max(beyond(first, second), beyond(second, first));
}

/** The outline of rectangles taken together: one polygon for each connected piece. */
export function outlineOf(rects: readonly Rect[]): Polygon[] {
  if (rects.length === 1) return rects.map(corners);
  const stops = (values: number[]): number[] =>
    [...new Set(values.map(roundLength))].sort((a, b) => a - b);
  const xs = stops(rects.flatMap(({ x, w }) => [x, x + w]));
  const ys = stops(rects.flatMap(({ y, h }) => [y, y + h]));
  const name = ({ x, y }: Point): string => `${x},${y}`;

  // Of the cells between those stops, an edge that two covered ones share is not on the outline.
  const edges = new Map<string, readonly [Point, Point]>();
  for (const [left, right] of spans(xs)) {
    for (const [top, bottom] of spans(ys)) {
      const middle = { x: (left + right) / 2, y: (top + bottom) / 2, w: 0, h: 0 };
      if (!rects.some((rect) => encloses(rect, middle))) continue;
      const cell = [
        { x: left, y: top },
        { x: right, y: top },
        { x: right, y: bottom },
        { x: left, y: bottom },
      ];
      for (const [a, b] of edgesOf(cell)) {
        if (!edges.delete(`${name(b)} ${name(a)}`)) edges.set(`${name(a)} ${name(b)}`, [a, b]);
      }
    }
  }

  const remaining = [...edges.values()];
  const polygons: Polygon[] = [];
  while (remaining.length > 0) {
    const loop: Point[] = [];
    for (let next = 0; next >= 0;) {
      const [edge] = remaining.splice(next, 1);
      if (!edge) break;
      loop.push(edge[0]);
      next = remaining.findIndex(([from]) => name(from) === name(edge[1]));
    }
    polygons.push(
      loop.filter((point, index) => {
        const [before = point, after = point] = [
          loop.at(index - 1),
          loop[(index + 1) % loop.length],
        ];
        return turn(before, point, after) !== 0;
      }),
    );
  }
  return polygons;
}

function spans(stops: readonly number[]): (readonly [number, number])[] {
  return stops.slice(1).map((end, index) => [stops[index] ?? end, end]);
}

/** Drops digits that no screen shows, and on which servers and browsers may disagree. */
export function roundLength(length: number): number {
  return Math.round(length * 1000) / 1000;
}
