import { type RefObject, useEffect, useState } from 'react';
import { useLatest } from './use-latest';

/**
 * Takes files that land anywhere on the page: one that missed its zone would replace the page.
 * Tells whether files are being dragged over it.
 */
export function useFileDrop(
  onDrop: (dropped: DataTransfer) => void,
  zone?: RefObject<HTMLElement>,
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
      if (event.defaultPrevented || !dropped?.types.includes('Files')) return setOver(false);
      event.preventDefault();
      setOver(type === 'dragover');
      if (type === 'drop') latest.current(dropped);
    };
    addEventListener('dragover', take, options);
    addEventListener('drop', take, options);
    addEventListener('dragleave', () => setOver(false), options);
    return () => listening.abort();
  }, [latest, zone]);
  return isOver;
}
