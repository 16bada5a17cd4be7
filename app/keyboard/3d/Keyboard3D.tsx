import { type ReactElement, useMemo } from 'react';
import { roundLength } from '../geometry';
import flat from '../Keyboard2D.module.css';
import { place, units } from '../KeyButton';
import type { PictureProps } from '../props';
import { useKeyButtons } from '../use-key-buttons';
import { boardOf } from './board';
import { Caps } from './Caps';
import styles from './Keyboard3D.module.css';
import { MEAN_HEIGHT } from './sculpt';
import { TopArt } from './TopArt';
import { levelTransform } from './view';

interface Keyboard3DProps extends PictureProps {
  /** Keep it stable. */
  readonly onContextLost: () => void;
}

/** Seen at a slant, a legend looks smaller. Making up for all of that would push it off its cap. */
const FORESHORTENING = 0.92;

/** WebGL draws caps and case. Legends, marks, focus and input are those of the 2D buttons. */
export default function Keyboard3D({ onContextLost, ...props }: Keyboard3DProps): ReactElement {
  const { keys, children } = props;
  const { artPrefix, theme, ordered, buttons, boardRef, stage } = useKeyButtons({
    ...props,
    leastLegendPx: props.leastLegendPx && props.leastLegendPx / FORESHORTENING,
  });
  const board = useMemo(() => boardOf(keys, ordered), [keys, ordered]);
  const { desk, view } = board;
  const { x, y, w, h } = view.frame;
  const size = {
    width: units(w),
    height: units(h),
    '--width': roundLength(w),
    '--height': roundLength(h),
  };
  const level = { left: units(-x), top: units(-y), transform: levelTransform(view, MEAN_HEIGHT) };

  return (
    <div {...stage} className={flat.stage}>
      <div ref={boardRef} className={styles.board} style={size}>
        <svg className={styles.origin} aria-hidden>
          <TopArt prefix={artPrefix} caps={board.caps} />
        </svg>
        <Caps {...{ board, buttons, onContextLost }} caseColor={theme.case} glow={props.glow} />
        {children && (
          <div className={styles.origin} style={level}>
            <svg
              className={styles.overlay}
              style={place(desk)}
              viewBox={[desk.x, desk.y, desk.w, desk.h].map(roundLength).join(' ')}
              aria-hidden
            >
              {children}
            </svg>
          </div>
        )}
      </div>
    </div>
  );
}
