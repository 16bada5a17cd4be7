import { create } from 'zustand';
import type { Thresholds } from '../../../protocol/diagnosis/thresholds';
import { tabStopsIn } from '../../ui/tab-stops';

/** The hold must end well before the key would count as stuck. */
export const holdSecondsFor = ({ stuckSeconds }: Thresholds): number =>
  Math.min(2, stuckSeconds / 2);

/** Two keys can press a button, since either of them may be the broken key. */
const PRESS_KEYS = ['Enter', ' '];
const STEPS: Readonly<Record<string, number>> = {
  Tab: 1,
  ArrowRight: 1,
  ArrowDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
};

/**
 * Whether keys move between the buttons and press them. It is `ready` once Enter or Space has been
 * held for long enough, and `on` after its release.
 */
export const useKeyNavigation = create<{ status: 'off' | 'ready' | 'on' }>(() => ({
  status: 'off',
}));

let hold: { readonly key: string; readonly timer: ReturnType<typeof setTimeout> } | undefined;

export const isPressKey = ({ key }: KeyboardEvent): boolean => PRESS_KEYS.includes(key);

export const isNavigationKey = (event: KeyboardEvent): boolean =>
  isPressKey(event) || event.key in STEPS || event.key === 'Shift';

export function stopNavigating(): void {
  clearTimeout(hold?.timer);
  hold = undefined;
  useKeyNavigation.setState({ status: 'off' });
}

/**
 * Lets a visitor without touch or mouse reach the buttons, by holding Enter or Space alone and then
 * releasing it. Testing does not trigger this: a stuck key is never released, a tap is too short,
 * and a hand on the keyboard holds several keys.
 */
export function navigateByKeys(event: KeyboardEvent, holdSeconds: number): void {
  if (event.repeat) return;
  const { status } = useKeyNavigation.getState();
  const isDown = event.type === 'keydown';
  if (status === 'on') return isDown ? moveOrPress(event) : undefined;
  if (!isDown && event.key !== hold?.key) return;

  const wasHolding = hold !== undefined;
  stopNavigating();
  if (isDown && isPressKey(event) && !wasHolding) {
    const ready = (): void => useKeyNavigation.setState({ status: 'ready' });
    hold = { key: event.key, timer: setTimeout(ready, holdSeconds * 1000) };
  } else if (!isDown && status === 'ready') {
    // The focus is cleared, so that a key that chatters on its release cannot press a button.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    useKeyNavigation.setState({ status: 'on' });
  }
}

export function moveOrPress(event: KeyboardEvent): void {
  if (!isNavigationKey(event)) return stopNavigating();
  const stops = tabStopsIn(document.body).filter((stop) => !stop.matches('[data-index]'));
  const at = stops.findIndex((stop) => stop === document.activeElement);
  if (isPressKey(event)) return stops[at]?.click();
  const step = event.shiftKey && event.key === 'Tab' ? -1 : STEPS[event.key];
  if (step) stops.at(at < 0 ? Math.min(step, 0) : (at + step) % stops.length)?.focus();
}
