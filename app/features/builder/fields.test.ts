import { expect, test } from 'vitest';
import { formatKeycode, parseKeycode } from '../../../protocol/keycodes';
import { keycodeOfChord } from './chord';
import { build, fieldsOf } from './fields';

const CODES =
  'KC_A TG(1) MO(2) OSL(1) LT(3,KC_SPC) RCTL_T(KC_ESC) LM(1,MOD_LALT) OSM(MOD_RSFT) C(S(KC_T))';

test.each(CODES.split(' '))('%s opens as itself', (code) => {
  for (const numbering of [9, 12] as const) {
    const value = parseKeycode(code, numbering);
    expect(build(fieldsOf(value, numbering), numbering)).toEqual({ status: 'built', value });
  }
});

test('choices that fit no keycode are refused', () => {
  const tap = fieldsOf(0x04, 12);
  expect(build({ ...tap, mods: [0], layer: 1 }, 12).status).toBe('too-much');
  expect(() => build({ ...tap, key: 0x021e, layer: 1 }, 12)).toThrow('only for a basic key');
});

test('pressed keys make one keycode', () => {
  const chords = [[0xe1], [0xe0, 0x06], [0xe0, 0xe6, 0x14], [0xe0, 0xe6]];
  const codes = chords.map((usages) => formatKeycode(keycodeOfChord(usages)!, 12));
  expect(codes).toEqual(['KC_LSFT', 'C(KC_C)', 'RALT(KC_Q)', 'KC_RALT']);
});
