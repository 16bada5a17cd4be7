import { useLocation, useNavigate } from '@remix-run/react';
import { useEffect } from 'react';
import { VERSION } from '../../../protocol/contract/version';
import { tabStorage } from '../../connection/page-option';
import { useConnection } from '../../connection/store';
import { onKeyEvent, swallow } from '../tester/key-events';
import { navigateByKeys, stopNavigating, moveOrPress } from './key-navigation';

const RELOADED_FOR = 'kiosk-reloaded-for';

/** A text field that was touched takes characters, as from a barcode scanner, and a form takes Enter. */
const isTyping = ({ target, key, ctrlKey, altKey, metaKey }: KeyboardEvent): boolean =>
  target instanceof HTMLInputElement &&
  !(ctrlKey || altKey || metaKey) &&
  (key.length === 1 || key === 'Backspace' || (key === 'Enter' && target.form !== null));

/**
 * What key presses may do. For a `visitor` they only feed the test. At the `pin` form they work the
 * buttons, since no key is under test. Only `staff`, who have given the PIN, reach the browser's
 * shortcuts.
 */
export type KeyLock = 'visitor' | 'pin' | 'staff';

/** Keeps the visitor on this screen, and the keys under test from driving it. */
export function useLockdown(lock: KeyLock, holdSeconds: number): void {
  const { pathname } = useLocation();
  const navigate = useNavigate();
  useEffect(() => {
    if (pathname !== '/') navigate('/', { replace: true });
  }, [pathname, navigate]);

  useEffect(() => {
    window.addEventListener('contextmenu', swallow);
    const stop = onKeyEvent((event) => {
      if (lock === 'staff' || isTyping(event)) return;
      swallow(event);
      if (lock === 'visitor') navigateByKeys(event, holdSeconds);
      else if (event.type === 'keydown' && !event.repeat) moveOrPress(event);
    });
    return () => {
      window.removeEventListener('contextmenu', swallow);
      stop();
      stopNavigating();
    };
  }, [lock, holdSeconds]);
}

/** Nobody is there to reload the page after an update. It does so itself, once for each version. */
export function useUpdate(): void {
  const version = useConnection(({ hub }) => hub?.version ?? VERSION);
  useEffect(() => {
    // Without storage it could not tell that it has reloaded, and would never stop.
    const storage = tabStorage();
    if (!storage || version === VERSION || storage.getItem(RELOADED_FOR) === version) return;
    storage.setItem(RELOADED_FOR, version);
    location.reload();
  }, [version]);
}
