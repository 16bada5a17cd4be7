import { CanvasTexture } from 'three';
import { knobCircles } from '../cap-shape';
import type { Polygon, Rect } from '../geometry';
import { footprintOf, onBoard } from '../model';
import { sharpPath } from '../svg-path';
import { caseEdge } from './case-geometry';
import { rimOf } from './loft';
import type { Cap } from './sculpt';

const PIXELS_PER_UNIT = 20;
const MOST_PIXELS = 1024;

function pathOfCaps(caps: readonly Cap[]): Path2D {
  const path = new Path2D();
  for (const { key, shape } of caps) {
    if (shape.kind === 'knob') {
      const { radius, ...centre } = knobCircles(shape);
      const { x, y } = onBoard(key, centre);
      path.moveTo(x + radius, y);
      path.arc(x, y, radius, 0, 2 * Math.PI);
    } else {
      path.addPath(new Path2D(sharpPath(footprintOf(key))));
    }
  }
  return path;
}

/**
 * Light and camera never move, so shadows are painted once, over `area` of the board: in red
 * those of the caps on the case, and in green that of the case on the desk. Blue is where lighting
 * spills onto the desk.
 */
export function paintShadows(
  area: Rect,
  outlines: readonly Polygon[],
  caps: readonly Cap[],
): CanvasTexture {
  const scale = Math.min(PIXELS_PER_UNIT, MOST_PIXELS / Math.max(area.w, area.h));
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(area.w * scale);
  canvas.height = Math.ceil(area.h * scale);
  const context = canvas.getContext('2d');
  if (!context) throw new Error('No 2D canvas');
  context.fillRect(0, 0, canvas.width, canvas.height);
  // Shapes stay black, which adds nothing. Only their shadows show.
  context.globalCompositeOperation = 'lighter';
  context.scale(canvas.width / area.w, canvas.height / area.h);
  context.translate(-area.x, -area.y);

  const cast = (path: Path2D, color: string, blur: number, x: number, y: number): void => {
    context.shadowColor = color;
    context.shadowBlur = blur * scale;
    context.shadowOffsetX = x * scale;
    context.shadowOffsetY = y * scale;
    context.fill(path);
  };
  const keys = pathOfCaps(caps);
  cast(keys, '#800000', 0.1, 0, 0.02);
  cast(keys, '#800000', 0.24, 0.08, 0.13);
  const feet = outlines.map((outline) => caseEdge(outline));
  const body = new Path2D(sharpPath(feet.map((foot) => rimOf(foot, 0.4))));
  cast(body, '#008000', 0.14, 0, 0.04);
  cast(body, '#008000', 0.42, 0.05, 0.18);
  cast(body, '#0000ff', 0.4, 0, 0.1);

  const texture = new CanvasTexture(canvas);
  texture.flipY = false;
  return texture;
}
