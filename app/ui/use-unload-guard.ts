import { useEffect } from 'react';

/**
 * Makes the browser ask before a reload or a close. It listens only while `isOn`, because a
 * listener keeps the page out of the back-forward cache.
 */
export function useUnloadGuard(isOn: boolean): void {
  useEffect(() => {
    if (!isOn) return;
    const guard = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', guard);
    return () => removeEventListener('beforeunload', guard);
  }, [isOn]);
}
