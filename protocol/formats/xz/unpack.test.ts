import { expect, test } from 'vitest';
import { BOMBS, PACKED, PACKED_TEXT } from '../../../tests/support/packed';
import { KeywrightError } from '../../problem';
import { packXz } from '../../virtual/vial/xz';
import { MAX_FILE_BYTES } from '../text';
import { unpack } from './unpack';

const textOf = (bytes: Uint8Array) => new TextDecoder().decode(bytes);

test.each(Object.entries(PACKED))(
  '%s unpacks, and says whether a CRC confirms it',
  (name, packed) => {
    const { bytes, isChecked } = unpack(packed, MAX_FILE_BYTES);
    expect(textOf(bytes)).toBe(PACKED_TEXT);
    expect(isChecked).toBe(!['sha256', 'none', 'lzma'].includes(name));
  },
);

test('stored chunks are joined, up to the limit and no further', () => {
  const text = 'abcdefg'.repeat(10_000);
  const packed = packXz(new TextEncoder().encode(text));
  expect(textOf(unpack(packed, text.length).bytes)).toBe(text);
  expect(() => unpack(packed, text.length - 1)).toThrow(/larger than the limit/);
});

test.each(Object.entries(BOMBS))('a bomb as %s is refused', (_, packed) => {
  expect(() => unpack(packed, MAX_FILE_BYTES)).toThrow('It is larger than the limit of 2 MB.');
});

test.each([128, 135, 224])('the properties %i never reach the decoder', (properties) => {
  expect(() => unpack(PACKED.lzma.with(0, properties), 2000)).toThrow('cannot unpack');
});

test.each(['crc64', 'lzma'] as const)(
  'damage to %s is refused clearly, and never passes for checked text',
  (name) => {
    const packed = PACKED[name];
    const damaged = [...packed.keys()].flatMap((at) => [
      packed.subarray(0, at),
      packed.with(at, packed[at]! ^ (1 << (at % 8))),
    ]);
    for (const each of damaged) {
      let result;
      try {
        result = unpack(each, 2000);
      } catch (error) {
        expect(error).toBeInstanceOf(KeywrightError);
      }
      if (result?.isChecked) expect(textOf(result.bytes)).toBe(PACKED_TEXT);
    }
  },
);
