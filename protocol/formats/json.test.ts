import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseJsonFile } from './json';
import { MAX_FILE_BYTES } from './text';

const parse = (text: string) => parseJsonFile('a.json', text);
const failsWith = (code: string, part: string) =>
  expect.objectContaining({ code, message: expect.stringContaining(part) });

test('agrees with JSON.parse', () => {
  fc.assert(
    fc.property(fc.json({ stringUnit: 'binary' }), (text) => {
      fc.pre(!text.includes('__proto__'));
      expect(parse(text)).toEqual(JSON.parse(text));
    }),
  );
});

test('takes a BOM, comments and trailing commas', () => {
  const text = '\ufeff// top\n{"a": [1, 2,], /* why */ "url": "http://x",}';
  expect(parse(text)).toStrictEqual({ a: [1, 2], url: 'http://x' });
});

test('takes no-break spaces between tokens and keeps those in texts', () => {
  expect(parse('{\n\u00a0\u00a0"a":\u00a0"x\u00a0y"}')).toEqual({ a: 'x\u00a0y' });
});

test('__proto__ sets no prototype', () => {
  expect(parse('{"__proto__": {"polluted": 1}, "b": 2}')).toStrictEqual({ b: 2 });
  expect(parse('{"__proto__": {"polluted": 1}}')).not.toHaveProperty('polluted');
});

test.each([
  [' \n', 'file-empty', 'a.json: '],
  ['{\n"a": 1\n"b": 2}', 'json-comma', 'a.json line 3, column 1'],
  ['{\n"a": [1,', 'json-cut-short', 'a.json line 2'],
  ['{"a": "C:\\qmk"}', 'json-string', 'line 1, column 7'],
  ['{"a": 1}}', 'json-trailing', 'column 9'],
  ['{\r\n“a”: 1}', 'json-syntax', 'line 2, column 1: “a”'],
])('refuses %j', (text, code, part) => {
  expect(() => parse(text)).toThrow(failsWith(code, part));
});

test('nests to 64 and no deeper', () => {
  const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth);
  expect(parse(nested(64))).toHaveLength(1);
  expect(() => parse(nested(65))).toThrow(failsWith('json-too-deep', '64'));
  expect(() => parse(nested(500_000))).toThrow(failsWith('json-too-deep', '64'));
});

test('the size limit counts bytes', () => {
  expect(parse('1'.padEnd(MAX_FILE_BYTES))).toBe(1);
  expect(() => parse(`"${'é'.repeat(MAX_FILE_BYTES / 2)}"`)).toThrow(
    failsWith('file-too-large', '2 MB'),
  );
});
