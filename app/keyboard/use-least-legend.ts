import { type RefCallback, useCallback, useRef, useState } from 'react';

/** Sizes go in steps, so that resizing the window does not lay out every key at every pixel. */
const STEPS_PER_UNIT = 200;
/** A picture whose keys are hardly larger than a letter is left as it is. */
const LARGEST = 0.8;

/**
 * Gives the font size, in key units, that makes `leastPx` on screen. The ref goes on the element
 * whose font size is the key pitch.
 */
export function useLeastLegend(
  leastPx: number | undefined,
): [least: number | undefined, ref: RefCallback<HTMLElement>] {
  const [least, setLeast] = useState<number>();
  const observer = useRef<ResizeObserver>();
  const ref = useCallback(
    (board: HTMLElement | null) => {
      observer.current?.disconnect();
      if (!board || !leastPx) return;
      const measure = (): void => {
        const pitchPx = parseFloat(getComputedStyle(board).fontSize);
        const size = Math.floor((leastPx / pitchPx) * STEPS_PER_UNIT + 1.01) / STEPS_PER_UNIT;
        setLeast(size <= LARGEST ? size : undefined);
      };
      measure();
      observer.current = new ResizeObserver(measure);
      observer.current.observe(board);
    },
    [leastPx],
  );
  return [least, ref];
}
