import { useCallback, useEffect, useState } from 'react';
import { onKeyEvent, swallow } from './key-events';

export interface Capture {
  readonly isPaused: boolean;
  isForTest(event: KeyboardEvent): boolean;
  resume(): void;
}

const isWayOut = ({ code, shiftKey, type }: KeyboardEvent): boolean =>
  type === 'keydown' && code === 'Tab' && shiftKey;

const isInPopup = ({ target }: Event): boolean =>
  target instanceof Element && target.closest('[role=menu], [role=dialog]') !== null;

/** Keeps every key for the test, until Shift+Tab hands the keyboard back to the page. */
export function useCapture(): Capture {
  const [isPaused, setPaused] = useState(false);
  const resume = useCallback(() => setPaused(false), []);

  useEffect(() => {
    if (isPaused) {
      window.addEventListener('click', resumeByPointer);
      return () => window.removeEventListener('click', resumeByPointer);
    }
    // The Menu key opens the context menu on some systems even when its events are cancelled.
    const keepMenuShut = (event: MouseEvent): void => void (event.button !== 2 && swallow(event));
    window.addEventListener('contextmenu', keepMenuShut);
    const stop = onKeyEvent((event) => {
      if (isInPopup(event)) return;
      swallow(event);
      if (isWayOut(event)) setPaused(true);
    });
    return () => {
      stop();
      window.removeEventListener('contextmenu', keepMenuShut);
    };

    function resumeByPointer({ detail }: MouseEvent): void {
      if (detail > 0) setPaused(false);
    }
  }, [isPaused]);

  const isForTest = (event: KeyboardEvent): boolean =>
    !isPaused && !isInPopup(event) && !isWayOut(event);
  return { isPaused, isForTest, resume };
}
