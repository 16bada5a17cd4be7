import type { BufferGeometry } from 'three';
import { corners, type Polygon, type Rect } from '../geometry';
import { footprintOf } from '../model';
import { grow, leaning, Loft, rimOf, UP, type Vertex } from './loft';
import type { Cap } from './sculpt';

const BEZEL = 0.4;
/** The bezel is wider by this much at the back, where the caps hide part of it. */
const BACK_BEZEL = 0.26;
export const DESK_Z = -0.62;

/** From the desk up: a rounded underside, the wall, a bright chamfer and the top. */
const CASE_RINGS = [
  { inset: 0.1, z: DESK_Z, lean: -0.6 },
  { inset: 0, z: DESK_Z + 0.12, lean: 0 },
  { inset: 0, z: -0.07, lean: 0.1 },
  { inset: 0.008, z: -0.055, lean: 0.5 },
  { inset: 0.055, z: -0.006, lean: 0.62 },
  { inset: 0.075, z: 0, lean: 1 },
];

/** The `part` of the case's vertices is how much light they give back. */
const LIGHT = { body: 1, lip: 1.7, well: 0.07 };

/** The edge of a piece of the case, or a line that runs `reach` outside it. */
export function caseEdge(outline: Polygon, reach = 0): Polygon {
  return grow(outline, ({ y }) => BEZEL + BACK_BEZEL * Math.max(0, -y) + reach);
}

function ringOf(polygon: Polygon, radius: number, z: number, lean = 1): Vertex[] {
  return rimOf(polygon, radius).map(({ x, y, out }) => ({ x, y, z, normal: leaning(out, lean) }));
}

/** The well around the switches is a dark patch on the top: the caps hide that it has no depth. */
export function caseGeometry(outlines: readonly Polygon[], caps: readonly Cap[]): BufferGeometry {
  const loft = new Loft();
  for (const outline of outlines) {
    const rings = CASE_RINGS.map(({ inset, z, lean }) =>
      ringOf(caseEdge(outline, -inset), 0.36 - inset, z, lean),
    );
    loft.add(rings, LIGHT.body);
  }
  const switches = caps.filter(({ shape }) => shape.kind !== 'knob');
  for (const footprint of switches.flatMap(({ key }) => footprintOf(key))) {
    const around = (reach: number): Polygon => grow(footprint, () => reach);
    loft.add([ringOf(around(0.06), 0.1, 0.002)], LIGHT.lip);
    loft.add([ringOf(around(0.04), 0.08, 0.004)], LIGHT.well);
  }
  return loft.geometry();
}

export function deskGeometry(area: Rect): BufferGeometry {
  const loft = new Loft();
  loft.add([corners(area).map((corner) => ({ ...corner, z: DESK_Z, normal: UP }))], 0);
  return loft.geometry();
}
