import { useEffect } from 'react';

/** Calls `refresh` at once, and whenever the window gets the focus. Keep it stable between renders. */
export function useOnFocus(refresh: () => void): void {
  useEffect(() => {
    refresh();
    window.addEventListener('focus', refresh);
    return () => window.removeEventListener('focus', refresh);
  }, [refresh]);
}
