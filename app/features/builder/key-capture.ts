import { useEffect, useState } from 'react';
import { closestTo } from '../../ui/closest';
import { showError } from '../../ui/toasts';

const POPUP = '.MuiModal-root';

type Reader = (event: KeyboardEvent) => void;

export interface KeyCapture {
  /** The reader first gets the events that came before it was there. */
  readonly readWith: (reader: Reader) => void;
  readonly stop: () => void;
}

/** Keeps key events from the page and the browser, unless a popup opens that needs them. */
function captureKeys(): KeyCapture {
  const home = document.activeElement?.closest(POPUP) ?? null;
  const waiting: KeyboardEvent[] = [];
  let read: Reader = (event) => void waiting.push(event);
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  function onEvent(event: KeyboardEvent): void {
    if (closestTo(event, POPUP) !== home) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    read(event);
  }
  window.addEventListener('keydown', onEvent, options);
  window.addEventListener('keyup', onEvent, options);
  return {
    readWith(reader) {
      read = reader;
      for (const event of waiting.splice(0)) if (!listening.signal.aborted) reader(event);
    },
    stop: () => listening.abort(),
  };
}

/**
 * Takes every key from `start` to `stop`. `load` fetches the code that reads them, and no press is
 * lost meanwhile.
 */
export function useKeyCapture(load: (capture: KeyCapture) => Promise<unknown>): {
  readonly capture?: KeyCapture;
  readonly start: () => void;
  readonly stop: () => void;
} {
  const [capture, setCapture] = useState<KeyCapture>();
  useEffect(() => capture?.stop, [capture]);
  return {
    capture,
    start() {
      const started = captureKeys();
      setCapture(started);
      load(started).catch((error: unknown) => (setCapture(undefined), showError(error)));
    },
    stop() {
      capture?.stop();
      setCapture(undefined);
    },
  };
}
