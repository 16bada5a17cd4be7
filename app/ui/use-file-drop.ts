import { type RefObject, useEffect, useState } from 'react';
import { useLatest } from './use-latest';

/** How many parts of the page take files for a purpose of their own. */
let takerCount = 0;

/**
 * Takes files that land anywhere on the page: one that missed its zone would replace the page.
 * Tells whether files are being dragged over it.
 */
export function useFileDrop(
  onDrop: (dropped: DataTransfer) => void,
  zone?: RefObject<HTMLElement>,
): boolean {
  useEffect(() => {
    takerCount++;
    return () => void takerCount--;
  }, []);
  return useDrops(onDrop, zone, false);
}

/** Takes files only while nothing else on the page does. */
export const useSpareFileDrop = (onDrop: (dropped: DataTransfer) => void): boolean =>
  useDrops(onDrop, undefined, true);

function useDrops(
  onDrop: (dropped: DataTransfer) => void,
  zone: RefObject<HTMLElement> | undefined,
  isSpare: boolean,
): boolean {
  const [isOver, setOver] = useState(false);
  const latest = useLatest(onDrop);
  useEffect(() => {
    const listening = new AbortController();
    // A drop zone in a dialog listens in the capture phase, so that it wins over one on the page
    // behind it.
    const options = {
      signal: listening.signal,
      capture: !!zone?.current?.closest('[role=dialog]'),
    };
    const take = (event: DragEvent): void => {
      const { dataTransfer: dropped, type } = event;
      const isTaken = event.defaultPrevented || (isSpare && takerCount > 0);
      if (isTaken || !dropped?.types.includes('Files')) return setOver(false);
      event.preventDefault();
      setOver(type === 'dragover');
      if (type === 'drop') latest.current(dropped);
    };
    addEventListener('dragover', take, options);
    addEventListener('drop', take, options);
    addEventListener('dragleave', () => setOver(false), options);
    return () => listening.abort();
  }, [latest, zone, isSpare]);
  return isOver;
}
