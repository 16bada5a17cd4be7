import { expect, test } from 'vitest';
import { fixtureSource } from '../../../tests/support/hub';
import { turnKey, vialJson } from '../../../tests/support/vial';
import { checkDefinition, readVialDefinition } from '../check';
import { visibleKeys } from '../layout';

const read = (fields: object) =>
  readVialDefinition('vial.json', vialJson(fields), { name: 'USB name', vendorProductId: 7 });

test('only the matrix and the keys are needed, and odd members mean nothing', () => {
  const { definition } = read({
    ...{ name: undefined, vendorId: 'none', menus: ['qmk_rgblight'], vial: { midi: 'basic' } },
    lighting: { extends: 'qmk_rgblight' },
    customKeycodes: [{ shortName: 'Hi' }, null],
  });
  expect(definition).toMatchObject({
    ...{ name: 'USB name', vendorProductId: 7, lighting: 'none', vial: { midi: 'basic' } },
    customKeycodes: [{ name: 'Hi' }, { name: 'USER01' }],
  });
  expect(definition.menus).toBeUndefined();
});

test('keys that cannot be placed cost no other key', () => {
  const keymap = [
    { name: 'x' },
    [' 1, 2', 'Esc', { w: '2', h: 2 }, '9,9', 5, `0,1${'\n'.repeat(9)}e0`],
  ];
  const { definition, warnings } = read({ layouts: { keymap } });
  expect(definition.layouts.keys.map(({ row, col, x, h, ei }) => [row, col, x, h, ei])).toEqual([
    [1, 2, 0, 1, undefined],
    [-1, -1, 2, 2, undefined],
    [0, 1, 3, 1, undefined],
  ]);
  expect(warnings.map(({ code }) => code)).toEqual(['key-dropped', 'outside-matrix']);
});

test('a choice moves onto the first by its corner, and one without keys shows none', () => {
  const keymap = [
    ['0,0', '0,1\n\n\n0,0', turnKey(0, 1, '1,1')],
    [{ x: 6 }, '0,1\n\n\n0,1'],
    [{ x: 5 }, '1,1\n\n\n0,1'],
  ];
  const { layouts } = read({ layouts: { labels: ['Split', 'Knob'], keymap } }).definition;
  const shown = (choices: number[]) => visibleKeys(layouts, choices).map(({ x, y }) => `${x},${y}`);
  expect(shown([0, 0])).toEqual(['0,0', '1,0']);
  expect(shown([1, 1])).toEqual(['0,0', '2,0', '1,1', '2,0']);
});

test.each([
  ['corne/vial.json', fixtureSource(), true],
  ['vial (1).json', fixtureSource(), true],
  ['board.json', vialJson(), true],
  ['trivial.json', fixtureSource(), false],
])('the checker reads %s by the right rules', (name, text, isVial) => {
  const check = checkDefinition(name, text);
  expect(check.ok && 'vial' in check.definition).toBe(isVial);
  expect(check.warnings.some(({ code }) => code === 'read-as-vial')).toBe(isVial);
});
