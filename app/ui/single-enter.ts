import { useEffect } from 'react';
import { closestTo } from './closest';

/**
 * Makes a held Enter count once. Its repeats would press whichever button has the focus by then:
 * they would assign a key, open the dialog again, and assign the next one.
 */
export function useSingleEnter(): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.key !== 'Enter' || !event.repeat) return;
      if (closestTo(event, 'textarea, [contenteditable=true]')) return;
      event.preventDefault();
      event.stopPropagation();
    }
    window.addEventListener('keydown', onKeyDown, true);
    return () => window.removeEventListener('keydown', onKeyDown, true);
  }, []);
}
