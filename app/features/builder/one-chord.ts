import { usageOf } from '../../keycodes/event-codes';
import { keycodeOfChord } from './chord';

/**
 * Reads one key or combination. It ends on a release, so that no part of the press reaches the button
 * and starts it again. The keycode is undefined if the browser does not say which key it was.
 */
export function oneChord(onEnd: (value?: number) => void): (event: KeyboardEvent) => void {
  const codes: string[] = [];
  return ({ type, code, repeat }) => {
    const isDown = type === 'keydown';
    // Windows reports only Print Screen's release, and macOS one event for each Caps Lock tap.
    const isWholeTap = code === 'PrintScreen' || code === 'CapsLock';
    if ((isDown || isWholeTap) && !repeat) codes.push(code);
    if ((isDown && !isWholeTap) || !codes.includes(code)) return;
    const usages = codes.map(usageOf);
    onEnd(usages.includes(0) ? undefined : keycodeOfChord(usages));
  };
}
