import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';

const INPUT = ['pointerdown', 'keydown'];

let hasShownPicture = false;

/**
 * True for the one frame in which the page first shows a keyboard. The tools and the palette take
 * twice as long to build as the keys, so they follow in the next frame, or at the first input.
 */
export function useIsPictureFirst(hasPicture: boolean): boolean {
  const [isOver, setOver] = useState(hasShownPicture);
  const isFirst = hasPicture && !isOver;
  useEffect(() => {
    if (!isFirst) return undefined;
    hasShownPicture = true;
    // A hidden tab has no frames.
    if (document.hidden) return setOver(true);
    const end = (): void => flushSync(() => setOver(true));
    const frame = requestAnimationFrame(() => setTimeout(end));
    for (const type of INPUT) window.addEventListener(type, end, true);
    return () => {
      cancelAnimationFrame(frame);
      for (const type of INPUT) window.removeEventListener(type, end, true);
    };
  }, [isFirst]);
  return isFirst;
}
