/** Vial's delays are binary, and `vial-wide` also has keycodes of two bytes. */
export type MacroStyle = 'plain' | 'prefixed' | 'vial' | 'vial-wide';

const PREFIX = 1;
const TAP = 1;
const DOWN = 2;
const UP = 3;
const DELAY = 4;
const WIDE_UP = 7;
const DELAY_DIGITS = /^\d{1,4}(?=\|)/;

const FIRST_USAGE = 0x04;
const LEFT_CTRL = 0xe0;
const LEFT_SHIFT = 0xe1;
const DELETE = 0x4c;
/** The US layout in the order of HID usages. A zero stands for the ISO key that it lacks. */
const PLAIN = "abcdefghijklmnopqrstuvwxyz1234567890\n\x1b\b\t -=[]\\\0;'`,./";
const SHIFTED = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ!@#$%^&*()\0\0\0\0\0_+{}|\0:"~<>?';

const hex = (usage: number): string => usage.toString(16).padStart(2, '0');
const down = (usage: number): string => `+${hex(usage)}`;
const up = (usage: number): string => `-${hex(usage)}`;
const tap = (usage: number): string[] => [down(usage), up(usage)];

/**
 * What the bytes of one macro type: HID usages going down (`+04`) and up (`-04`), and waits
 * (`250ms`). Like firmware, it gives up at an action that is cut short.
 */
export function playMacro(macro: Uint8Array, style: MacroStyle): string[] {
  const prefixed = style !== 'plain';
  const events: string[] = [];
  let at = 0;
  const next = (): number => macro[at++] ?? 0;
  while (at < macro.length) {
    const byte = next();
    if (prefixed ? byte !== PREFIX : byte > UP) {
      events.push(...typeCharacter(String.fromCharCode(byte)));
      continue;
    }
    const action = prefixed ? next() : byte;
    if (action === DELAY && style !== 'prefixed') {
      const [low, high] = [next(), next()];
      if (low === 0 || high === 0) break;
      const ms = low - 1 + (high - 1) * 255;
      if (ms > 0) events.push(`${ms}ms`);
    } else if (action === DELAY) {
      const digits = DELAY_DIGITS.exec(String.fromCharCode(...macro.subarray(at, at + 5)))?.[0];
      if (digits === undefined) break;
      events.push(`${Number(digits)}ms`);
      at += digits.length + 1;
    } else if (action <= UP) {
      const usage = next();
      if (usage === 0) break;
      if (action === TAP || action === DOWN) events.push(down(usage));
      if (action === TAP || action === UP) events.push(up(usage));
    } else if (action <= WIDE_UP && style === 'vial-wide') {
      const [low, high] = [next(), next()];
      if (low === 0 || high === 0) break;
      events.push(...playWide(action - DELAY, high === 0xff ? low << 8 : (high << 8) | low));
    }
  }
  return events;
}

/** A keycode that is more than a key with modifiers shows as its four digits. */
function playWide(action: number, keycode: number): string[] {
  const firstModifier = LEFT_CTRL + (keycode & 0x1000 ? 4 : 0);
  const held = keycode > 0x1fff ? [] : [0, 1, 2, 3].filter((bit) => keycode & (0x100 << bit));
  const modifiers = held.map((bit) => firstModifier + bit);
  const keys = keycode > 0x1fff ? [keycode] : [keycode & 0xff].filter(Boolean);
  return [
    ...(action === UP ? [] : [...modifiers, ...keys].map(down)),
    ...(action === DOWN ? [] : [...keys, ...modifiers].map(up)),
  ];
}

function typeCharacter(character: string): string[] {
  if (character === '\x7f') return tap(DELETE);
  if (PLAIN.includes(character)) return tap(FIRST_USAGE + PLAIN.indexOf(character));
  if (!SHIFTED.includes(character)) return [];
  return [down(LEFT_SHIFT), ...tap(FIRST_USAGE + SHIFTED.indexOf(character)), up(LEFT_SHIFT)];
}
