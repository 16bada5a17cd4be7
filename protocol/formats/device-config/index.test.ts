import { expect, test } from 'vitest';
import { BUILT_IN_CONFIGS, findConfig, parseConfigList } from '.';

const QK80 = { vendorId: 0x514b, productId: 0x4d02 };

test('the built-in configs pass the schema unchanged', () => {
  expect(parseConfigList('built-in', BUILT_IN_CONFIGS).configs).toEqual(BUILT_IN_CONFIGS);
});

test('a later config replaces an earlier one, however its ids are spelled', () => {
  const own = { vendorId: '514b', productId: '0X4d02', actuation: true };
  expect(findConfig(BUILT_IN_CONFIGS, QK80)?.name).toBe('QK80 MK2');
  expect(findConfig([...BUILT_IN_CONFIGS, own], QK80)).toBe(own);
  expect(findConfig([own, {}], { ...QK80, productId: 0 })).toBeUndefined();
});

test('items that lack an id are skipped', () => {
  const whole = { vendorId: '0x1', productId: '0x2' };
  expect(parseConfigList('c.json', [{ vendorId: '0x1' }, whole, null])).toEqual({
    configs: [whole],
    skipped: [0, 2],
  });
});

test.each([
  [{}, 'c.json is not a list'],
  [[{ vendorId: 1, productId: '2' }], 'at [0].vendorId: expected a hex string'],
  [
    [{ vendorId: '1', productId: '2', matrixLighting: { rows: 0, cols: 7 } }],
    'at [0].matrixLighting.rows: expected a whole number from 1 to 255',
  ],
])('%j is refused with its place and cause', (json, message) => {
  expect(() => parseConfigList('c.json', json)).toThrow(message);
});
