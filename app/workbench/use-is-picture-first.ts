import { useEffect, useState } from 'react';
import { useIsFirstFrame } from '../ui/use-is-first-frame';

let hasShownPicture = false;

/**
 * True while the page first draws a keyboard. The tools and the palette take as long to build as
 * the keys, so they follow once those are on screen.
 */
export function useIsPictureFirst(hasPicture: boolean): boolean {
  const [isNew] = useState(!hasShownPicture);
  useEffect(() => void (hasShownPicture ||= hasPicture), [hasPicture]);
  return useIsFirstFrame(hasPicture && isNew);
}
