import { type KeyboardEvent, type PointerEvent, type ReactNode, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import {
  moveRect,
  resizeRect,
  snap,
  type Corner,
  type Rect,
  type Size,
} from '../../media/geometry';
import styles from './Screen.module.css';

const CORNERS: readonly Corner[] = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
];
const STEPS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const STEPS_ACROSS = 100;

interface BoxProps {
  readonly label: string;
  readonly rect: Rect;
  /** What its parent element shows, in the units of `rect`. */
  readonly area: Size;
  readonly look: 'crop' | 'selected' | 'plain';
  readonly disabled: boolean;
  readonly onChange: (rect: Rect) => void;
  readonly onFocus?: () => void;
  readonly onDelete?: () => void;
  readonly children?: ReactNode;
}

/** A box of fixed shape that is moved and resized within an area, by pointer or by keys. */
export function Box({
  label,
  rect,
  area,
  look,
  disabled,
  onChange,
  ...props
}: BoxProps): ReactNode {
  const { t } = useTranslation('screen');
  const drag = useRef<{ rect: Rect; x: number; y: number; corner?: Corner }>();

  function onPointerDown(event: PointerEvent<HTMLElement>): void {
    if (disabled || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const corner = CORNERS[Number((event.target as HTMLElement).dataset.corner)];
    drag.current = { rect, x: event.clientX, y: event.clientY, corner };
  }

  function onPointerMove({ currentTarget, clientX, clientY }: PointerEvent<HTMLElement>): void {
    if (!drag.current || !currentTarget.parentElement) return;
    const { rect: start, x, y, corner } = drag.current;
    const scale = area.width / currentTarget.parentElement.getBoundingClientRect().width;
    const [dx, dy] = [(clientX - x) * scale, (clientY - y) * scale];
    onChange(corner ? resizeRect(start, corner, dx, dy, area) : moveRect(start, dx, dy, area));
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (disabled) return;
    if (event.key === 'Delete' || event.key === 'Backspace') props.onDelete?.();
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const stride = Math.ceil(Math.max(area.width, area.height) / STEPS_ACROSS);
    const [dx, dy] = [step[0] * stride, step[1] * stride];
    onChange(
      event.shiftKey
        ? resizeRect(rect, [1, 1], dx + dy, dx + dy, area)
        : moveRect(rect, dx, dy, area),
    );
  }

  const percent = (part: number, whole: number): string => `${(100 * part) / whole}%`;
  return (
    <div
      role="application"
      tabIndex={0}
      aria-label={label}
      aria-disabled={disabled}
      className={styles.box}
      data-look={look}
      style={{
        left: percent(rect.x, area.width),
        top: percent(rect.y, area.height),
        width: percent(rect.width, area.width),
        height: percent(rect.height, area.height),
      }}
      onFocus={props.onFocus}
      onLostPointerCapture={() => (drag.current = undefined)}
      {...{ onPointerDown, onPointerMove, onKeyDown }}
    >
      {props.children}
      {look !== 'plain' && CORNERS.map((_, at) => <i key={at} data-corner={at} />)}
      <span aria-live="polite" className="visually-hidden">
        {t('place', { ...snap(rect) })}
      </span>
    </div>
  );
}
