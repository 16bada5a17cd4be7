import { useEffect } from 'react';
import { canFocus, tabStopsIn } from './tab-stops';

/** Dialogs and menus look after the focus while they are open. */
const OPEN_POPUP = '.MuiModal-root:not(.MuiModal-hidden)';

/**
 * A control that is removed or disabled drops the focus, and leaves someone without a pointer
 * nowhere. This hands it to the first control in the closest part of the page that is still there.
 */
export function useKeptFocus(isOn: boolean): void {
  useEffect(() => {
    if (!isOn) return;
    /** The control that the keyboard is at, and its ancestors as they were. */
    let trail: HTMLElement[] = [];
    let isByKeyboard = false;
    let wasMoved = false;
    let timer: ReturnType<typeof setTimeout> | undefined;

    function remember(): void {
      const { activeElement: active, body } = document;
      if (!isByKeyboard || !(active instanceof HTMLElement)) return;
      if (active === body || active.closest(OPEN_POPUP)) return;
      trail = [];
      for (let at: HTMLElement | null = active; at; at = at.parentElement) trail.push(at);
    }

    function rescue(): void {
      const [control, ...ancestors] = trail;
      const { activeElement: active, body } = document;
      if (!control || (active && active !== body && canFocus(active))) return;
      if (canFocus(control) || document.querySelector(OPEN_POPUP)) return;
      for (const ancestor of ancestors) {
        const [next] = tabStopsIn(ancestor);
        if (!next) continue;
        wasMoved = true;
        return next.focus();
      }
    }

    function onKeyDown(event: KeyboardEvent): void {
      isByKeyboard = true;
      remember();
      wasMoved &&= event.repeat;
      // The key that deleted one item is still down, and must not go on to the next.
      if (!wasMoved) return;
      event.preventDefault();
      event.stopPropagation();
    }

    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    window.addEventListener('keydown', onKeyDown, options);
    window.addEventListener('focusin', remember, options);
    window.addEventListener('pointerdown', () => ((isByKeyboard = false), (trail = [])), options);
    // The rescue waits for a timer, so that a component that moves the focus itself can do so
    // first.
    const observer = new MutationObserver(() => {
      if (trail.length > 0) timer ??= setTimeout(() => ((timer = undefined), rescue()));
    });
    const attributeFilter = ['disabled', 'hidden'];
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter });
    return () => {
      listening.abort();
      observer.disconnect();
      clearTimeout(timer);
    };
  }, [isOn]);
}
