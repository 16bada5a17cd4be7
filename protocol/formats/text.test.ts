import { expect, test } from 'vitest';
import { decodeText } from './text';

const TEXT = '{"name": "键盘 é ⌨️😀"}';
const utf16le = (text: string) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a BOM', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16 LE', utf16le(TEXT)],
  ['UTF-16 LE with a BOM', utf16le(`\ufeff${TEXT}`)],
  ['UTF-16 BE', utf16le(TEXT).swap16()],
  ['UTF-16 BE with a BOM', utf16le(`\ufeff${TEXT}`).swap16()],
])('reads %s', (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});

test('what is not UTF-8 is Windows-1252', () => {
  expect(decodeText(Uint8Array.of(0x41, 0xe9, 0x80, 0x92, 0x99, 0x9f))).toBe('Aé€’™Ÿ');
});

test('no bytes are no text', () => {
  expect(decodeText(new Uint8Array())).toBe('');
});
