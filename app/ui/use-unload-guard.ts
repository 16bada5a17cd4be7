import { useEffect } from 'react';

/** Has the browser ask before a reload or a close. A page that always listened could not be cached. */
export function useUnloadGuard(isOn: boolean): void {
  useEffect(() => {
    if (!isOn) return;
    const guard = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', guard);
    return () => removeEventListener('beforeunload', guard);
  }, [isOn]);
}
