import type { Observation } from '../../../protocol/diagnosis/tally';
import type { Unsubscribe } from '../../../protocol/link/adapter';

/** macOS sends Caps Lock's press when its light goes on, and its release when it goes off. */
const CAPS_LOCK_WAIT_MS = 500;

/** Calls back for every key event, before anything else in the page sees it. */
export function onKeyEvent(listener: (event: KeyboardEvent) => void): Unsubscribe {
  window.addEventListener('keydown', listener, true);
  window.addEventListener('keyup', listener, true);
  return () => {
    window.removeEventListener('keydown', listener, true);
    window.removeEventListener('keyup', listener, true);
  };
}

/** Keeps a key from the page and the browser. Other `onKeyEvent` listeners still get it. */
export function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Turns key events into observations, and makes up for the releases that systems withhold. */
export function watchKeyEvents(
  observe: (observation: Observation) => void,
  isForTest: (event: KeyboardEvent) => boolean,
): Unsubscribe {
  let capsTimer: ReturnType<typeof setTimeout> | undefined;
  const loseAll = (): void => observe({ kind: 'lost' });
  const stop = onKeyEvent((event) => {
    const { code: signal, timeStamp: atMs } = event;
    if (!signal) return;
    if (!isForTest(event)) return loseAll();
    const kind = event.type === 'keydown' ? 'down' : 'up';
    if (signal === 'CapsLock') {
      if (event.repeat) return;
      clearTimeout(capsTimer);
      capsTimer = setTimeout(() => observe({ kind: 'lost', signal }), CAPS_LOCK_WAIT_MS);
    }
    observe({ kind, signal, atMs });
    // While Command is held, macOS sends no release for other keys.
    if (kind === 'up' && signal.startsWith('Meta')) loseAll();
  });
  window.addEventListener('blur', loseAll);
  return () => {
    stop();
    clearTimeout(capsTimer);
    window.removeEventListener('blur', loseAll);
  };
}
