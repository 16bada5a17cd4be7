import { expect, test } from 'vitest';
import { searchKeycodes, type Description, type SearchOptions } from './index';

const context = {
  numbering: 12,
  layerCount: 4,
  macroCount: 16,
  lightingModules: [],
  customKeycodes: [{ name: 'Battery Level', shortName: 'Batt', title: 'Shows the charge' }],
} as const;

const find = (query: string, options?: SearchOptions) =>
  searchKeycodes(query, context, options).map(({ code }) => code);

test.each([
  ['a', 'KC_A'],
  ['1', 'KC_1'],
  ['enter', 'KC_ENT'],
  ['kc_escape', 'KC_ESC'],
  [' Vol  up', 'KC_VOLU'],
  ['!', 'S(KC_1)'],
  ['exlm', 'S(KC_1)'],
  ['mo(', 'MO(0)'],
  ['m3', 'MACRO(3)'],
  ['bootl', 'RESET'],
  ['ug_togg', 'RGB_TOG'],
  ['joy 7', 'JS_7'],
  ['level', 'CUSTOM(0)'],
  ['charge', 'CUSTOM(0)'],
  ['lctl_t(kc_esc)', 'MT(MOD_LCTL,KC_ESC)'],
])('%j finds %s first', (query, code) => {
  expect(find(query)[0]).toBe(code);
});

test('the middle of a word, or no text, finds nothing', () => {
  expect([find('scape'), find(' ')]).toEqual([[], []]);
});

test('translated descriptions are searched, also in scripts without spaces', () => {
  const translate = (description: Description) =>
    'key' in description && description.key === 'key.volumeUp' ? '提高音量' : '';
  expect(find('音量', { translate })).toEqual(['KC_VOLU']);
});

test('a limit keeps the best matches', () => {
  expect(find('f1', { limit: 3 })).toEqual(['KC_F1', 'KC_F10', 'KC_F11']);
});
