import fc from 'fast-check';
import { expect, test } from 'vitest';
import { evaluate, parseShowIf } from './show-if';

const VALUES: Record<string, number[]> = { a: [1, 7], 'b[0]': [0] };

function result(text: string) {
  const parsed = parseShowIf(text);
  if ('column' in parsed) return `fault at ${parsed.column}`;
  return evaluate(parsed.expression, (name, byte) => VALUES[name]?.[byte]);
}

test.each([
  ['{a} == 1', 1],
  ['{a.1}>=0x07&&{b[0]}<1', 1],
  ['1 || 0 && 0', 1],
  ['(1 || 0) && 0', 0],
  ['!{a} == 0', 1],
  ['!({a} != 1)', 1],
  ['0 == 1 > 2', 1],
  ['{unread} == 1', undefined],
  ['!{unread}', undefined],
  ['{unread} && {b[0]}', 0],
  ['{unread} || {a}', 1],
  ['{a} = 1', 'fault at 5'],
  ['({a} == 1', 'fault at 10'],
  ['{a} ==', 'fault at 7'],
  ['{}', 'fault at 1'],
  ['alert(1)', 'fault at 1'],
])('%s is %s', (text, expected) => expect(result(text)).toBe(expected));

test.each(['(', '!', '1&&'])('%s without end is a fault, not a crash', (part) => {
  expect(result(`${part.repeat(100_000)}1`)).toMatch(/^fault/);
});

test('no text makes the parser throw', () => {
  const token = fc.constantFrom(...'{a} { } ( ) ! == < && || & 1 . x'.split(' '));
  const texts = fc.array(token).map((tokens) => tokens.join(''));
  fc.assert(
    fc.property(texts, (text) => void expect(() => result(text)).not.toThrow()),
    { seed: 4 },
  );
});
