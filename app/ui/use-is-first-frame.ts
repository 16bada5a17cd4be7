import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';

const INPUT = ['pointerdown', 'keydown'];

/**
 * True from when `hasBegun` first is, until that render is on screen or the user acts. What can wait
 * is left out meanwhile, so that the rest shows sooner.
 */
export function useIsFirstFrame(hasBegun: boolean): boolean {
  const [isOver, setOver] = useState(false);
  const isFirst = hasBegun && !isOver;
  useEffect(() => {
    if (!isFirst) return undefined;
    // A hidden tab has no frames.
    if (document.hidden) return setOver(true);
    const end = (): void => flushSync(() => setOver(true));
    // The first frame has the processor to itself until the second begins.
    let frame = requestAnimationFrame(() => (frame = requestAnimationFrame(() => setTimeout(end))));
    for (const type of INPUT) window.addEventListener(type, end, true);
    return () => {
      cancelAnimationFrame(frame);
      for (const type of INPUT) window.removeEventListener(type, end, true);
    };
  }, [isFirst]);
  return isFirst;
}
