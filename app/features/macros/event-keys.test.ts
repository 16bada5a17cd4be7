import { expect, test } from 'vitest';
import { keycodeOfEvent } from './event-keys';
import { formatSize } from './labels';

test('the keys of a full-size keyboard have their HID usages', () => {
  const codes = `Digit0 Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight
    Backslash - Semicolon Quote Backquote Comma Period Slash CapsLock F1 F2 F3 F4 F5 F6 F7 F8 F9
    F10 F11 F12 PrintScreen ScrollLock Pause Insert Home PageUp Delete End PageDown ArrowRight
    ArrowLeft ArrowDown ArrowUp NumLock NumpadDivide NumpadMultiply NumpadSubtract NumpadAdd
    NumpadEnter Numpad1 - - - - - - - - Numpad0 NumpadDecimal IntlBackslash ContextMenu`.split(/\s+/);
  expect(codes.map((code) => keycodeOfEvent(code, 12))).toEqual(
    codes.map((code, at) => (code === '-' ? undefined : 0x27 + at)),
  );
});

test.each([
  ['KeyA', 0x04],
  ['ControlLeft', 0xe0],
  ['ShiftRight', 0xe5],
  ['AltRight', 0xe6],
  ['MetaLeft', 0xe3],
  ['OSRight', 0xe7],
  ['Lang1', 0x90],
  ['MediaPlayPause', 0xae],
  ['BrowserBack', 0xb6],
  ['Fn', undefined],
  ['', undefined],
])('%j is the keycode %s', (code, value) => {
  expect(keycodeOfEvent(code, 12)).toBe(value);
});

test('sizes take the unit that fits', () => {
  expect([0, 999, 1000, 3079].map(formatSize)).toEqual(['0 Bytes', '999 Bytes', '1 kB', '3.08 kB']);
});
