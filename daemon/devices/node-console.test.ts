import { expect, test } from 'vitest';
import { consolePathOf } from './node-console';

const COMMON = { vendorId: 1, productId: 2, release: 1, interface: 1 };
const raw = (path: string, serialNumber = '') => ({
  ...COMMON,
  path,
  serialNumber,
  usagePage: 0xff60,
  usage: 0x61,
});
const debug = (path: string, serial = '') => ({
  ...raw(path, serial),
  usagePage: 0xff31,
  usage: 0x74,
});
const keyboard = { ...COMMON, path: 'a', productName: 'Pad' };

test("a console is its keyboard's by ids and serial number, and never guessed", () => {
  const numbered = [raw('b', 'B'), debug('b2', 'B'), raw('a', 'A'), debug('a2', 'A')];
  expect(consolePathOf({ ...keyboard, serialNumber: 'A' }, numbered)).toBe('a2');
  expect(consolePathOf(keyboard, [raw('a'), { ...debug('c'), productId: 3 }])).toBeUndefined();
  expect(consolePathOf(keyboard, [raw('a'), debug('a')])).toBeUndefined();
  expect(() => consolePathOf(keyboard, [raw('a'), raw('b'), debug('c')])).toThrow('told apart');
  expect(() => consolePathOf(keyboard, [debug('c')])).toThrow('unplugged');
});
