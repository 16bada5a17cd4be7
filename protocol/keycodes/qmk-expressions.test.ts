import { expect, test } from 'vitest';
import { parseQmkKeycode } from './qmk-expressions';

test.each([
  ['ANY(  LT( 1 , KC_SPC ) )', 0x412c],
  ['MT(MOD_LCTL | MOD_RSFT, KC_A)', 0x3304],
  ['LSFT_T(KC_EXLM)', 0x221e],
  ['LCTL(RALT(KC_A))', 0x1504],
  ['QK_LSFT | KC_A + 1 /* B */', 0x0205],
  ['SAFE_RANGE + 2 * (1 + 1)', 0x7e44],
  ['(uint16_t)(~0 << 15 | 010 | 0b1u)', 0x8009],
  ['2 > 1 && !0 ? MO(7 % 4) : KC_NO', 0x5223],
  ['LM(1, MOD_BIT(KC_LALT))', 0x5024],
  ['UC(0x20AC)', 0xa0ac],
  ['MACRO_3', 0x7703],
  ['MI_Cs1', 0x7110],
])('%s is what C makes of it', (text, value) => {
  expect(parseQmkKeycode(text, 12)).toBe(value);
});

test.each([
  ['KC_j', 'keycode-not-qmk'],
  ['mo(1)', 'keycode-not-qmk'],
  ['MO(_LOWER)', 'keycode-not-qmk'],
  ['ANY(ANY(KC_A))', 'keycode-not-qmk'],
  ['KC_A KC_B', 'keycode-not-qmk'],
  ['', 'keycode-not-qmk'],
  ['1 / 0 | KC_A', 'keycode-not-qmk'],
  ['constructor', 'keycode-not-qmk'],
  [`${'('.repeat(400)}1${')'.repeat(400)}`, 'keycode-not-qmk'],
  ['MO(40)', 'keycode-out-of-range'],
  ['0x10000', 'keycode-out-of-range'],
  ['TERM_ON', 'keycode-unavailable'],
])('%s is refused', (text, code) => {
  expect(() => parseQmkKeycode(text, 12)).toThrow(expect.objectContaining({ code }));
});

test("names and today's numbers mean the same key on older firmware", () => {
  const on = (numbering: 9 | 11, ...texts: string[]) =>
    texts.map((text) => parseQmkKeycode(text, numbering));
  expect(on(9, 'QK_BOOT', '0x7C00', 'MC_1', 'TERM_ON')).toEqual([0x5c00, 0x5c00, 0x5f13, 0x5d2b]);
  expect(on(11, 'QK_MACRO_0', 'QK_KB_1')).toEqual([0x7702, 0x7f01]);
  expect(() => on(9, 'QK_REP')).toThrow('does not exist');
});

test('names that stand on each other in a circle are refused', () => {
  const extra = new Map([
    ['A', 'B | B'],
    ['B', 'A | A'],
  ]);
  expect(() => parseQmkKeycode('A', 12, extra)).toThrow('not a keycode');
});
