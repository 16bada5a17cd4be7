import { expect, test } from 'vitest';
import { sample } from '../../tests/support/samples';
import { checkDefinition, readDefinition } from './check';
import { allKeys } from './layout';

const SIX = ['0,0', '0,1', '0,2', '1,0', '1,1', '1,2'];

function read(text: string) {
  const { definition, warnings } = readDefinition('pad.json', text);
  return {
    places: allKeys(definition.layouts).map(({ row, col }) => `${row},${col}`),
    codes: [...new Set(warnings.map(({ code }) => code))],
    options: definition.layouts.optionKeys,
  };
}

const withKeys = (keys: unknown[], labels?: string[]) =>
  JSON.stringify({ ...JSON.parse(sample('pad.json').text), layouts: { labels, keymap: [keys] } });

test.each([
  ['stray-mark.json', SIX, 'stray-mark'],
  ['centred-legends.json', SIX, 'position-elsewhere'],
  ['option-gap.json', [...SIX, '-1,-1'], 'option-gap'],
])('%s is accepted with a warning', (name, places, code) => {
  expect(read(sample(name).text)).toMatchObject({ places, codes: [code] });
});

test('a gap is its choice of the layout option, also where the option has no label', () => {
  const gap = { 0: { 1: [{ row: -1, col: -1 }] } };
  expect(read(sample('option-gap.json').text).options).toMatchObject(gap);
  expect(read(withKeys(['1,2\n\n\n0,0', '\n\n\n0,1'])).options).toMatchObject(gap);
});

test.each(["1',2", '1,2 x', '1 ,2。'])('%j is the switch 1,2', (legend) => {
  expect(read(withKeys([legend]))).toMatchObject({ places: ['1,2'], codes: ['stray-mark'] });
});

test('a stray mark after a layout option does not lose the option', () => {
  const { options } = read(withKeys(['0,0\n\n\n0,0', "0,1\n\n\n0,1'"], ['Split']));
  expect(options).toMatchObject({ 0: { 1: [{ row: 0, col: 1 }] } });
});

test('a lone position is read in every alignment and on every line', () => {
  for (let a = 0; a < 8; a++) {
    for (let line = 0; line < 12; line++) {
      const { places, options } = read(withKeys([{ a }, `${'\n'.repeat(line)}1,2`]));
      expect([places, options]).toEqual([['1,2'], {}]);
    }
  }
});

test.each(["'1,2", '1,2,3', '1.2', 'Esc\n\n\n0,1', '\n1,2\n\n0,1'])('%j stays an error', (text) => {
  expect(checkDefinition('pad.json', withKeys(['0,0', text], ['Split'])).ok).toBe(false);
});
