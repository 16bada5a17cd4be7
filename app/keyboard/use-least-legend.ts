import { type RefCallback, useCallback, useRef, useState, useSyncExternalStore } from 'react';

/** Sizes go in steps, so that resizing the window does not lay out every key at every pixel. */
const STEPS_PER_UNIT = 200;
/** A picture whose keys are hardly larger than a letter is left as it is. */
const LARGEST = 0.8;

interface LeastLegend {
  /** In key units. It is 0 where legends keep their own size. */
  readonly leastLegend: number;
  /** The picture is about to be measured and rendered again, before the browser paints it. */
  readonly isMeasuring: boolean;
  /** For the element whose font size is the key pitch. */
  readonly boardRef: RefCallback<HTMLElement>;
}

const neverChanges = () => (): void => undefined;

/** Finds the font size that makes `leastPx` on screen. */
export function useLeastLegend(leastPx: number | undefined): LeastLegend {
  const [least, setLeast] = useState<number>();
  // A picture from the server is painted long before it can be measured.
  const isFromServer = useSyncExternalStore(
    neverChanges,
    () => false,
    () => true,
  );
  const observer = useRef<ResizeObserver>();
  const boardRef = useCallback(
    (board: HTMLElement | null) => {
      observer.current?.disconnect();
      if (!board || !leastPx) return;
      const measure = (): void => {
        const pitchPx = parseFloat(getComputedStyle(board).fontSize);
        const size = Math.floor((leastPx / pitchPx) * STEPS_PER_UNIT + 1.01) / STEPS_PER_UNIT;
        setLeast(size <= LARGEST ? size : 0);
      };
      measure();
      observer.current = new ResizeObserver(measure);
      observer.current.observe(board);
    },
    [leastPx],
  );
  const isMeasuring = Boolean(leastPx) && least === undefined && !isFromServer;
  return { leastLegend: least ?? 0, isMeasuring, boardRef };
}
