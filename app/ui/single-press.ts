import { useEffect } from 'react';
import { closestTo } from './closest';

/**
 * Makes a held Enter count once, and a double click on a choice that closes its popup. The repeats
 * would reach whatever has the focus by then, and the second click whatever the popup has covered.
 */
export function useSinglePress(): void {
  useEffect(() => {
    let clickedInPopup: Element | null = null;
    function onEvent(event: KeyboardEvent | MouseEvent): void {
      const isRepeat =
        event instanceof KeyboardEvent
          ? event.key === 'Enter' &&
            event.repeat &&
            !closestTo(event, 'textarea, [contenteditable=true]')
          : event.detail > 1 && clickedInPopup?.isConnected === false;
      if (isRepeat) {
        event.preventDefault();
        event.stopPropagation();
      } else if (event.type === 'click') {
        clickedInPopup = closestTo(event, '.MuiModal-root, [role=listbox]');
      }
    }
    const listening = new AbortController();
    for (const type of ['keydown', 'mousedown', 'click'] as const) {
      window.addEventListener(type, onEvent, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
}
