import {
  type PointerEvent,
  type ReactElement,
  useCallback,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { mix, parseColor } from '../../ui/color';
import { prefersReducedMotion } from '../../ui/motion';
import { keyIndexAt } from '../key-target';
import { colorsOf, units } from '../KeyButton';
import type { KeyElement } from '../use-key-buttons';
import type { Board } from './board';
import { type CapState, CapStates } from './cap-states';
import styles from './Keyboard3D.module.css';
import { Scene } from './Scene';
import { PITCH_RADIANS } from './view';

interface CapsProps {
  readonly board: Board;
  readonly buttons: readonly KeyElement[];
  readonly caseColor: string;
  readonly glow?: string;
  readonly onContextLost: () => void;
}

type Touch = 'hover' | 'press';

const LIFT = { hover: 0.07, press: -0.15 };

function stateOf({ props }: KeyElement, touch: Touch | undefined): CapState {
  const { c } = colorsOf(props);
  const color = parseColor(c) ?? [0, 0, 0];
  if (props.pressed || touch === 'press') return { color, lift: LIFT.press };
  if (!touch) return { color, lift: 0 };
  return {
    color: mix(color, [255, 255, 255], 0.07),
    lift: prefersReducedMotion() ? 0 : LIFT.hover,
  };
}

/** The scene, and each key's button laid on the top of its cap. */
export function Caps({ board, buttons, ...scene }: CapsProps): ReactElement {
  const slots = useRef<HTMLDivElement>(null);
  const [pointer, setPointer] = useState<{ index: number; touch: Touch }>();
  const [isDrawn, setDrawn] = useState(false);
  const onFrame = useCallback(() => setDrawn(true), []);

  // A legend moves in the same frame as its cap.
  const moveLegend = useCallback((index: number, lift: number) => {
    const slot = slots.current?.children[index] as HTMLElement | undefined;
    slot?.style.setProperty('--lift', units(-lift * Math.tan(PITCH_RADIANS)));
  }, []);
  const states = useMemo(() => new CapStates(board.caps.length, moveLegend), [board, moveLegend]);
  useLayoutEffect(
    () => board.caps.forEach((_, index) => moveLegend(index, 0)),
    [board, moveLegend],
  );
  useLayoutEffect(() => {
    const touchOf = (index: number): Touch | undefined =>
      index === pointer?.index ? pointer.touch : undefined;
    states.setTargets(buttons.map((button, index) => stateOf(button, touchOf(index))));
  }, [states, buttons, pointer]);

  const follow = (event: PointerEvent): void =>
    setPointer({ index: keyIndexAt(event), touch: event.buttons & 1 ? 'press' : 'hover' });
  const { x, y } = board.view.frame;
  return (
    <div className={styles.caps} data-drawn={isDrawn ? '' : undefined}>
      <Scene {...scene} board={board} states={states} onFrame={onFrame} />
      <div
        ref={slots}
        className={styles.origin}
        style={{ left: units(-x), top: units(-y) }}
        onPointerOver={follow}
        onPointerDown={follow}
        onPointerUp={follow}
        onPointerLeave={() => setPointer(undefined)}
      >
        {buttons.map((button, index) => (
          <div
            key={button.key}
            className={styles.slot}
            style={{ transform: board.transforms[index] }}
          >
            {button}
          </div>
        ))}
      </div>
    </div>
  );
}
