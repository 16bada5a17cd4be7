import { memo, type ReactElement } from 'react';
import { knobCircles, topOf } from '../cap-shape';
import { artId, Rings } from '../CapArt';
import { inset, outlineOf } from '../geometry';
import { type KeyShape, rectsOf } from '../model';
import { circlePath, roundedPath } from '../svg-path';
import type { Cap } from './sculpt';

function aroundTop(shape: KeyShape, reach: number): string {
  if (shape.kind === 'knob') {
    const knob = knobCircles(shape);
    return circlePath(knob, knob.radius * 0.88 + reach);
  }
  const raised = shape.kind === 'stepped' ? [shape.main] : rectsOf(shape);
  const tops = raised.map((rect) => inset(topOf(rect, shape), -reach));
  return roundedPath(outlineOf(tops), 0.14 + reach);
}

/** What the buttons draw in 3D, in place of caps: the rings of selection, press, error and focus. */
export const TopArt = memo(function TopArt({
  prefix,
  caps,
}: {
  readonly prefix: string;
  readonly caps: readonly Cap[];
}): ReactElement {
  const shapes = new Map(caps.map(({ shape }) => [artId(prefix, shape), shape]));
  return (
    <defs>
      {[...shapes].map(([id, shape]) => (
        <g key={id} id={id}>
          <Rings edge={aroundTop(shape, 0.03)} around={aroundTop(shape, 0.12)} />
        </g>
      ))}
    </defs>
  );
});
