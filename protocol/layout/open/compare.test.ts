import { expect, test } from 'vitest';
import { layerOf, viaFile } from '../../../tests/support/backups';
import { PAD_VIL, vilFile } from '../../../tests/support/vil';
import { convertOpened } from '../../features/backups/convert';
import { readLayoutFile } from '../../formats/layout-file/read';
import { compareLayouts } from './compare';
import { openLayout } from './open';
import { alignedWith } from './pair';

function open(fileName: string, { text }: { text: string }) {
  const read = readLayoutFile(fileName, text);
  return { ...openLayout(fileName, read), fileName, read };
}

function compare(one: { text: string }, other: { text: string }) {
  const first = open('A', one);
  const b = alignedWith(open('B', other), first);
  const comparison = compareLayouts(alignedWith(first, b), b);
  return { ...comparison, lines: comparison.differences.map(({ text }) => text) };
}

const own = (numbering: number, members: object, more: object = {}) =>
  viaFile({
    ...members,
    keywright: { version: 1, numbering, matrix: { rows: 2, cols: 3 }, ...more },
  });

test('keys, knobs and layers are named in words', () => {
  const a = viaFile({
    layers: [layerOf('KC_CAPS', 'KC_LEFT', 'S(KC_1)'), layerOf('KC_TRNS')],
    encoders: [
      [
        ['KC_VOLD', 'KC_VOLU'],
        ['KC_NO', 'KC_NO'],
      ],
    ],
  });
  const b = viaFile({
    layers: [
      layerOf('KC_ESC', 'KC_RGHT', 'RSFT(KC_1)', 'MO(1)'),
      layerOf('KC_F1'),
      layerOf('KC_A'),
    ],
    encoders: [
      [
        ['KC_VOLD', 'KC_PGDN'],
        ['KC_NO', 'KC_NO'],
      ],
    ],
  });
  expect(compare(a, b).lines).toEqual([
    'Base: Caps Lock → Escape',
    'Base: Left Arrow → Right Arrow',
    'Base: ! [S(KC_1)] → ! [RSFT(KC_1)]',
    'Base: nothing → hold layer 1  (at key 0,3)',
    'Layer 1: transparent → F1  (at Caps Lock, key 0,0)',
    'Layer 2: only in B, with 1 key',
    'Base: Vol + → Page Down  (knob 0, turned right)',
  ]);
});

test('the same layout in two numberings and macro formats has no differences', () => {
  const members = {
    layers: [layerOf('MO(1)', 'KC_MS_UP', 'RESET', 'LT(1,KC_A)', 'RGB_TOG')],
    macros: ['a{KC_LCTL,KC_C}', ''],
  };
  expect(compare(own(9, members), own(13, members))).toMatchObject({
    keyboards: 'same',
    lines: [],
  });
});

test("a VIA file's numbers are read as the other file's firmware has them", () => {
  const members = { layers: [layerOf('0x5C00')] };
  expect(compare(viaFile(members), own(9, { layers: [layerOf('RESET')] })).lines).toEqual([]);
});

test('a .vil equals its conversion, and each part that differs is named', () => {
  const converted = convertOpened(open('A', vilFile()), { format: 'keywright' });
  expect(compare(vilFile(), converted).lines).toEqual([]);
  const other = vilFile({
    macro: [[['text', 'b']], PAD_VIL.macro[1], [], [['delay', 5]]],
    combo: [],
    tap_dance: [['KC_A', 'MO(1)', 'KC_NO', 'KC_NO', 150]],
    layout_options: 2,
    settings: { 7: 200 },
  });
  expect(compare(converted, other).lines).toEqual([
    'All options as one number: 6 → 2',
    'Macro 0: "a\\\\{" → "b"',
    'Macro 3: not used → "{5}"',
    expect.stringMatching(/^Tap dance 0: .*180 ms.* → .*150 ms/),
    'Combos: only in A, with 1 in use',
    'Tapping term: 170 ms → 200 ms',
    'Permissive hold: on → not in the file',
  ]);
});

test('lighting is compared without a definition', () => {
  const lit = (value: number) =>
    own(12, {}, { settings: { values: { glow: { label: 'Glow', value } }, unreadable: [] } });
  expect(compare(lit(1), lit(2)).lines).toEqual(['Glow: 1 → 2']);
  expect(compare(viaFile(), lit(2)).lines).toEqual(['Lighting and menus: only in B']);
});

test('of two models, only what needs no places is compared', () => {
  const other = viaFile({ vendorProductId: 7, layers: [layerOf('KC_B')], macros: ['x'] });
  expect(compare(viaFile({ macros: [''] }), other)).toMatchObject({
    keyboards: 'different',
    areKeysCompared: false,
    lines: ['Macro 0: not used → "x"'],
  });
  expect(compare(vilFile(), vilFile({}, '5')).keyboards).toBe('different');
});

test('a .vil needs the matrix, which is not guessed', () => {
  expect(() => convertOpened(open('A', viaFile()), { format: 'vil' })).toThrow(
    /needs the definition/,
  );
});
