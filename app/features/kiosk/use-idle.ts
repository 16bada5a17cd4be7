import { useCallback, useEffect, useRef } from 'react';
import { useLatest } from '../../ui/use-latest';
import { onKeyEvent } from '../tester/key-events';
import { Presses } from './presses';

let restless: Presses | undefined;

/** Whether this key kept firing through the last reset. It must not start the next test. */
export const isRestless = ({ code }: KeyboardEvent): boolean =>
  restless?.note(code, performance.now()) === false;

/** Calls back after a time without a sign of life. Returns the way to report a switch of the matrix. */
export function useIdle(seconds: number, onIdle: () => void): (signal: string) => void {
  const latest = useLatest(onIdle);
  const onPress = useRef<(signal: string) => void>();
  useEffect(() => {
    const presses = new Presses(seconds * 1000);
    let timer: ReturnType<typeof setTimeout> | undefined;
    const restart = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => {
        restless = presses.keepRestless(performance.now());
        latest.current();
      }, seconds * 1000);
    };
    const note = (signal: string): void =>
      void (presses.note(signal, performance.now()) && restart());
    onPress.current = note;
    restless = undefined;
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
