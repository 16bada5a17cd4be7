import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { formatKeycode } from '../../../protocol/keycodes';
import { ESCAPE_MS, typedKeys } from './typed-keys';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** `+` presses a key, `-` releases it and `*` repeats it. A bare name is a tap, and `…` a pause. */
function typed(script: string, isMac = false): string {
  const seen: string[] = [];
  const { read, settle } = typedKeys({
    isMac,
    onKey: (value) => seen.push(formatKeycode(value, 12).replace('KC_', '')),
    onUnknown: () => seen.push('?'),
    onFinish: () => seen.push('end'),
  });
  for (const step of script.split(' ')) {
    const [, sign, code = ''] = /^([-+*]?)(.*)$/.exec(step)!;
    const event = { code, key: code === 'AltRight' ? 'AltGraph' : code, repeat: sign === '*' };
    if (step === '…') vi.advanceTimersByTime(ESCAPE_MS);
    else if (step === 'blur') settle();
    else {
      if (sign !== '-') read({ ...event, type: 'keydown' });
      if (sign === '-' || !sign) read({ ...event, type: 'keyup' });
    }
  }
  return seen.join(' ');
}

test.each([
  ['rollover keeps the order of pressing', '+KeyQ +KeyW +KeyF -KeyW -KeyF -KeyQ', 'Q W F'],
  ['a held key counts once', '+KeyA *KeyA *KeyA -KeyA KeyA', 'A A'],
  ['the key that began the mode is ignored', '*Enter -Enter Tab Enter', 'TAB ENT'],
  ['a modifier alone is a key', 'ShiftLeft KeyZ', 'LSFT Z'],
  ['rolled modifiers keep their order', '+ControlLeft +AltLeft -AltLeft -ControlLeft', 'LCTL LALT'],
  ['a held modifier joins each key', '+ShiftLeft Digit1 +Digit2 -ShiftLeft -Digit2', 'S(1) S(2)'],
  ["Windows's AltGr is one key", '+ControlLeft +AltRight -ControlLeft -AltRight', 'RALT'],
  ['Print Screen counts once on any system', '-PrintScreen PrintScreen', 'PSCR PSCR'],
  ['Escape is a key before another', 'Escape Digit1 Escape ShiftLeft', 'ESC 1 ESC LSFT'],
  ['Escape twice finishes', 'KeyA Escape Escape', 'A end'],
  ['Escape can be the last key', 'Escape … Escape Escape', 'ESC end'],
  ['a held Escape finishes', '+Escape *Escape …', 'end'],
  ['the Alt of Alt+Tab is neither typed nor stuck', '+AltLeft blur KeyA', 'A'],
  ['an unknown key is reported', 'Fn KeyA', '? A'],
])('%s', (_, script, expected) => {
  expect(typed(script)).toBe(expected);
});

test("each of a Mac's Caps Lock events is a tap", () => {
  expect(typed('+CapsLock KeyA -CapsLock', true)).toBe('CAPS A CAPS');
  expect(typed('CapsLock')).toBe('CAPS');
});
