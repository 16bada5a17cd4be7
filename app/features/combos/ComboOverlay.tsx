import type { ReactNode } from 'react';
import type { Key } from '../../../protocol/definitions/types';
import { between, roundLength } from '../../keyboard/geometry';
import { textWidth } from '../../keyboard/legend';
import { distance, type Label, LABEL_HEIGHT, middleOf, placeLabel } from './placing';

export interface DrawnCombo {
  readonly index: number;
  readonly keys: readonly Key[];
  readonly result: string;
}

interface ComboOverlayProps {
  readonly drawn: readonly Key[];
  readonly combos: readonly DrawnCombo[];
  /** This slot stands out, and the others fade. */
  readonly shown?: number;
}

/** They are light, so that the dark outline and text show on every cap. */
const COLORS = ['#ffd166', '#6fd3ff', '#9be58f', '#ffa3c7', '#c9b3ff', '#ffb27a'];
const INK = '#160d0d';
const [FONT_SIZE, MAX_LABEL_WIDTH, PADDING] = [0.2, 2.4, 0.2];
/** A line ends this far from the middle of its key, beside the legend. */
const BESIDE_LEGEND = 0.3;
/** Text is laid out larger and scaled down, since browsers round a font size below 1 away. */
const TEXT_SCALE = 100;

/** Joins the keys of each combo to a label with its result: an overlay for the picture. */
export function ComboOverlay({ drawn, combos, shown }: ComboOverlayProps): ReactNode {
  const taken: Label[] = [];
  const placed = combos.map((combo) => {
    const size = Math.min(FONT_SIZE, MAX_LABEL_WIDTH / textWidth(combo.result));
    const w = Math.max(LABEL_HEIGHT, textWidth(combo.result) * size + PADDING);
    const label = placeLabel(combo.keys, w, drawn, taken);
    taken.push(label);
    const color = COLORS[combo.index % COLORS.length];
    const opacity = shown === undefined || shown === combo.index ? 1 : 0.2;
    return { ...combo, size, label, color, opacity };
  });

  const lines = placed.map(({ index, keys, label, color, opacity }) => {
    const ends = keys.map(middleOf).map((middle) => {
      const { x, y } = between(middle, label, BESIDE_LEGEND / (distance(middle, label) || 1));
      return { x: roundLength(x), y: roundLength(y) };
    });
    const from = `M${roundLength(label.x)} ${roundLength(label.y)}`;
    const path = ends.map(({ x, y }) => `${from}L${x} ${y}`).join('');
    return (
      <g key={index} opacity={opacity} stroke={INK} strokeLinecap="round">
        <path d={path} strokeWidth={0.075} />
        <path d={path} strokeWidth={0.04} stroke={color} />
        {ends.map(({ x, y }, at) => (
          <circle key={at} cx={x} cy={y} r={0.07} fill={color} strokeWidth={0.02} />
        ))}
      </g>
    );
  });

  const labels = placed.map(({ index, result, size, label: { x, y, w }, color, opacity }) => (
    <g
      key={index}
      data-combo={index}
      opacity={opacity}
      transform={`translate(${roundLength(x)} ${roundLength(y)})`}
    >
      <rect
        x={roundLength(-w / 2)}
        y={-LABEL_HEIGHT / 2}
        width={roundLength(w)}
        height={LABEL_HEIGHT}
        rx={LABEL_HEIGHT / 2}
        fill={color}
        stroke={INK}
        strokeWidth={0.02}
      />
      <text
        transform={`scale(${1 / TEXT_SCALE})`}
        fontSize={roundLength(size * TEXT_SCALE)}
        fontWeight={600}
        fill={INK}
        textAnchor="middle"
        dominantBaseline="central"
      >
        {result}
      </text>
    </g>
  ));

  // No line may cross a label.
  return (
    <>
      <g>{lines}</g>
      <g>{labels}</g>
    </>
  );
}
