import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { toCsv } from './csv';

test.each(['=1+1', '+1', '-1', '@SUM(A1)', '  =1', '\t1', '＝1'])(
  '%j cannot run as a formula',
  (text) => {
    expect(parse(toCsv([[text]]), { bom: true })).toEqual([[`'${text}`]]);
  },
);

test('other text and numbers stay as they are', () => {
  expect(toCsv([['a;=1', 'say "鍵",\nthen', -2, undefined]])).toBe(
    '\ufeff"a;=1","say ""鍵"",\nthen",-2,\r\n',
  );
});
