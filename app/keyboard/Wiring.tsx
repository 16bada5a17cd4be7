import type { ReactNode } from 'react';
import type { Key } from '../../protocol/definitions/types';
import type { Line } from '../../protocol/diagnosis/diagnose';
import { type Point, roundLength } from './geometry';
import { hasSwitch, isDrawn, onBoard } from './model';

interface WiringProps {
  readonly keys: readonly Key[];
  /** By default, every row and column. */
  readonly lines?: readonly Line[];
}

const COLORS = { row: '#ffd166', col: '#6fd3ff' };
const OUTLINE = '#160d0d';
/** Wires pass beside the legends, and a row's dot does not hide a column's. */
const OFFSETS = { row: { x: 0, y: 0.27 }, col: { x: -0.29, y: 0 } };

function allLines(keys: readonly Key[]): Line[] {
  return (['row', 'col'] as const).flatMap((axis) =>
    [...new Set(keys.map((key) => key[axis]))].map((index) => ({ axis, index })),
  );
}

function pointsOf(keys: readonly Key[], { axis, index }: Line): Point[] {
  const { x, y } = OFFSETS[axis];
  return keys
    .filter((key) => key[axis] === index)
    .map((key) => onBoard(key, { x: key.w / 2 + x, y: key.h / 2 + y }))
    .sort((a, b) => (axis === 'row' ? a.x - b.x || a.y - b.y : a.y - b.y || a.x - b.x));
}

/** The matrix's rows and columns as wires from switch to switch: an overlay for the picture. */
export function Wiring({ keys, lines }: WiringProps): ReactNode {
  const wired = keys.filter((key) => isDrawn(key) && hasSwitch(key));
  return (lines ?? allLines(wired)).map((line) => {
    const points = pointsOf(wired, line);
    const path = points.map(({ x, y }) => `${roundLength(x)},${roundLength(y)}`).join(' ');
    const name = `${line.axis}-${line.index}`;
    const color = COLORS[line.axis];
    return (
      <g key={name} data-wire={name} fill="none" stroke={OUTLINE} strokeLinejoin="round">
        <polyline points={path} strokeWidth={0.085} />
        <polyline points={path} strokeWidth={0.045} stroke={color} />
        {points.map(({ x, y }, at) => (
          <circle
            key={at}
            cx={roundLength(x)}
            cy={roundLength(y)}
            r={0.075}
            fill={color}
            strokeWidth={0.02}
          />
        ))}
      </g>
    );
  });
}
