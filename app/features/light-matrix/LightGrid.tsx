import {
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  type Ref,
  useId,
  useRef,
  useState,
} from 'react';
import { useTranslation } from 'react-i18next';
import { rowColOf } from '../../../protocol/row-col';
import { pathOf, type ScreenPoint } from '../../keyboard/key-target';
import { useSettings } from '../../settings/store';
import { toHex } from '../../ui/color';
import type { Editor } from './editor';
import styles from './LightMatrix.module.css';
import { colorAt, isInside, paint, type Light } from './model';
import { ARROWS } from './use-shortcuts';

const [LEFT_BUTTON, RIGHT_BUTTON] = [0, 2];
const LIGHT_PX = 20;

interface LightGridProps {
  readonly editor: Editor;
  readonly disabled: boolean;
  readonly gridRef: Ref<HTMLDivElement>;
}

export function LightGrid({ editor, disabled, gridRef }: LightGridProps): ReactNode {
  const { t } = useTranslation('light-matrix');
  const { drawing, color } = editor;
  const { rows, cols } = drawing.matrix;
  const [cursor, setCursor] = useState<Light>({ row: 0, col: 0 });
  const drag = useRef<{ stroke: symbol; last: Light }>();
  const hintId = useId();
  const zoom = useSettings(({ lightZoom }) => lightZoom);

  function lightUnder(event: PointerEvent, { clientX, clientY }: ScreenPoint = event): Light {
    const box = event.currentTarget.getBoundingClientRect();
    return {
      row: Math.floor(((clientY - box.top) / box.height) * rows),
      col: Math.floor(((clientX - box.left) / box.width) * cols),
    };
  }

  function onPointerMove(event: PointerEvent): void {
    if (!drag.current) return;
    const { stroke, last } = drag.current;
    // A quick curve would be cut short by one straight line from the last event.
    const path = [last, ...pathOf(event.nativeEvent).map((point) => lightUnder(event, point))];
    drag.current.last = lightUnder(event);
    editor.edit(
      (now) => path.reduce((drawn, light, at) => paint(drawn, color, light, path[at + 1]), now),
      stroke,
    );
  }

  function onPointerDown(event: PointerEvent): void {
    const light = lightUnder(event);
    if (disabled || !isInside(drawing.matrix, light)) return;
    setCursor(light);
    if (event.button === RIGHT_BUTTON) editor.setColor(colorAt(drawing, light));
    if (event.button !== LEFT_BUTTON) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    drag.current = { stroke: Symbol(), last: light };
    onPointerMove(event);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const by = event.shiftKey ? ARROWS[event.key] : undefined;
    const isPress = event.key === ' ' || event.key === 'Enter';
    if (disabled || !(by || isPress)) return;
    event.preventDefault();
    if (by) {
      const next = { row: cursor.row + by.row, col: cursor.col + by.col };
      if (isInside(drawing.matrix, next)) setCursor(next);
    } else if (event.key === 'Enter') editor.setColor(colorAt(drawing, cursor));
    else editor.edit((now) => paint(now, color, cursor));
  }

  const lights = Array.from({ length: rows * cols }, (_, at) => {
    const light = rowColOf(at, cols);
    const hex = toHex(colorAt(drawing, light));
    return (
      <i
        key={at}
        data-light={`${light.row},${light.col}`}
        data-off={hex === '#000000' || undefined}
        data-cursor={(light.row === cursor.row && light.col === cursor.col) || undefined}
        style={{ color: hex }}
      />
    );
  });
  const place = {
    row: cursor.row + 1,
    col: cursor.col + 1,
    color: toHex(colorAt(drawing, cursor)),
  };
  return (
    <div className={styles.drawingArea}>
      <div className={styles.room}>
        {/* Not a grid role, whose arrow keys would have to move the focus. */}
        <div
          ref={gridRef}
          role="application"
          tabIndex={0}
          aria-label={t('grid', { rows, cols })}
          aria-describedby={hintId}
          aria-disabled={disabled}
          className={styles.grid}
          style={{ '--rows': rows, '--cols': cols, '--size': `${LIGHT_PX * zoom}px` } as object}
          onContextMenu={(event) => event.preventDefault()}
          onLostPointerCapture={() => (drag.current = undefined)}
          {...{ onPointerDown, onPointerMove, onKeyDown }}
        >
          {lights}
        </div>
      </div>
      <p id={hintId} className={styles.hint}>
        <span>{t('hint.pointer')}</span> <span>{t('hint.keys')}</span>
      </p>
      <span aria-live="polite" className="visually-hidden">
        {disabled ? '' : t('cursor', place)}
      </span>
    </div>
  );
}
