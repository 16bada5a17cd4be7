import { useEffect } from 'react';
import { useLatest } from './use-latest';

/** Runs the `leave` of the last render when the component goes away. */
export function useUnmount(leave: () => void): void {
  const latest = useLatest(leave);
  useEffect(() => {
    const run = (): void => latest.current();
    return run;
  }, [latest]);
}
