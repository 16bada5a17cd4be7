import type { Recording } from '../../../protocol/macros/recording';
import { usageOf } from '../../keycodes/event-codes';
import { isMac } from '../../ui/platform';

interface KeyboardLock {
  lock(): Promise<void>;
  unlock(): void;
}

const keyboardLock = (): Partial<KeyboardLock> | undefined =>
  (navigator as { keyboard?: Partial<KeyboardLock> }).keyboard;

/** Resolves to whether the page is fullscreen now. */
export async function enterFullscreen(): Promise<boolean> {
  try {
    if (!document.fullscreenElement) await document.documentElement.requestFullscreen();
    return true;
  } catch {
    return false;
  }
}

interface CaptureEvents {
  changed(): void;
  /** System shortcuts will go to the system. */
  unlocked(): void;
  unknownKey(name: string): void;
  leftFullscreen(): void;
}

/** Sends every key to `recording` and none to the page, until the returned function is called. */
export function captureKeys(recording: Recording, events: CaptureEvents): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };

  function onKey(event: KeyboardEvent): void {
    event.preventDefault();
    event.stopImmediatePropagation();
    if (event.repeat) return;
    const key = usageOf(event.code);
    if (key === 0) return events.unknownKey(event.code || event.key);
    // Windows reports only Print Screen's release, and macOS one event for each Caps Lock tap.
    const isWholeTap = isMac() && event.code === 'CapsLock';
    const isDown = event.type === 'keydown';
    if (isDown || isWholeTap || event.code === 'PrintScreen') recording.press(key, event.timeStamp);
    if (!isDown || isWholeTap) recording.release(key, event.timeStamp);
    events.changed();
  }

  function onBlur(event: FocusEvent): void {
    if (event.target !== window) return;
    recording.releaseAll(event.timeStamp);
    events.changed();
  }

  window.addEventListener('keydown', onKey, options);
  window.addEventListener('keyup', onKey, options);
  window.addEventListener('blur', onBlur, options);
  document.addEventListener(
    'fullscreenchange',
    () => document.fullscreenElement ?? events.leftFullscreen(),
    options,
  );
  const locking = keyboardLock()?.lock?.() ?? Promise.reject(new Error('No keyboard lock'));
  locking.catch(() => listening.signal.aborted || events.unlocked());

  return () => {
    listening.abort();
    keyboardLock()?.unlock?.();
  };
}
