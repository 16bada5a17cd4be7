import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { hostOf } from '../host-layouts';
import {
  describeKeycode,
  keycodeCategories,
  NUMBERINGS,
  parseKeycode,
  type KeycodeContext,
  type Legend,
} from './index';

const info = (text: string, context: Partial<KeycodeContext> = {}) =>
  describeKeycode(parseKeycode(text, 12), { numbering: 12, ...context });

test.each<[string, Legend]>([
  ['KC_A', { label: 'A' }],
  ['KC_NO', { label: '' }],
  ['KC_TRNS', { label: '▽' }],
  ['KC_VOLU', { label: 'Vol +' }],
  ['KC_1', { label: '1', topLabel: '!' }],
  ['S(KC_1)', { label: '!' }],
  ['C(S(KC_1))', { label: 'Ctrl+Sft+1' }],
  ['LT(1,KC_SPC)', { label: 'Space', bottomLabel: 'Hold L1' }],
  ['LCTL_T(KC_ESC)', { label: 'Esc', bottomLabel: 'Hold Ctrl' }],
  ['MEH_T(KC_A)', { label: 'A', bottomLabel: 'Hold Meh' }],
  ['KC_HYPR', { label: 'Hyper' }],
  ['MO(1)', { label: 'Layer 1', bottomLabel: 'Hold' }],
  ['OSM(MOD_LSFT)', { label: 'Shift', bottomLabel: 'Next key' }],
  ['0x7DFF', { label: '0x7DFF' }],
])('the keycap of %s', (text, legend) => {
  expect(info(text).legend).toEqual(legend);
});

test('keycaps and descriptions call layers and macros by their names', () => {
  const names = { layerNames: ['', 'Nav'], macroNames: ['Email'] };
  expect(info('TG(1)', names)).toMatchObject({
    legend: { label: 'Nav', bottomLabel: 'Toggle' },
    description: { params: { layer: 'Nav' } },
  });
  expect(info('LT(1,KC_A)', names).legend).toEqual({ label: 'A', bottomLabel: 'Hold Nav' });
  expect(info('MACRO(0)', names).legend).toEqual({ label: 'Email', bottomLabel: 'Macro' });
  expect(info('MACRO(1)', names).legend).toEqual({ label: 'M1' });
});

test('keys that act differently look different, even if layers and macros are called like keys', () => {
  const names = { layerNames: ['', 'Ctrl'], macroNames: ['C'] };
  const texts = [
    ...['KC_C', 'C(KC_C)', 'LCTL_T(KC_C)', 'LT(1,KC_C)', 'OSM(MOD_LSFT)', 'MACRO(0)'],
    ...['MO', 'TG', 'TO', 'TT', 'OSL', 'DF'].map((action) => `${action}(1)`),
  ];
  const legends = texts.map((text) => JSON.stringify(info(text, names).legend));
  expect(new Set(legends).size).toBe(texts.length);
});

test("custom keys and tap dances take the definition's words, where it has any", () => {
  const context = {
    customKeycodes: [
      { name: 'Mission\nControl', title: 'Shows all windows', shortName: 'MCtl' },
      { name: 'Host\n1' },
      { name: '' },
    ],
    tapDance: [{ name: 'Esc/Caps' }],
  };
  expect(info('CUSTOM(0)', context)).toMatchObject({
    legend: { label: 'MCtl' },
    description: { text: 'Shows all windows' },
  });
  expect(info('CUSTOM(1)', context).description).toEqual({ text: 'Host 1' });
  expect(info('CUSTOM(2)', context).legend.label).toBe('Custom 2');
  expect(info('TD(0)', context).legend.label).toBe('Esc/Caps');
});

test.each([
  ['UC(0x00E9)', { label: 'é', bottomLabel: 'UC' }],
  ['UC(0x65E5)', { label: '日', bottomLabel: 'UC' }],
  ['UC(0x202E)', { label: '202E', bottomLabel: 'UC' }],
  ['UM(3)', { label: '3', bottomLabel: 'UM' }],
  ['UP(1,2)', { label: '1,2', bottomLabel: 'UP' }],
  ['CUSTOM(64)', { label: 'User 0' }],
  ['CUSTOM(255)', { label: 'User 191' }],
  ['A(ALGR(KC_E))', { label: 'RAlt+E' }],
])('the keycap of %s is %j', (text, legend) => {
  expect(info(text).legend).toEqual(legend);
});

test('a Unicode key is described in both of its readings', () => {
  expect(info('UC(0xE9)').description).toMatchObject({
    params: { name: 'é (U+00E9)', entry: 'UM(233)' },
  });
});

test('every value and palette title has a text in each language, and no text is unused', () => {
  // The page adds this text to a key that the firmware does not list.
  const used = new Map<string, string[]>([['unlisted', ['text']]]);
  for (const numbering of NUMBERINGS) {
    // Above 0x8000 all values share one description.
    for (let value = 0; value <= 0x8000; value++) {
      const { description } = describeKeycode(value, { numbering });
      if ('key' in description)
        used.set(description.key, Object.keys(description.params ?? {}).sort());
    }
    const palette = keycodeCategories({
      numbering,
      host: hostOf('german')!.legends,
      layerCount: 4,
      macroCount: 1,
      lightingModules: ['qmk_lighting', 'wt_lighting'],
      customKeycodes: [{ name: 'Own' }],
      tapDance: [{ name: 'Dance' }],
      midi: 'advanced',
    });
    for (const { id, groups } of palette) {
      used.set(`category.${id}`, []);
      for (const group of groups) used.set(`group.${group.id}`, []);
      for (const { description } of groups.flatMap(({ keys }) => keys)) {
        if ('key' in description)
          used.set(description.key, Object.keys(description.params ?? {}).sort());
      }
    }
  }

  const placeholders = (node: object, prefix = ''): [string, string[]][] =>
    Object.entries(node).flatMap(([name, child]) =>
      typeof child === 'string'
        ? [[prefix + name, [...child.matchAll(/\{\{(\w+)\}\}/g)].map((match) => match[1]!).sort()]]
        : placeholders(child, `${prefix}${name}.`),
    );
  for (const language of ['en', 'zh', 'ja', 'ko']) {
    const file = new URL(`../../public/locales/${language}/keycodes.json`, import.meta.url);
    const { problems, ...texts } = JSON.parse(readFileSync(file, 'utf8'));
    expect(Object.fromEntries(placeholders(texts)), language).toEqual(Object.fromEntries(used));
  }
});

test.each([
  [[0x29, 0xe0, 0x0106, 0], { label: 'Esc', topLabel: '2× Ctrl+C', bottomLabel: 'Hold Left Ctrl' }],
  [[0x04, 0x5221, 0, 0x05], { label: 'A', topLabel: '·– B', bottomLabel: 'Hold L1' }],
  [[0, 0, 0x04, 0x05], { label: '∅', topLabel: '2× A', bottomLabel: '·– B' }],
  [[0x5700, 0, 0, 0], { label: 'TD(0)' }],
  [[0, 0, 0, 0], { label: 'TD(0)' }],
] as const)('the keycap of the tap dance %j is %j', ([tap, hold, doubleTap, tapHold], legend) => {
  const dances = [{ tap, hold, doubleTap, tapHold }];
  expect(describeKeycode(0x5700, { numbering: 12, dances }).legend).toEqual(legend);
});
