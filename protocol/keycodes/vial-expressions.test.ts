import { expect, test } from 'vitest';
import { OLD_VIAL_NUMBERING as OLD } from './numbering';
import { parseVialKeycode } from './vial-expressions';
import { formatForVial } from './vial-names';

test.each([
  ['LT(1, KC_BSPACE)', 0x412a, 0x412a],
  [' lt2( kc_ms_u ) ', 0x42f0, 0x42cd],
  ['LCTL(LSFT(KC_EXLM))', 0x031e, 0x031e],
  ['LCTL(RALT(KC_A))', 0x1504, 0x1504],
  ['MT((MOD_LCTL | MOD_LSFT), KC_A)', 0x6304, 0x2304],
  ['LM(1, 4)', 0x5914, 0x5024],
  ['LCTL_T(kc) | KC_A', 0x6104, 0x2104],
  ['M108', 0x5f7e, 0x776c],
  ['USER63', 0x5fbf, 0x7e3f],
  ['RESET', 0x5c00, 0x7c00],
])('%s means the same key under both protocols', (text, old, renumbered) => {
  expect(parseVialKeycode(text, 12, OLD)).toBe(old);
  expect(parseVialKeycode(text, OLD, 12)).toBe(renumbered);
});

test.each([
  ['0x5c00', 0x7c00],
  ['20737', 0x5221],
  ['LT(1, 0xf0)', 0x41cd],
  ['0x6100 | KC_MS_U', 0x21cd],
  ['0x5f26', 0x7714],
  ['0x5001', 0x5201],
])("the number in %s is converted from the file's protocol", (text, value) => {
  expect(parseVialKeycode(text, OLD, 12)).toBe(value);
});

test.each([
  ['KC_WAT', 'unknown-keycode'],
  ['', 'unknown-keycode'],
  ['KC_A |', 'unknown-keycode'],
  ['(KC_A)(KC_B)', 'unknown-keycode'],
  ['-2', 'unknown-keycode'],
  [`${'('.repeat(5000)}4${')'.repeat(5000)}`, 'unknown-keycode'],
  ['0x10000', 'keycode-out-of-range'],
  ['M109', 'keycode-out-of-range'],
  ['LT16(KC_A)', 'keycode-out-of-range'],
  ['LT1(KC_EXLM)', 'keycode-not-basic'],
  ['LCTL(MO(1))', 'keycode-not-basic'],
  ['OSM(KC_A)', 'keycode-bad-modifiers'],
  ['RM_TOGG', 'keycode-unavailable'],
  ['0x7842', 'keycode-unavailable'],
])('bad keycode %# is refused with its cause', (text, code) => {
  expect(() => parseVialKeycode(text, 12, OLD)).toThrow(expect.objectContaining({ code }));
});

test("what Vial's program might not know by name is written in hex", () => {
  const names =
    'MO(1) MO(2) LT2(KC_A) FN_MO13 M2 M3 USER00 USER01 QK_BOOT RM_TOGG LSFT(KC_KB_MUTE)';
  const written = names
    .split(' ')
    .map((name) =>
      formatForVial(parseVialKeycode(name, 12, 12), 12, { layers: 2, macro: 3, custom: 1 }),
    );
  expect(written.join(' ')).toBe(
    'MO(1) 0x5222 0x4204 0x7c77 M2 0x7703 USER00 0x7e01 0x7c00 0x7842 0x27f',
  );
});
