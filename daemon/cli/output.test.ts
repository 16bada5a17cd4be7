import { expect, test } from 'vitest';
import { formatTable } from './output';

test('columns stay in line beside letters that take two places in a terminal', () => {
  expect(
    formatTable([
      ['日本語', '1'],
      ['Work', '2'],
    ]),
  ).toEqual(['日本語  1', 'Work    2']);
});
