import type { Key } from '../../../protocol/definitions/types';
import { caseOutlines } from '../case-shape';
import { boundsOf, centreOf, inset, type Polygon, type Rect } from '../geometry';
import { onBoard } from '../model';
import { caseEdge, DESK_Z } from './case-geometry';
import { type Cap, planeHeight, sculpt, TALLEST } from './sculpt';
import { patchTransform, type Point3, type View, viewOf } from './view';

/** The parts of the 3D scene that depend only on the keys' positions and sizes. */
export interface Board {
  readonly caps: readonly Cap[];
  readonly outlines: readonly Polygon[];
  /** The part of the desk that the shadow falls on. */
  readonly desk: Rect;
  readonly view: View;
  /** For each cap, the CSS that lays its button on its top. */
  readonly transforms: readonly string[];
}

const SHADOW_REACH = 0.6;

/** `keys` has the decals too, which shape the case; `drawn` gives the order of the caps. */
export function boardOf(keys: readonly Key[], drawn: readonly Key[]): Board {
  const caps = sculpt(drawn);
  const outlines = caseOutlines(keys);
  const around = (reach: number, z: number): Point3[] =>
    outlines.flatMap((outline) => caseEdge(outline, reach)).map((point) => ({ ...point, z }));
  const shadow = around(SHADOW_REACH, DESK_Z);
  const view = viewOf([...shadow, ...around(0, 0), ...around(-0.3, TALLEST)]);
  const transforms = caps.map((cap) =>
    patchTransform(view, onBoard(cap.key, centreOf(cap.top)), (point) => planeHeight(cap, point)),
  );
  return { caps, outlines, desk: inset(boundsOf(shadow), -0.2), view, transforms };
}
