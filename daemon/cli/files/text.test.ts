import { readFileSync } from 'node:fs';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { readLayoutFile } from '../../../protocol/formats/layout-file/read';
import { namesOf } from '../../../protocol/keycodes/names';
import { openLayout } from '../../../protocol/layout/open/open';
import { exactKeyWords } from '../../../protocol/layout/words/key-words';
import { englishFor } from '../../../protocol/layout/words/wording';
import { vilFile } from '../../../tests/support/vil';
import { legendOf } from './picture';
import { layoutAsText } from './text';

const open = (text: string) => openLayout('a.json', readLayoutFile('a.json', text));

/** A file with one row in its matrix, whose keys stand at these places. */
function drawn(places: string[], keys: string[], more: object = {}) {
  const geometry = { keys: places.map((place, col) => `0,${col} ${place}`), ...more };
  const keywright = { version: 1, numbering: 12, matrix: { rows: 1, cols: keys.length }, geometry };
  const file = { name: 'Odd', vendorProductId: 1, layers: [keys], keywright };
  return layoutAsText(open(JSON.stringify(file))).slice(3);
}

test('a file is drawn in the shape that it carries, and the rest is listed', () => {
  const text = readFileSync('tests/fixtures/version-1-geometry.layout.json', 'utf8');
  expect(layoutAsText(open(text)).join('\n')).toMatchInlineSnapshot(`
    "Keyboard: Test Pad (4b57:0f01)

    Base
      [  Esc   ][Space/L1](  Mute  )
      [   M0   ][ TD(1)  ]          [        ]
      Knob 0: Vol - to the left, Vol + to the right
      Key 0,1: Space (layer 1 when held) [LT(1,KC_SPC)]

    Layer 1
      [   ▽    ][   ▽    ](RGB_TOG )
      [A/Ctrl+…][   !    ]          [Custom 2]
      Knob 0: transparent to the left, Page Down to the right
      Key 1,0: A (Ctrl + Shift when held) [MT(MOD_LCTL | MOD_LSFT,KC_A)]

    Layout options
      Wide key: on
      Corner: Large

    Macros
      Macro 0: "hi{KC_ENT}"
      Macro 1: the bytes 01 07 41
      Macro 2: "{KC_LCTL,KC_C}{20}"

    Lighting and menus
      More › General › key: hold layer 1 [MO(1)]
      More › General › term: 180"
  `);
});

test('layers and macros are drawn and listed by their names', () => {
  const text = readFileSync('tests/fixtures/version-1-names.layout.json', 'utf8');
  expect(layoutAsText(open(text))).toEqual(
    expect.arrayContaining([
      'Nav 移動 (layer 1)',
      '  Key 0,0: Space (layer Nav 移動 when held) [LT(1,KC_SPC)]',
      '  Macro 0 (Greeting): "hello"',
    ]),
  );
});

test('a shortcut, a hold, a one-shot modifier and a layer are drawn in different ways', () => {
  const keys = ['C(KC_C)', 'LCTL_T(KC_C)', 'OSM(MOD_LCTL)', 'LT(1,KC_C)', 'MO(1)', 'TG(1)'];
  const places = keys.map((_, x) => `${x} 0`);
  expect(drawn(places, keys)[0]).toBe(
    '  [ Ctrl+C ][ C/Ctrl ][ 1×Ctrl ][  C/L1  ][Hold L1 ][  ±L1   ]',
  );
});

test("a .vil's entries and settings are sentences", () => {
  expect(layoutAsText(open(vilFile().text))).toEqual(
    expect.arrayContaining([
      '  Combo 1: J + K together type Escape',
      '  Tapping term: 170 ms',
      expect.stringMatching(/^ {2}Tap dance 0: Tap: A · Hold: .*180 ms/),
    ]),
  );
});

test('staggered columns share a line, halves stand apart, and turned thumbs go below', () => {
  const places = ['0 0.4', '1 0', '2 0.3', '6 0.3', '7 0', '2.5 1.4 h=1.5 r=30 rx=2.5 ry=1.4'];
  const keys = ['KC_Q', 'KC_W', 'KC_E', 'KC_U', 'KC_I', 'KC_SPC'];
  expect(drawn(places, keys)).toEqual([
    `  [   Q    ][   W    ][   E    ]${' '.repeat(30)}[   U    ][   I    ]`,
    expect.stringMatching(/^ {20,24}\[ Space {1,2}\]$/),
  ]);
});

test('wide characters and control characters keep a row as wide as the next', () => {
  const customKeycodes = [{ name: '日本語入力の切替' }, { name: '\u001b[2J\u202e' }];
  const places = ['0 0', '1 0', '2 0', '0 1', '1 1', '2 1'];
  const keys = ['CUSTOM(0)', 'CUSTOM(1)', 'KC_HENK', 'KC_A', 'KC_B', 'KC_C'];
  const [wide = '', plain = ''] = drawn(places, keys, { customKeycodes });
  expect(wide).toMatch(/日本語….*\\u001b.*変換/);
  expect(stringWidth(wide)).toBe(plain.length);
});

test('a shape that would take kilometres of spaces is drawn as a grid', () => {
  expect(drawn(['-999 0', '999 0'], ['KC_A', 'KC_B'])).toEqual(['  [  A  ][  B  ]']);
});

test.each([9, 12])('no two keycodes of numbering %i are drawn alike', (numbering) => {
  const { board } = open(
    JSON.stringify({
      layers: [['KC_A']],
      name: '',
      vendorProductId: 1,
      keywright: { version: 1, numbering },
    }),
  );
  const wording = englishFor(board);
  const others = Array.from({ length: 0x400 }, (_, at) => [
    0x100 + at,
    0x1200 + (at % 0x100),
    at * 61,
  ]);
  const values = new Set([...namesOf(board.numbering).byValue.keys(), ...others.flat()]);
  const seen = new Map<string, number>();
  const alike = [...values].flatMap((value) => {
    const { text, isWhole } = legendOf(value, 5, wording);
    const all = isWhole ? text : `${text}\n${exactKeyWords(value, wording)}`;
    const earlier = seen.get(all);
    seen.set(all, value);
    return earlier === undefined ? [] : [[all, earlier, value]];
  });
  expect(alike).toEqual([]);
});
