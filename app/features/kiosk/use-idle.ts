import { useCallback, useEffect, useRef } from 'react';
import { useLatest } from '../../ui/use-latest';
import { onKeyEvent } from '../tester/key-events';
import { PressLog } from './press-log';

let stillFiring: PressLog | undefined;

/**
 * Whether this key was still firing by itself when the screen last timed out. Such a key must not
 * start the next test.
 */
export const isFiringByItself = ({ code }: KeyboardEvent): boolean =>
  stillFiring?.note(code, performance.now()) === false;

/**
 * Calls `onIdle` after `seconds` with no sign of a person. Returns a function for reporting presses
 * that are seen in the switch matrix.
 */
export function useIdle(seconds: number, onIdle: () => void): (signal: string) => void {
  const latest = useLatest(onIdle);
  const onPress = useRef<(signal: string) => void>();
  useEffect(() => {
    const presses = new PressLog(seconds * 1000);
    let timer: ReturnType<typeof setTimeout> | undefined;
    const restart = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => {
        stillFiring = presses.keepFiring(performance.now());
        latest.current();
      }, seconds * 1000);
    };
    const note = (signal: string): void =>
      void (presses.note(signal, performance.now()) && restart());
    onPress.current = note;
    stillFiring = undefined;
    restart();
    const stop = onKeyEvent(({ type, code }) => type === 'keydown' && note(code));
    window.addEventListener('pointerdown', restart, true);
    return () => {
      clearTimeout(timer);
      stop();
      window.removeEventListener('pointerdown', restart, true);
    };
  }, [seconds, latest]);
  return useCallback((signal) => onPress.current?.(signal), []);
}
