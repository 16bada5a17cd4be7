import { expect, test } from 'vitest';
import {
  convertKeycode,
  decodeKeycode,
  encodeKeycode,
  formatForStorage,
  formatForVia,
  formatKeycode,
  isMacroKeycode,
  numberingForProtocol,
  NUMBERINGS,
  parseKeycode,
  parseStored,
  type Numbering,
} from './index';

const ALL_VALUES = Array.from({ length: 0x10000 }, (_, value) => value);

test('protocols outside 9 to 13 get the nearest numbering', () => {
  expect([7, 8, 9, 10, 11, 12, 13, 14].map(numberingForProtocol)).toEqual([
    9, 9, 9, 10, 11, 12, 13, 13,
  ]);
});

test.each(NUMBERINGS)(
  'under %i every value comes back from its text and its parts',
  (numbering) => {
    const lost = ALL_VALUES.filter(
      (value) =>
        parseKeycode(formatKeycode(value, numbering), numbering) !== value ||
        encodeKeycode(decodeKeycode(value, numbering), numbering) !== value,
    );
    expect(lost).toEqual([]);
  },
);

test.each([
  ...['KC_A', 'KC_ESC', 'KC_ENT', 'KC_TRNS', 'BL_TOGG', 'MO(1)', 'LT(1,KC_SPC)', 'MACRO(0)'],
  ...['CUSTOM(0)', 'S(KC_1)', 'C(S(KC_T))', 'RALT(KC_Q)', 'HYPR(KC_NO)', 'OSM(MOD_RALT)'],
  ...['MT(MOD_LCTL | MOD_LSFT,KC_A)', 'LM(1,MOD_LCTL)'],
])('%s is the spelling for us and for VIA in every numbering', (text) => {
  for (const numbering of NUMBERINGS) {
    const value = parseKeycode(text, numbering);
    expect(formatKeycode(value, numbering)).toBe(text);
    expect(formatForVia(value, numbering)).toEqual({ text, named: true });
  }
});

test.each<[string, Numbering, string]>([
  ['TD(1)', 12, '0x5701'],
  ['PDF(1)', 12, '0x52E1'],
  ['MI_C', 12, '0x7103'],
  ['OU_AUTO', 13, '0x7780'],
  ['LT(1,KC_ASST)', 12, '0x41C0'],
  ['0x2004', 12, '0x2004'],
  ['RGB_M_P', 13, '0x782B'],
  ['QK_USER_0', 13, '0x7E40'],
  ['UC(0x00E9)', 12, '0x80E9'],
  ['UM(3)', 9, '0x8003'],
  ['UP(1,2)', 12, '0xC101'],
])('VIA cannot read %s under %i, and gets hex', (text, numbering, hex) => {
  const value = parseKeycode(text, numbering);
  expect(formatKeycode(value, numbering)).toBe(text);
  expect(formatForVia(value, numbering)).toEqual({ text: hex, named: false });
});

test.each<[number, Numbering, string, string]>([
  [0x7820, 12, 'RGB_TOG', 'RGB_TOG'],
  [0x7820, 13, 'UG_TOGG', 'RGB_TOG'],
  [0x782b, 13, '0x782B', 'RGB_M_P'],
  [0x7e40, 12, 'CUSTOM(64)', '0x7E40'],
  [0x7eff, 12, 'CUSTOM(255)', '0x7EFF'],
  [0x7f00, 12, '0x7F00', '0x7F00'],
])('%i under %i is %s for VIA, and stays %s in snapshots', (value, numbering, via, stored) => {
  expect(formatForVia(value, numbering).text).toBe(via);
  expect(formatForStorage(value, numbering)).toBe(stored);
  expect([via, stored].map((text) => parseKeycode(text, numbering))).toEqual([value, value]);
});

test('a layer above 31 that an earlier release stored is still read', () => {
  expect(['MO(32)', 'TO(255)'].map((text) => parseStored(text, 10))).toEqual([0x5120, 0x50ff]);
  expect(() => parseStored('MO(256)', 10)).toThrow('does not fit');
  expect(() => parseStored('TO(16)', 9)).toThrow('does not fit');
  expect(() => parseStored('MO(32)', 12)).toThrow('does not fit');
});

test('a builder gets the parts, and a refusal for parts that do not fit', () => {
  expect(decodeKeycode(0x3304, 12)).toEqual({ kind: 'mod-tap', mods: ['RCTL', 'RSFT'], key: 4 });
  expect(() => encodeKeycode({ kind: 'layer-tap', layer: 16, key: 4 }, 12)).toThrow(
    '"LT(16,KC_A)" does not fit',
  );
  expect(() => encodeKeycode({ kind: 'macro', index: 1.5 }, 12)).toThrow('does not fit');
  expect(() => encodeKeycode({ kind: 'one-shot-mod', mods: [] }, 12)).toThrow('modifiers');
});

test.each<[string, Numbering, Numbering]>([
  ['LT(1,KC_MS_UP)', 9, 12],
  ['TO(3)', 9, 10],
  ['MACRO(2)', 11, 12],
  ['FN_MO23', 12, 11],
  ['MI_C1', 11, 13],
  ['OUT_USB', 12, 13],
  ['0x7E80', 12, 13],
  ['0x80E9', 9, 13],
])('%s keeps its meaning from %i to %i', (text, from, to) => {
  expect(convertKeycode(parseKeycode(text, from), from, to)).toBe(parseKeycode(text, to));
});

test.each<[string, Numbering, Numbering]>([
  ['RM_TOGG', 12, 11],
  ['MACRO(16)', 12, 11],
  ['CUSTOM(64)', 11, 12],
  ['LM(1,MOD_RALT)', 12, 10],
  ['KC_MS_BTN6', 12, 9],
  ['S(KC_ASST)', 12, 9],
  ['0x5000', 9, 10],
  ['0x5FFF', 9, 12],
])('%s under %i has no counterpart under %i', (text, from, to) => {
  expect(convertKeycode(parseKeycode(text, from), from, to)).toBeUndefined();
});

test('macros take basic, media, mouse and modifier keys only', () => {
  const texts = [
    'KC_A',
    'KC_VOLU',
    'MS_UP',
    'KC_RGUI',
    'KC_NO',
    'KC_TRNS',
    '0x02',
    'KC_EXLM',
    'QK_BOOT',
  ];
  for (const numbering of NUMBERINGS) {
    const taken = texts.filter((text) => isMacroKeycode(parseKeycode(text, numbering), numbering));
    expect(taken).toEqual(texts.slice(0, 4));
  }
});
