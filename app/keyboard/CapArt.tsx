import { memo, type ReactElement } from 'react';
import type { Key } from '../../protocol/definitions/types';
import styles from './art.module.css';
import { CAP_MARGIN, knobCircles, topOf } from './cap-shape';
import { inset, outlineOf, type Rect, roundLength } from './geometry';
import { type KeyShape, rectsOf, shapeId, shapeOf, upright } from './model';
import { circlePath, roundedPath } from './svg-path';

interface ArtProps {
  /** Keeps the ids of two pictures on one page apart. */
  readonly prefix: string;
  readonly shape: KeyShape;
  /** The cap has thin walls, which leaves a larger top. */
  readonly isFlat?: boolean;
}

const FOCUS_OFFSET = 0.045;

export function artId(prefix: string, shape: KeyShape): string {
  return `${prefix}${shapeId(shape)}`;
}

/**
 * The stops of a gradient: an offset, then an amount of light (above 0) or shade (below 0). They
 * are laid over the cap's colour, so they suit every theme.
 */
type Stops = readonly (readonly [number, number])[];

const LIGHTS: Record<string, { readonly x: number; readonly y: number; readonly stops: Stops }> = {
  wall: {
    x: 0,
    y: 1,
    stops: [
      [0, -0.12],
      [0.7, -0.24],
      [0.86, -0.2],
      [1, -0.38],
    ],
  },
  dish: {
    x: 0,
    y: 1,
    stops: [
      [0, -0.07],
      [0.45, -0.001],
      [0.46, 0.001],
      [1, 0.06],
    ],
  },
  rim: {
    x: 0,
    y: 1,
    stops: [
      [0, 0.26],
      [0.2, 0.08],
      [0.85, 0.08],
      [1, 0.2],
    ],
  },
  metal: {
    x: 1,
    y: 1,
    stops: [
      [0.1, 0.22],
      [0.5, 0.001],
      [0.51, -0.001],
      [0.9, -0.14],
    ],
  },
};

/** Draws each shape of cap once, for keys to refer to. Colours and rings come from the key. */
export const CapArt = memo(function CapArt({
  prefix,
  keys,
  isFlat,
}: {
  readonly prefix: string;
  readonly isFlat?: boolean;
  readonly keys: readonly Key[];
}): ReactElement {
  const shapes = new Map(
    keys
      .map(upright)
      .map(shapeOf)
      .map((shape) => [artId(prefix, shape), shape]),
  );
  return (
    <defs>
      {Object.entries(LIGHTS).map(([name, { x, y, stops }]) => (
        <linearGradient key={name} id={prefix + name} x2={x} y2={y}>
          {stops.map(([offset, light]) => (
            <stop
              key={offset}
              offset={offset}
              stopColor={light > 0 ? '#fff' : '#000'}
              stopOpacity={Math.abs(light)}
            />
          ))}
        </linearGradient>
      ))}
      {[...shapes].map(([id, shape]) => (
        <g key={id} id={id}>
          {shape.kind === 'knob' ? (
            <Knob prefix={prefix} shape={shape} />
          ) : (
            <Cap prefix={prefix} shape={shape} isFlat={isFlat} />
          )}
        </g>
      ))}
    </defs>
  );
});

function Cap({ prefix, shape, isFlat }: ArtProps): ReactElement {
  const rects = rectsOf(shape);
  const path = (parts: Rect[], reach: number): string => roundedPath(outlineOf(parts), reach);
  const foot = path(
    rects.map((rect) => inset(rect, CAP_MARGIN)),
    0.13,
  );
  const raised = shape.kind === 'stepped' ? [shape.main] : rects;
  const top = path(
    raised.map((rect) => topOf(rect, shape, isFlat)),
    0.12,
  );
  return (
    <>
      <path d={foot} className={styles.shadow} />
      <path d={foot} className={styles.plastic} />
      <path d={foot} fill={`url(#${prefix}wall)`} />
      {shape.kind === 'stepped' && (
        <path d={path([inset(shape.second, 0.08, 0.09, 0.14)], 0.1)} className={styles.step} />
      )}
      <path d={top} className={styles.topShade} />
      <path d={top} className={styles.plastic} />
      <path
        d={top}
        fill={`url(#${prefix}dish)`}
        stroke={`url(#${prefix}rim)`}
        className={styles.rim}
      />
      <Rings
        edge={foot}
        around={path(
          rects.map((rect) => inset(rect, -FOCUS_OFFSET)),
          0.22,
        )}
      />
    </>
  );
}

function Knob({ prefix, shape }: ArtProps): ReactElement {
  const { x, y, radius, topY, topRadius } = knobCircles(shape);
  const circle = (centreY: number, size: number): string => circlePath({ x, y: centreY }, size);
  const [foot, top] = [circle(y, radius), circle(topY, topRadius)];
  return (
    <>
      <path d={foot} className={styles.knobShadow} />
      <path d={foot} className={styles.plastic} />
      <path d={foot} fill={`url(#${prefix}rim)`} />
      <path
        d={circle(y, radius * 0.87)}
        pathLength={72}
        strokeWidth={roundLength(radius * 0.26)}
        className={styles.knurl}
      />
      <path d={top} className={styles.topShade} />
      <path d={top} className={styles.plastic} />
      <path
        d={top}
        fill={`url(#${prefix}metal)`}
        stroke={`url(#${prefix}rim)`}
        className={styles.rim}
      />
      <Rings edge={foot} around={circle(y, radius + CAP_MARGIN + FOCUS_OFFSET)} />
    </>
  );
}

/** The selection lies on the cap's edge and the focus around it, so that both show at once. */
export function Rings({
  edge,
  around,
}: {
  readonly edge: string;
  readonly around: string;
}): ReactElement {
  return (
    <>
      <path d={edge} className={styles.ringShade} />
      <path d={edge} className={styles.ring} />
      <path d={edge} className={styles.ringCore} />
      <path d={around} className={styles.focusShade} />
      <path d={around} className={styles.focus} />
    </>
  );
}
