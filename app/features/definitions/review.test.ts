import { expect, test } from 'vitest';
import { checkDefinition } from '../../../protocol/definitions/check';
import { sketchOf } from '../../../protocol/definitions/sketch';
import { createDemo } from '../../../protocol/virtual/demos';
import { DEMOS } from '../../../protocol/virtual/demos/list';
import { fixtureSource } from '../../../tests/support/hub';
import { keyId } from '../../keyboard/model';
import { MAX_FLAWS_OF_A_KIND, review } from './review';

const sourceOf = (keymap: unknown[][]) => fixtureSource({ layouts: { keymap } });
const flawsOf = (keymap: unknown[][]) => review(sketchOf('pad.json', sourceOf(keymap))!);
const option = (position: string, choice: string) => `${position}\n\n\n${choice}`;
const isoEnter = { x: 0.25, w: 1.25, h: 2, w2: 1.5, h2: 1, x2: -0.25 };

test.each<[string, unknown[][], string[]]>([
  ['keys that touch', [['0,0', '0,1'], ['1,0']], []],
  ['a position used twice', [['0,0', '0,1', '0,0']], ['twice 0,0 0,0']],
  ['a row and a column too far', [['2,0', '0,3', '1,2']], ['outside 2,0', 'outside 0,3']],
  ['a position past any matrix', [['0,0', '99,0']], ['outside 99,0']],
  ['a point for a comma, and a double', [['0,0', '0.1', '0,0']], ['legend -1,-1', 'twice 0,0 0,0']],
  ['a bad width, and a double', [['0,0', { w: 'wide' }, '0,0']], ['twice 0,0 0,0']],
  ['an option past the limit', [['0,0', option('0,1', '999999999,0')]], ['legend 0,1']],
  ['an overlap', [['0,0', { x: -0.25 }, '0,1']], ['overlap 0,0 0,1']],
  ['a decal under a key', [['0,0', { x: -1, d: true }, '0,0']], []],
  ['blank keys', [['0,0', '', '']], []],
  ['choices of one option', [[option('0,0', '0,0'), option('0,0', '0,1')]], []],
  ['two options', [[option('0,0', '0,0'), option('0,0', '1,0')]], ['twice 0,0 0,0']],
  [
    'a key in the notch of an ISO Enter',
    [
      [isoEnter, '0,0'],
      [{ x: -0.75 }, '1,0'],
    ],
    [],
  ],
  ['rotated neighbours', [[{ r: 45 }, '0,0', '0,1']], []],
  ['a key turned into another', [['0,0'], [{ r: 30, rx: 1, ry: 0 }, '0,1']], ['overlap 0,0 0,1']],
])('%s', (_, keymap, expected) => {
  const found = flawsOf(keymap).map(({ kind, keys }) => [kind, ...keys.map(keyId)].join(' '));
  expect(found).toEqual(expected);
});

test('a flaw under another layout option names the choice that shows it', () => {
  const [flaw] = flawsOf([['0,0', option('0,1', '0,0'), option('0,0', '0,1')]]);
  expect([...flaw!.choices]).toEqual([[0, 1]]);
});

test('a fault in one part of a file hides nothing of the others', () => {
  const layouts = { labels: ['Unused'], keymap: [['0,0', '0.1', '0,0']] };
  const source = fixtureSource({ name: 7, matrix: {}, layouts });
  const { errors, warnings } = checkDefinition('pad.json', source);
  const paths = ['name', 'matrix.rows', 'matrix.cols', 'layouts.keymap[0][1]'];
  expect(errors.map(({ params }) => params.path)).toEqual(paths);
  expect(warnings.map(({ code }) => code)).toEqual(['option-without-keys']);
  expect(review(sketchOf('pad.json', source)!).map(({ kind }) => kind)).toEqual([
    'legend',
    'twice',
  ]);
});

test('a heap of keys gives a short list', () => {
  const heap = Array.from({ length: 500 }, () => [{ x: -1 }, '0,0']).flat();
  expect(flawsOf([heap])).toHaveLength(1 + MAX_FLAWS_OF_A_KIND);
});

test.each(DEMOS)('$name has no flaw', ({ id }) => {
  expect(review(createDemo(id).board.definition.definition)).toEqual([]);
});

test('a key outside the matrix can be drawn, and is still refused', () => {
  const source = sourceOf([['0,0', '5,0']]);
  expect(Object.keys(sketchOf('pad.json', source)!)).toEqual(['matrix', 'layouts']);
  expect(checkDefinition('pad.json', source).ok).toBe(false);
  expect(['{', '[]', '<html>', '{}'].flatMap((text) => sketchOf('x', text) ?? [])).toEqual([]);
});
