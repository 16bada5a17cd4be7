import { decodeKeycode, formatKeycode, type Numbering } from '../../protocol/keycodes';

const numbered = (prefix: string, from: number, to: number): string =>
  Array.from({ length: to - from + 1 }, (_, at) => prefix + (from + at)).join(' ');

/** `KeyboardEvent.code` by HID usage, in runs that start at the given usage. */
const RUNS: Readonly<Record<number, string>> = {
  0x04: [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `Key${letter}`).join(' '),
  0x1e: `${numbered('Digit', 1, 9)} Digit0 Enter Escape Backspace Tab Space Minus Equal BracketLeft
    BracketRight Backslash Backslash Semicolon Quote Backquote Comma Period Slash CapsLock
    ${numbered('F', 1, 12)} PrintScreen ScrollLock Pause Insert Home PageUp Delete End PageDown
    ArrowRight ArrowLeft ArrowDown ArrowUp NumLock NumpadDivide NumpadMultiply NumpadSubtract
    NumpadAdd NumpadEnter ${numbered('Numpad', 1, 9)} Numpad0 NumpadDecimal IntlBackslash ContextMenu`,
  0x67: `NumpadEqual ${numbered('F', 13, 24)}`,
  0x85: 'NumpadComma',
  0x87: 'IntlRo KanaMode IntlYen Convert NonConvert',
  0x90: 'Lang1 Lang2',
  0xa8: 'AudioVolumeMute AudioVolumeUp AudioVolumeDown MediaTrackNext MediaTrackPrevious MediaStop MediaPlayPause',
  0xe0: 'ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight',
};

const CODES = new Map(
  Object.entries(RUNS).flatMap(([first, run]) =>
    run.split(/\s+/).map((code, at) => [Number(first) + at, code] as const),
  ),
);

export const usageOf = (code: string): number =>
  [...CODES].find(([, each]) => each === code)?.[0] ?? 0;

/** Operating systems often handle these keys themselves, and send the page no event. */
export const mayNotArrive = (code: string): boolean =>
  /^(Audio|Media|Lang|F(1[3-9]|2\d))/.test(code);

/** The one key event that a tap of this keycode sends, if there is one. */
export function eventCodeOf(value: number, numbering: Numbering): string | undefined {
  const parts = decodeKeycode(value, numbering);
  if (parts.kind === 'mod-tap' || parts.kind === 'layer-tap') return CODES.get(parts.key);
  return formatKeycode(value, numbering).endsWith('_GESC') ? 'Escape' : CODES.get(value);
}
