import type { Observation } from '../../../protocol/diagnosis/tally';
import type { Unsubscribe } from '../../../protocol/link/adapter';
import { KeyReader, type System } from './key-reader';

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

function thisSystem(): System {
  const names = `${navigator.platform} ${navigator.userAgent}`;
  if (/Mac|iPhone|iPad/.test(names)) return 'apple';
  return /Win(32|dows)/.test(names) ? 'windows' : 'other';
}

export function watchKeyEvents(
  observe: (observations: readonly Observation[]) => void,
  isForTest: (event: KeyboardEvent) => boolean,
): Unsubscribe {
  const reader = new KeyReader(thisSystem());
  const onBlur = ({ timeStamp }: Event): void => observe(reader.blur(timeStamp));
  const stop = onKeyEvent((event) => observe(reader.read(event, isForTest(event))));
  window.addEventListener('blur', onBlur);
  return () => {
    stop();
    window.removeEventListener('blur', onBlur);
  };
}
