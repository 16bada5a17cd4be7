import { expect, test } from 'vitest';
import english from '../../../public/locales/en/key-search.json';
import {
  EVERYDAY_QUERIES,
  LATER_QUERIES,
  type Queries,
} from '../../../tests/support/everyday-queries';
import { hostOf } from '../../host-layouts';
import { formatKeycode, NUMBERINGS, type PaletteContext, parseKeycode } from '..';
import { createSearch, type SearchOptions } from '.';
import { SEARCH_SYSTEMS } from './systems';
import { ACTIONS } from './words/actions';
import { KEY_PHRASES } from './words/keys';
import { linesOf } from './words/lines';

const BOARD: PaletteContext = {
  numbering: 12,
  layerCount: 4,
  macroCount: 16,
  lightingModules: ['qmk_rgb_matrix_keycodes'],
  layerNames: [undefined, 'Nav', 'Symbols'],
  macroNames: [undefined, undefined, 'Signature'],
  customKeycodes: [{ name: 'Battery Level', shortName: 'Batt', title: 'Shows the charge' }],
};

function finder(changes: Partial<PaletteContext> = {}) {
  const search = createSearch({ ...BOARD, ...changes });
  return (query: string, options?: Partial<SearchOptions>) =>
    search(query, { system: 'windows', ...options }).map(({ code }) => code);
}

const find = finder();
const spelled = (code: string) => formatKeycode(parseKeycode(code, 12), 12);

const casesOf = (queries: Queries) =>
  SEARCH_SYSTEMS.flatMap((system) =>
    (queries[system]?.trim().split(/\n */) ?? []).flatMap((line) => {
      const [code, all] = line.split('  ');
      return all!.split(' ¦ ').map((query) => ({ system, query, code: spelled(code!) }));
    }),
  );

test.each([
  ['everyday', EVERYDAY_QUERIES, 200],
  ['later', LATER_QUERIES, 100],
])('Enter takes the right key for the %s queries', (_, queries, least) => {
  const cases = casesOf(queries);
  expect(cases.length).toBeGreaterThanOrEqual(least);
  const wrong = cases.flatMap(({ system, query, code }) => {
    const found = find(query, { system });
    expect(new Set(found).size, query).toBe(found.length);
    return found[0] === code ? [] : `${query}: ${found[0]}, not ${code}`;
  });
  expect(wrong).toEqual([]);
});

test.each([
  ['kc_escape', 'KC_ESC'],
  ['ＫＣ＿Ａ', 'KC_A'],
  ['exlm', 'S(KC_1)'],
  ['mo(', 'MO(0)'],
  ['m3', 'MACRO(3)'],
  ['ug_togg', 'RGB_TOG'],
  ['KC_KB_VOL', 'KC_KB_VOLUME_UP'],
  ['joy 7', 'JS_7'],
  ['charge', 'CUSTOM(0)'],
  ['ente', 'KC_ENT'],
  ['ペース', 'C(KC_V)'],
  ['paste on mac', 'G(KC_V)'],
  ['ctrl++', 'C(S(KC_EQL))'],
  ['ctrl shift', 'C(S(KC_NO))'],
  ['right ctrl + shift + a', 'RCTL(RSFT(KC_A))'],
  ['control panel', 'KC_CPNL'],
  ['hold left shift', 'KC_LSFT'],
  ['; hold right win', 'RGUI_T(KC_SCLN)'],
  [', hold alt', 'LALT_T(KC_COMM)'],
  ['shift, hold ctrl', 'LCTL_T(KC_LSFT)'],
  ['ctrl when held, shift when tapped', 'LCTL_T(KC_LSFT)'],
  ['a hold ctrl+shift', 'C_S_T(KC_A)'],
  ['space hold 2', 'LT(2,KC_SPC)'],
  ['esc + hold ctrl', 'LCTL_T(KC_ESC)'],
  ['ctrlc', 'C(KC_C)'],
  ['shiftt', 'KC_LSFT'],
  ['layer 0', 'TO(0)'],
  ['clear', 'KC_NO'],
  ['squiggly line', 'S(KC_GRV)'],
  ['关掉声音', 'KC_MUTE'],
  ['关闭背光', 'RGB_TOG'],
  ['全部选中', 'C(KC_A)'],
])('%j finds %s first', (query, code) => {
  expect(find(query)[0]).toBe(spelled(code));
});

test.each(
  [
    ...[' ', 'qzxwv', 'KC_WAT', 'constructor', 'ctrl+ü', 'a '.repeat(5000), '!, hold ctrl'],
    ...['layer 4', 'MO(4)', 'LT(9,KC_A)', 'toggle layer 7', 'space hold layer 5'],
  ].map((query) => [query.slice(0, 20), query]),
)('%j finds nothing', (_, query) => {
  expect(find(query)).toEqual([]);
});

test('a limit keeps the best matches', () => {
  expect(find('f1', { limit: 3 })).toEqual(['KC_F1', 'KC_F10', 'KC_F11']);
});

test('"Fn" is the layer that the caller says', () => {
  expect(['fn', 'space hold fn'].map((query) => find(query, { fnLayer: 3 })[0])).toEqual([
    'MO(3)',
    'LT(3,KC_SPC)',
  ]);
});

test.each([
  [
    'german',
    'z ü Ü € ² < ctrl+z undo semicolon KC_Z',
    'KC_Y KC_LBRC KC_LBRC RALT(KC_E) RALT(KC_2) KC_NUBS C(KC_Y) C(KC_Y) S(KC_COMM) KC_Z',
  ],
  ['french', 'a 1 ctrl+1 selectall', 'KC_Q S(KC_1) C(KC_1) C(KC_Q)'],
  ['russian', 'ф copy ctrl+v', 'KC_A C(KC_C) C(KC_V)'],
  ['turkish_q', 'i ı', 'KC_QUOT KC_I'],
])('under %s, characters are on the keys that type them', (id, queries, codes) => {
  const hosted = finder({ host: hostOf(id)!.legends });
  expect(queries.split(' ').map((query) => hosted(query)[0])).toEqual(codes.split(' '));
});

test('names are found in any script, and do not hide the keys that are called the same', () => {
  const named = finder({
    layerNames: ['Mac', '导航', 'Windows', 'ゲーム'],
    macroNames: ['주소 입력'],
  });
  const queries = ['导航', 'toggle ゲーム', '주소', 'windows', 'windows layer', 'a hold 導航'];
  expect(queries.map((query) => named(query)[0])).toEqual(
    'MO(1) TG(3) MACRO(0) KC_LGUI MO(2) LT(1,KC_A)'.split(' '),
  );
});

test("the first words of a keyboard's own key find it, and one word keeps its usual key", () => {
  const own = finder({ customKeycodes: [{ name: 'Scroll with the ball' }] });
  expect(['scroll with', 'scroll with the', 'scroll'].map((query) => own(query)[0])).toEqual(
    ['CUSTOM(0)', 'CUSTOM(0)', 'KC_SCRL'].map(spelled),
  );
});

test('the lighting that the keyboard has comes first', () => {
  expect(finder({ lightingModules: ['qmk_backlight_keycodes'] })('lights brighter')[0]).toBe(
    'BL_INC',
  );
  expect(finder({ numbering: 13 })('next effect')[0]).toBe('RM_NEXT');
});

test.each([...NUMBERINGS, 9.5 as const])('under %d, keys have that numbering', (numbering) => {
  const search = createSearch({ ...BOARD, numbering });
  const first = (query: string) => search(query, { system: 'mac' })[0]?.value;
  expect(['left click', 'esc hold ctrl', 'nav', 'paste'].map(first)).toEqual(
    ['MS_BTN1', 'LCTL_T(KC_ESC)', 'MO(1)', 'G(KC_V)'].map((code) => parseKeycode(code, numbering)),
  );
});

test('descriptions are searched, in the language that they come in', () => {
  const search = createSearch(BOARD, ({ code }) => (code === 'QK_LEAD' ? '开始前导键序列' : ''));
  expect(search('序列', { system: 'linux' }).map(({ code }) => code)).toEqual(['QK_LEAD']);
});

test('a shortcut says what it does, and on which systems', () => {
  const search = createSearch(BOARD);
  expect(
    search('paste', { system: 'mac' })
      .slice(0, 1)
      .concat(search('ctrl+v', { system: 'linux', limit: 1 })),
  ).toMatchObject([
    { action: { id: 'paste', systems: ['mac'] } },
    { action: { id: 'paste', systems: ['windows', 'linux'] } },
  ]);
});

test('the word lists name only keys that exist, and actions that have a text', () => {
  const names = linesOf(KEY_PHRASES).flatMap(([head]) => head.split(' '));
  for (const name of names) parseKeycode(name, /_(INC|DEC)$/.test(name) ? 9 : 12);
  expect(linesOf(ACTIONS).map(([head]) => head.split(' ')[0])).toEqual(Object.keys(english.action));
});
