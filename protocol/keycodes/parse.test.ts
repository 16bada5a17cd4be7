import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { KeywrightError, toProblem, type Problem } from '../problem';
import { formatKeycode, NUMBERINGS, parseKeycode, type Numbering } from './index';

function refusal(text: string, numbering: Numbering = 12): Problem | undefined {
  try {
    parseKeycode(text, numbering);
    return undefined;
  } catch (error) {
    return toProblem(error);
  }
}

test.each<[string, Numbering, number]>([
  ['KC_ENTER', 12, 0x28],
  [' kc_ent\n', 9, 0x28],
  ['LCTL_T(KC_ESC)', 10, 0x6129],
  ['mt ( mod_lctl | MOD_LSFT , kc_a )', 12, 0x2304],
  ['MT(MOD_LSFT | MOD_RSFT,KC_A)', 12, 0x3204],
  ['LT(0,KC_NO)', 12, 0x4000],
  ['HYPR(KC_NO)', 12, 0x0f00],
  ['C(KC_EXLM)', 12, 0x031e],
  ['TD(1)', 9, 0x5701],
  ['0x5701', 12, 0x5701],
  ['0X0', 12, 0],
  ['TO(1)', 9, 0x5011],
  ['TO(1)', 10, 0x5001],
  ['MACRO15', 11, 0x7711],
  ['MACRO(127)', 12, 0x777f],
  ['USER03', 12, 0x7e03],
  ['SPC_FN2', 13, 0x422c],
  ['FN_MO13', 11, 0x7700],
  ['MS_BTN1', 9, 0xf4],
  ['OS_LSFT', 9, 0x5502],
  ['OUT_USB', 12, 0x7c21],
  ['OU_USB', 12, 0x7784],
])('%j under %i is %i', (text, numbering, value) => {
  expect(parseKeycode(text, numbering)).toBe(value);
});

describe('what does not fit is refused with the reason', () => {
  test.each<[string, Numbering, string]>([
    ['LT(1,S(KC_A))', 12, 'keycode-not-basic'],
    ['LCTL_T(KC_EXLM)', 12, 'keycode-not-basic'],
    ['C(MO(1))', 12, 'keycode-not-basic'],
    ['SH_T(KC_MS_UP)', 9, 'keycode-not-basic'],
    ['LT(16,KC_A)', 12, 'keycode-out-of-range'],
    ['LM(16,MOD_LCTL)', 12, 'keycode-out-of-range'],
    ['MO(32)', 12, 'keycode-out-of-range'],
    ['MO(-1)', 12, 'keycode-out-of-range'],
    ['TO(16)', 9, 'keycode-out-of-range'],
    ['MACRO(16)', 11, 'keycode-out-of-range'],
    ['CUSTOM(16)', 10, 'keycode-out-of-range'],
    ['CUSTOM(256)', 12, 'keycode-out-of-range'],
    ['UC(0x8000)', 12, 'keycode-out-of-range'],
    ['UC(0x1F600)', 9, 'keycode-out-of-range'],
    ['UM(16384)', 12, 'keycode-out-of-range'],
    ['UP(128,0)', 12, 'keycode-out-of-range'],
    ['UP(0,128)', 12, 'keycode-out-of-range'],
    ['UP(-1,1)', 12, 'keycode-out-of-range'],
    ['S(UC(0xE9))', 12, 'keycode-not-basic'],
    ['LT(1,0x104)', 12, 'keycode-not-basic'],
    ['C(RSFT(KC_A))', 9, 'keycode-mixed-modifiers'],
    ['C(S(RSFT(KC_A)))', 9, 'keycode-mixed-modifiers'],
    ['TD(256)', 12, 'keycode-out-of-range'],
    ['0x10000', 12, 'keycode-out-of-range'],
    ['MT(MOD_LCTL|MOD_RSFT,KC_A)', 12, 'keycode-mixed-modifiers'],
    ['RALT(S(KC_A))', 12, 'keycode-mixed-modifiers'],
    ['LM(1,MOD_RALT)', 10, 'keycode-right-modifiers'],
    ['OSM()', 12, 'keycode-bad-modifiers'],
    ['MT(KC_LCTL,KC_A)', 12, 'keycode-bad-modifiers'],
    ['PDF(1)', 11, 'keycode-unavailable'],
    ['RM_TOGG', 11, 'keycode-unavailable'],
    ['BR_INC', 12, 'keycode-unavailable'],
  ])('%s under %i', (text, numbering, code) => {
    expect(refusal(text, numbering)).toMatchObject({ code, params: { text } });
  });
});

test.each([
  ...['', 'KC_WAT', 'A', '4', '0x', 'KC_ A', 'KC_A KC_B', 'KC_A()', 'constructor', '__proto__'],
  ...['MO', 'MO()', 'MO(1 2)', 'MO(1.5)', 'MO(1,2)', 'MO(1', 'MO(1))', 'S(KC_A)(KC_B)', 'S()'],
  ...['LT(1)', 'LT(1,KC_A,KC_B)', 'LT(1,KC_WAT)', 'constructor(KC_A)'],
])('%j is not a keycode', (text) => {
  expect(refusal(text)).toMatchObject({ code: 'unknown-keycode', params: { text } });
});

test.each(NUMBERINGS)('under %i no layer key goes past the 32 layers of QMK', (numbering) => {
  for (const action of ['MO', 'TG', 'TO', 'TT', 'OSL', 'DF']) {
    for (const layer of [32, 255, 256, 2 ** 32 + 1]) {
      expect(refusal(`${action}(${layer})`, numbering)?.code).toBe('keycode-out-of-range');
    }
  }
});

test('hostile text gets a short message without control characters', () => {
  const nested = `${'S('.repeat(100_000)}KC_A${')'.repeat(100_000)}`;
  for (const text of [nested, `KC${' '.repeat(1_000_000)}A`, '\u001b[2J\u202eKC_A']) {
    expect(refusal(text)?.code).toBe('unknown-keycode');
    expect(refusal(text)?.message).toMatch(/^\P{C}{1,250}$/u);
  }
});

test('any jumble of tokens is a keycode that prints back, or a clean error', () => {
  const token = fc.constantFrom(
    ...['S(', 'RALT(', 'LT(', 'MT(', 'LM(', 'MO(', 'OSM(', ')', ')', ',', '|', ' ', '-'],
    ...['1', '99', '0x1F04', 'KC_A', 'KC_EXLM', 'MOD_LCTL', 'MOD_RSFT'],
  );
  const texts = fc.array(token, { maxLength: 6 }).map((tokens) => tokens.join(''));
  fc.assert(
    fc.property(texts, fc.constantFrom(...NUMBERINGS), (text, numbering) => {
      let value: number;
      try {
        value = parseKeycode(text, numbering);
      } catch (error) {
        expect(error).toBeInstanceOf(KeywrightError);
        return;
      }
      expect(parseKeycode(formatKeycode(value, numbering), numbering)).toBe(value);
    }),
    { seed: 1, numRuns: 3000 },
  );
});
