import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';

const INPUT = ['pointerdown', 'keydown'];

let hasShownPicture = false;

/**
 * True while the page first draws a keyboard. The tools and the palette take as long to build as
 * the keys, so they follow once those are on screen, or at the first input.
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
    // The first frame draws the keys, and has the processor to itself until the second begins.
    let frame = requestAnimationFrame(() => (frame = requestAnimationFrame(() => setTimeout(end))));
    for (const type of INPUT) window.addEventListener(type, end, true);
    return () => {
      cancelAnimationFrame(frame);
      for (const type of INPUT) window.removeEventListener(type, end, true);
    };
  }, [isFirst]);
  return isFirst;
}
