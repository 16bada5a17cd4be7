import { zipSync } from 'fflate';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { decodeText } from './text';

const TEXT = '{"name": "键盘 é ⌨️😀"}';
const utf16le = (text: string) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a BOM', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16 LE with a BOM', utf16le(`\ufeff${TEXT}`)],
  ['UTF-16 BE with a BOM', utf16le(`\ufeff${TEXT}`).swap16()],
])('reads %s', (_, bytes) => {
  expect(decodeText('a.json', bytes)).toBe(TEXT);
});

test.each([
  ['Windows-1252', Buffer.from('{"name": "Pavé"}', 'latin1')],
  ['GBK', Buffer.from('{"name": "\xbc\xfc\xc5\xcc"}', 'latin1')],
  ['UTF-16 LE without a BOM', utf16le('{"name": "A"}')],
  ['UTF-16 BE without a BOM', utf16le(TEXT).swap16()],
  ['UTF-16 that ends within a character', utf16le(`\ufeff${TEXT}`).subarray(0, -1)],
  ['a stray byte after a UTF-8 BOM', Buffer.from('\xef\xbb\xbf"\xe9"', 'latin1')],
])('refuses %s, and says how to save it', (_, bytes) => {
  expect(() => decodeText('a.json', bytes)).toThrow(/^a\.json: .*not UTF-8.*save it as UTF-8/);
});

test.each([
  ['gzip', gzipSync('{}')],
  ['ZIP', zipSync({ 'a.json': Buffer.from('{}') })],
])('a %s archive is to be unpacked', (_, bytes) => {
  expect(() => decodeText('a.json', bytes)).toThrow(/^a\.json: .*archive\. Unpack it/);
});

test('no bytes are no text', () => {
  expect(decodeText('a.json', new Uint8Array())).toBe('');
});
