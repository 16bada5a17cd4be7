import { expect, test } from 'vitest';
import { readNumber } from './read-number';

const TRAVEL = { min: 0, max: 4, decimals: 2, unit: 'mm' };
const DELAY = { min: 1, max: 99999 };

test.each([
  ['0,2', 0.2],
  ['0.2', 0.2],
  [',2', 0.2],
  ['2.', 2],
  [' 1 , 15\u00a0', 1.15],
  ['１．２', 1.2],
  ['１。２', 1.2],
  ['０、２\u3000', 0.2],
  ['1.2 MM', 1.2],
  ['1.2㎜', 1.2],
  ['1.200', 1.2],
  ['+4', 4],
  ['-0', 0],
])('a travel typed as %j is %d', (text, value) => {
  expect(readNumber(text, TRAVEL)).toEqual({ value });
});

test.each([
  [' ', TRAVEL, 'number-missing'],
  ['mm', TRAVEL, 'not-a-number'],
  [',', TRAVEL, 'not-a-number'],
  ['0 2', TRAVEL, 'not-a-number'],
  ['1,2,3', TRAVEL, 'not-a-number'],
  ['1 cm', TRAVEL, 'not-a-number'],
  ['1e0', TRAVEL, 'not-a-number'],
  ['0x2', TRAVEL, 'not-a-number'],
  ['0.004', TRAVEL, 'too-many-decimals'],
  ['4,01', TRAVEL, 'out-of-range'],
  ['−1', TRAVEL, 'out-of-range'],
  ['1,5', DELAY, 'not-whole'],
  ['1,000', DELAY, 'not-whole'],
  ['12.000', DELAY, 'not-whole'],
  ['0', DELAY, 'out-of-range'],
  ['9'.repeat(400), DELAY, 'out-of-range'],
])('%j is refused', (text, range, code) => {
  expect(readNumber(text, range).problem?.code).toBe(code);
});

test('a refusal quotes the text and says what to type', () => {
  expect(readNumber('abc', TRAVEL).problem?.message).toBe(
    '"abc" is not a number. Type one from 0 to 4.',
  );
});
