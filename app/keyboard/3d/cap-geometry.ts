import type { BufferGeometry } from 'three';
import { CAP_MARGIN, knobCircles } from '../cap-shape';
import { corners, outlineOf, type Point, type Polygon, rotate } from '../geometry';
import { onBoard, rectsOf, shapeId } from '../model';
import { grow, leaning, Loft, rimOf, type Vertex } from './loft';
import { type Cap, topHeight } from './sculpt';
import type { Point3 } from './view';

type Body = Vertex[][];

const ORIGIN = { x: 0, y: 0 };
/** Below the case's top, so that a lifted cap shows no gap. */
const FOOT_Z = -0.1;

/**
 * From the foot up to the top's edge. `inset` and `rise` are shares of the way to the top's
 * outline and height; `lean` turns the normal from the wall's to the top's.
 */
const CAP_RINGS = [
  { inset: -0.08, rise: 0, radius: 0.06, lean: 0.12 },
  { inset: 0.3, rise: 0.55, radius: 0.09, lean: 0.2 },
  { inset: 0.76, rise: 0.95, radius: 0.135, lean: 0.3 },
  { inset: 0.9, rise: 0.992, radius: 0.135, lean: 0.62 },
  { inset: 1.08, rise: 1, radius: 0.125, lean: 1 },
];

/** `radius` and `rise` are shares of the knob's; `groove` is the depth of its knurling. */
const KNOB_RINGS = [
  { radius: 0.97, rise: 0, lean: 0, groove: 1 },
  { radius: 0.95, rise: 0.88, lean: 0.1, groove: 1 },
  { radius: 0.95, rise: 0.89, lean: 0.5, groove: 0 },
  { radius: 0.86, rise: 1, lean: 0.6, groove: 0 },
  { radius: 0.84, rise: 1, lean: 0.88, groove: 0 },
  { radius: 0.01, rise: 1, lean: 0.92, groove: 0 },
];
const KNOB_POINTS = 96;
/** The height of a stepped cap's lower part, as a share of the higher. */
const STEP = 0.55;

function capBody(cap: Cap, outline: Polygon, heightAt: (point: Point) => number): Body {
  const { top, shape } = cap;
  const wallTowards = ({ x, y }: Point): number =>
    Math.abs(x) > 0.5 ? top.x : y < 0 ? top.y : shape.main.h - top.y - top.h;
  const normalAt = ({ x, y }: Point): Point3 => {
    const fall = (dx: number, dy: number): number =>
      (heightAt({ x: x - dx, y: y - dy }) - heightAt({ x: x + dx, y: y + dy })) / 0.02;
    return { x: fall(0.01, 0), y: fall(0, 0.01), z: 1 };
  };
  return CAP_RINGS.map(({ inset, rise, radius, lean }) => {
    const ring = grow(outline, (out) => -CAP_MARGIN - inset * (wallTowards(out) - CAP_MARGIN));
    return rimOf(ring, radius, 3).map((point) => ({
      ...point,
      z: FOOT_Z + rise * (heightAt(point) - FOOT_Z),
      normal: leaning(point.out, lean, normalAt(point)),
    }));
  });
}

function knobBody({ shape, height }: Cap): Body {
  const knob = knobCircles(shape);
  const towards = (radians: number): Point => ({ x: Math.cos(radians), y: Math.sin(radians) });
  return KNOB_RINGS.map(({ radius, rise, lean, groove }) =>
    Array.from({ length: KNOB_POINTS }, (_, at) => {
      const radians = (2 * Math.PI * at) / KNOB_POINTS;
      // Each ridge is a rising flank, a falling flank and a valley.
      const flank = [-1, 1, 0][at % 3] ?? 0;
      const reach = knob.radius * (radius - (flank === 0 ? 0.06 * groove : 0));
      const { x, y } = towards(radians);
      return {
        x: knob.x + x * reach,
        y: knob.y + y * reach,
        z: FOOT_Z + rise * (height - FOOT_Z),
        normal: leaning(towards(radians + flank * groove), lean),
      };
    }),
  );
}

function bodiesOf(cap: Cap): Body[] {
  const { shape } = cap;
  const dished = (outline: Polygon): Body => capBody(cap, outline, (at) => topHeight(cap, at));
  if (shape.kind === 'knob') return [knobBody(cap)];
  if (shape.kind !== 'stepped') return outlineOf(rectsOf(shape)).map(dished);
  const step = capBody(cap, corners(shape.second), () => cap.height * STEP);
  return [step, dished(corners(shape.main))];
}

/** Every cap and knob in its place. The `part` of a vertex is the index of its cap. */
export function capGeometry(caps: readonly Cap[]): BufferGeometry {
  const loft = new Loft();
  const moulds = new Map<string, Body[]>();
  caps.forEach((cap, index) => {
    const mould = `${shapeId(cap.shape)} ${cap.height} ${cap.slope}`;
    const bodies = moulds.get(mould) ?? bodiesOf(cap);
    moulds.set(mould, bodies);
    const placed = (vertex: Vertex): Vertex => {
      const { x, y } = onBoard(cap.key, vertex);
      const turned = rotate(vertex.normal, cap.key.r, ORIGIN);
      return { x, y, z: vertex.z, normal: { x: turned.x, y: turned.y, z: vertex.normal.z } };
    };
    for (const body of bodies) {
      const rings = body.map((ring) => ring.map(placed));
      loft.add(rings, index);
    }
  });
  return loft.geometry();
}
