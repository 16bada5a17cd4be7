import { type ReactElement, useMemo } from 'react';
import { CapArt } from './CapArt';
import { Case } from './Case';
import { BEZEL, caseOutlines } from './case-shape';
import { boundsOf, inset, roundLength } from './geometry';
import styles from './Keyboard2D.module.css';
import { units } from './KeyButton';
import type { PictureProps } from './props';
import { useKeyButtons } from './use-key-buttons';

/** Room for the case and its shadow, which falls forwards. */
const MARGIN = { side: BEZEL + 0.2, back: BEZEL + 0.1, front: BEZEL + 0.45 };
/** Legends that are larger than this, in key units, need caps with thin walls. */
const FLAT_FROM = 0.23;

/** Fills its parent, which needs a definite size. */
export function Keyboard2D(props: PictureProps): ReactElement {
  const { keys, children } = props;
  const { artPrefix, theme, ordered, buttons, leastLegend, isMeasuring, boardRef, stage } =
    useKeyButtons(props);
  const outlines = useMemo(() => caseOutlines(keys), [keys]);

  const { x, y, w, h } = inset(
    boundsOf(outlines.flat()),
    -MARGIN.side,
    -MARGIN.back,
    -MARGIN.front,
  );
  const viewBox = [x, y, w, h].map(roundLength).join(' ');
  const boardStyle = {
    width: units(w),
    height: units(h),
    '--width': roundLength(w),
    '--height': roundLength(h),
    '--case': theme.case,
  };

  return (
    <div {...stage} className={styles.stage}>
      <div ref={boardRef} className={styles.board} style={boardStyle}>
        <div className={styles.caseLayer}>
          <svg className={styles.case} viewBox={viewBox} aria-hidden>
            {!isMeasuring && (
              <CapArt prefix={artPrefix} keys={ordered} isFlat={leastLegend > FLAT_FROM} />
            )}
            <Case outlines={outlines} keys={ordered} />
          </svg>
        </div>
        <div className={styles.keys} style={{ left: units(-x), top: units(-y) }}>
          {!isMeasuring && buttons}
        </div>
        {children && (
          <svg className={styles.overlay} viewBox={viewBox} aria-hidden>
            {children}
          </svg>
        )}
      </div>
    </div>
  );
}
