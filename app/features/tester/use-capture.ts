import { useCallback, useEffect, useState } from 'react';
import { closestTo } from '../../ui/closest';
import { onKeyEvent, swallow } from './key-events';
import { isShift } from './key-reader';

export interface Capture {
  readonly isPaused: boolean;
  isForTest(event: KeyboardEvent): boolean;
  resume(): void;
}

/**
 * Knows Shift+Tab from a Tab that is tested while a Shift is stuck. Each press of Shift leads out
 * once, and only until it would count as stuck.
 */
function exitDetector(stuckMs: number): (event: KeyboardEvent) => boolean {
  const pressedAtMs = new Map<string, number>();
  return ({ type, code, repeat, shiftKey, timeStamp }) => {
    if (repeat) return false;
    if (isShift(code) && type === 'keydown') pressedAtMs.set(code, timeStamp);
    // With Sticky Keys a released Shift still counts, so it is forgotten only if the other Shift
    // was pressed too.
    else if (isShift(code) && pressedAtMs.size > 1) pressedAtMs.delete(code);
    const isFresh = [...pressedAtMs.values()].some((atMs) => timeStamp - atMs < stuckMs);
    return type === 'keydown' && code === 'Tab' && shiftKey && isFresh;
  };
}

const isInPopup = (event: Event): boolean =>
  closestTo(event, '[role=menu], [role=dialog]') !== null;

/** Keeps every key for the test, until Shift+Tab hands the keyboard back to the page. */
export function useCapture(isOn: boolean, stuckSeconds: number): Capture {
  const [isPaused, setPaused] = useState(false);
  const resume = useCallback(() => setPaused(false), []);

  useEffect(() => {
    if (!isOn) return;
    if (isPaused) {
      window.addEventListener('click', resumeByPointer);
      return () => window.removeEventListener('click', resumeByPointer);
    }
    // The Menu key opens the context menu on some systems even when its events are cancelled.
    const keepMenuShut = (event: MouseEvent): void => void (event.button !== 2 && swallow(event));
    window.addEventListener('contextmenu', keepMenuShut);
    const isExit = exitDetector(stuckSeconds * 1000);
    const stop = onKeyEvent((event) => {
      if (isInPopup(event)) return;
      swallow(event);
      if (isExit(event)) setPaused(true);
    });
    return () => {
      stop();
      window.removeEventListener('contextmenu', keepMenuShut);
    };

    function resumeByPointer({ detail }: MouseEvent): void {
      if (detail > 0) setPaused(false);
    }
  }, [isOn, isPaused, stuckSeconds]);

  const isForTest = (event: KeyboardEvent): boolean => isOn && !isPaused && !isInPopup(event);
  return { isPaused, isForTest, resume };
}
