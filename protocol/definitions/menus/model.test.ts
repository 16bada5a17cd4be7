import { expect, test } from 'vitest';
import { fixture, fixtureSource } from '../../../tests/support/hub-rig';
import { control, menu } from '../../../tests/support/menus';
import { checkDefinition } from '../check';
import { MenuModel } from './model';

const good = control('toggle', ['good', 0, 1]);
const ids = (fields: object) => new MenuModel(fixture(fields)).controls.map(({ id }) => id);
const lone = [{ operator: '<', reference: 'good' }];

test.each([
  ['bad-show-if', '.showIf', control('toggle', ['x', 0, 2], { showIf: '{good} = 1' }), true],
  ['unknown-reference', '.showIf', control('toggle', ['x', 0, 2], { showIf: '{typo}' }), true],
  ['unknown-reference', '.constraints', control('range', ['x', 0, 2], { constraints: lone }), true],
  ['field-malformed', '.constraints', control('range', ['x', 0, 2], { constraints: 1 }), true],
  ['unknown-control', '.type', control('dial', ['x', 0, 2]), false],
  ['bad-control', '.options', control('range', ['x', 0, 2], { options: [9, 1] }), false],
  ['bad-control', '.options', control('dropdown', ['x', 0, 2]), false],
  ['bad-control', '.content', control('toggle', ['x', 0, 256]), false],
  ['bad-control', '.content', control('toggle', ['x', ...Array(31).fill(1)]), false],
  ['bad-control', '.content', control('toggle', ['x']), false],
  ['bad-control', '', null, false],
])('%s at %s is a warning, and hides nothing else', (code, field, item, isKept) => {
  const fields = { menus: [menu('M', item, good)] };
  const path = `menus[0].content[0].content[0]${field}`;
  const { warnings } = checkDefinition('a.json', fixtureSource(fields));
  expect(warnings).toMatchObject([{ code, params: { path } }]);
  expect(ids(fields)).toEqual(isKept ? ['x', 'good'] : ['good']);
});

test('a malformed lighting override is a warning, and the preset stands', () => {
  const fields = { lighting: { extends: 'qmk_backlight', effects: 'many' } };
  const { warnings } = checkDefinition('a.json', fixtureSource(fields));
  expect(warnings).toMatchObject([{ params: { path: 'lighting.effects' } }]);
  expect(ids(fields)).toEqual(['id_qmk_backlight_brightness', 'id_qmk_backlight_effect']);
});

test.each([
  ['none', []],
  ['qmk_rgblight', ['General']],
  ['wt_mono_backlight', ['General', 'Advanced']],
  [{ extends: 'wt_rgb_backlight', supportedLightingValues: [5, 9] }, ['General', 'Layout']],
])('the lighting %j has the submenus %j', (lighting, labels) => {
  const { menus } = new MenuModel(fixture({ lighting }));
  expect(menus.flatMap(({ sections }) => sections.map(({ label }) => label))).toEqual(labels);
});

test.each([
  [0, []],
  [1, ['Color 1']],
  [2, ['Color 1', 'Color 2']],
  [3, ['Custom Color 1', 'Custom Color 2', 'Custom Color 3']],
])('an effect with %i colours shows %j', (effect, labels) => {
  const effects = [0, 1, 2, 3, 4].map((colors) => [`E${colors}`, colors]);
  const lighting = { extends: 'none', effects, supportedLightingValues: [10, 12, 13, 23] };
  const model = new MenuModel(fixture({ lighting }));
  const shown = model.controls.filter((each) => model.isShown(each, { '080a': [effect] }));
  expect(shown.map(({ label }) => label)).toEqual(['Effect', ...labels]);
});
