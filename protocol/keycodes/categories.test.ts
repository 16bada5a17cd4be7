import { expect, test } from 'vitest';
import { lightingModules } from '../definitions/lighting-modules';
import { hostOf } from '../host-layouts';
import { testBoard } from '../virtual/test-board';
import {
  keycodeCategories,
  NUMBERINGS,
  type Numbering,
  OLD_VIAL_NUMBERING,
  type PaletteContext,
} from './index';

const palette = (context: Partial<PaletteContext>) =>
  keycodeCategories({
    numbering: 12,
    layerCount: 4,
    macroCount: 0,
    lightingModules: [],
    ...context,
  });

const groups = (category: string, context: Partial<PaletteContext>) =>
  palette(context).find(({ id }) => id === category)?.groups ?? [];

const codes = (category: string, context: Partial<PaletteContext>) =>
  groups(category, context).flatMap(({ keys }) => keys.map(({ code }) => code));

test('macro, lighting and custom keys are offered only where the keyboard has them', () => {
  expect(palette({}).map(({ id }) => id)).toEqual(['basic', 'media', 'layers', 'special']);
  expect(codes('macro', { macroCount: 2 })).toEqual(['MACRO(0)', 'MACRO(1)']);
  expect(codes('custom', { customKeycodes: [{ name: 'a' }], tapDance: [{ name: 'b' }] })).toEqual([
    'CUSTOM(0)',
    'TD(0)',
  ]);
});

test('macros that the numbering cannot hold are left out', () => {
  expect(codes('macro', { macroCount: 32, numbering: 11 }).at(-1)).toBe('MACRO(15)');
});

test('layer keys go only to layers that the keyboard has', () => {
  const last = (layerCount: number) => groups('layers', { layerCount })[0]?.keys.at(-1)?.code;
  expect([last(4), last(13)]).toEqual(['MO(3)', 'MO(12)']);
  expect(codes('layers', { layerCount: 2 }).filter((code) => /[2-9]/.test(code))).toEqual([]);
  expect(codes('layers', { numbering: 12 })).toContain('PDF(0)');
  expect(codes('layers', { numbering: 11 })).not.toContain('PDF(0)');
});

test.each<[string, Numbering, string[]]>([
  ['qmk_lighting', 9, ['rgb', 'rgbEffects', 'backlight']],
  ['qmk_lighting', 12, ['rgb', 'rgbMatrix', 'rgbEffects', 'backlight', 'ledMatrix']],
  ['qmk_backlight_rgblight_keycodes', 12, ['rgb', 'rgbEffects', 'backlight']],
  ['qmk_backlight_keycodes', 12, ['backlight']],
  ['qmk_rgblight_keycodes', 13, ['rgb', 'rgbEffects']],
  ['qmk_rgb_matrix_keycodes', 11, ['rgb']],
  ['qmk_rgb_matrix_keycodes', 12, ['rgb', 'rgbMatrix']],
  ['qmk_rgb_matrix_keycodes', 13, ['rgbMatrix']],
  ['wt_lighting', 9, ['wilba']],
  ['wt_lighting', 12, []],
])('%s under %i offers %j', (module, numbering, ids) => {
  const offered = groups('lighting', { numbering, lightingModules: [module] });
  expect(offered.map(({ id }) => id)).toEqual(ids);
});

test('only 12 offers both numbers of the output keys', () => {
  const outputs = (numbering: Numbering) =>
    groups('special', { numbering })
      .filter(({ id }) => id.startsWith('output'))
      .map(({ id, keys }) => [id, keys[0]?.value]);
  expect(outputs(11)).toEqual([['output', 0x7c20]]);
  expect(outputs(12)).toEqual([
    ['outputNew', 0x7780],
    ['outputOld', 0x7c20],
  ]);
  expect(outputs(13)).toEqual([['output', 0x7780]]);
});

test.each(NUMBERINGS)('under %i no key is offered twice, and each legend fits', (numbering) => {
  const keys = palette({
    numbering,
    macroCount: 16,
    lightingModules: ['qmk_lighting', 'wt_lighting'],
  })
    .flatMap(({ groups }) => groups)
    .flatMap(({ keys }) => keys);
  expect(new Set(keys.map(({ value }) => value)).size).toBe(keys.length);
  expect(keys.map(({ legend }) => legend.label).filter((label) => /\S{7}/.test(label))).toEqual([]);
});

test('a Vial keyboard gets its own counts, its level of MIDI, and no key that it does not list', () => {
  const numbering = OLD_VIAL_NUMBERING;
  expect(codes('macro', { numbering, macroCount: 128 }).at(-1)).toBe('MACRO(108)');
  expect(codes('custom', { numbering, tapDanceCount: 2 })).toEqual(['TD(0)', 'TD(1)']);
  const midi = (level?: PaletteContext['midi']) =>
    codes('special', { midi: level }).filter((code) => code.startsWith('MI_'));
  expect([midi(), midi('basic').length]).toEqual([[], 6 * 12 + 1]);
  expect(midi('advanced')).toEqual(expect.arrayContaining(['MI_C', 'MI_CH16', 'MI_SUST']));
  expect(codes('special', {})).toContain('CW_TOGG');
  expect(codes('special', { unlistedKeys: [0x7c73] })).not.toContain('CW_TOGG');
});

test.each([
  ['vialrgb', ['rgb', 'rgbMatrix']],
  ['qmk_rgblight', ['rgb', 'rgbEffects']],
  ['qmk_backlight', ['backlight']],
  ['none', []],
])("Vial's lighting %s offers %j", (lighting, ids) => {
  const definition = { ...testBoard().definition, lighting, vial: {} };
  const modules = lightingModules({ version: 'v2', definition });
  expect(groups('lighting', { lightingModules: modules }).map(({ id }) => id)).toEqual(ids);
});

test.each(['german', 'french', 'japanese'])('under the layout %s no key is offered twice', (id) => {
  const values = palette({ host: hostOf(id)!.legends })
    .flatMap(({ groups }) => groups)
    .flatMap(({ keys }) => keys.map(({ value }) => value));
  expect(new Set(values).size).toBe(values.length);
});
