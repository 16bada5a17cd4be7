import { type CSSProperties, memo, type ReactElement } from 'react';
import type { Key } from '../../protocol/definitions/types';
import { legendArea } from './cap-shape';
import { artId } from './CapArt';
import { type Rect, roundLength } from './geometry';
import styles from './KeyButton.module.css';
import { layOutLegend, type LegendText } from './legend';
import { hasSwitch, type KeyFace, keyId, onBoard, shapeOf, upright } from './model';
import { isLegible, layOutSmallLegend } from './small-legend';
import { type CapColors, capColors } from './themes';

/** The face's fields are separate props, so that `memo` skips a key whose face is equal. */
interface KeyButtonProps extends KeyFace {
  readonly keyData: Key;
  readonly index: number;
  readonly artPrefix: string;
  readonly themed: CapColors;
  readonly selected: boolean;
  readonly tabStop: boolean;
  /** The least font size of the main legend, in key units. */
  readonly leastLegend?: number;
}

/** A clockwise arrow along the upper edge of a knob's top. */
const TURN_ARROW = 'M-17-32A35 35 0 0 1 17-32m-4-8 4 8-9 1';

/** The board's font size is one key unit. */
export function units(length: number): string {
  return `${roundLength(length)}em`;
}

export function place({ x, y, w, h }: Rect): CSSProperties {
  return { left: units(x), top: units(y), width: units(w), height: units(h) };
}

function text(part: LegendText | undefined, line: string): ReactElement | undefined {
  if (!part?.text) return undefined;
  const scale = (part.narrowed ?? 1) < 1 ? `${part.narrowed} 1` : undefined;
  return (
    <span data-line={line} style={{ fontSize: units(part.size), scale }}>
      {part.text}
    </span>
  );
}

/** A selected cap is tinted, which would cost a dimmed legend its contrast and falsify a colour. */
export function colorsOf(props: KeyButtonProps): CapColors {
  return capColors(props.themed, { ...props, dimmed: props.dimmed && !props.selected });
}

export const KeyButton = memo(function KeyButton(props: KeyButtonProps): ReactElement {
  const { label, topLabel, bottomLabel, leastLegend = 0 } = props;
  const key = upright(props.keyData);
  const shape = shapeOf(key);
  const plain = layOutLegend(props, legendArea(shape));
  const isSmall = !isLegible(plain, leastLegend);
  const area = legendArea(shape, isSmall);
  const legend = isSmall
    ? layOutSmallLegend(props, area, leastLegend, Math.max(leastLegend, plain.main.size))
    : plain;
  const { c, t } = colorsOf(props);
  const whole = [topLabel, label, bottomLabel].filter(Boolean).join('\n');
  const style = {
    ...place({ ...onBoard(key, shape.main), w: key.w, h: key.h }),
    rotate: key.r === 0 ? undefined : `${key.r}deg`,
    color: t,
    '--cap': c,
    '--wash': props.color === undefined ? undefined : 'none',
  };
  return (
    <button
      type="button"
      className={styles.key}
      style={style}
      tabIndex={props.tabStop ? 0 : -1}
      title={props.tooltip ?? (legend.needsTooltip ? whole : undefined)}
      aria-label={props.name}
      aria-pressed={props.selected}
      data-index={props.index}
      data-key={hasSwitch(key) ? keyId(key) : undefined}
      data-encoder={key.ei}
      data-down={props.pressed ? '' : undefined}
      data-mark={props.mark}
    >
      {'second' in shape && <span className={styles.secondHit} style={place(shape.second)} />}
      <svg className={styles.art} viewBox="0 0 1 1" aria-hidden>
        <use href={`#${artId(props.artPrefix, shape)}`} />
      </svg>
      {key.clockwise !== undefined && (
        <svg className={styles.turn} viewBox="-50 -50 100 100" aria-hidden>
          <path d={TURN_ARROW} transform={key.clockwise ? undefined : 'scale(-1 1)'} />
        </svg>
      )}
      <span className={styles.legend} style={place(area)} data-small={isSmall || undefined}>
        {text(legend.top, 'top')}
        {text(legend.main, 'main')}
        {text(legend.bottom, 'bottom')}
      </span>
    </button>
  );
});
