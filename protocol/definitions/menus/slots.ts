import { toHex } from '../../bytes';
import type { DefinitionVersion } from '../types';
import type { Bytes, Slot } from './types';

/** Scripts find values in the state by their addresses, so these prefixes stay as they are. */
const CUSTOM_PREFIX = '08';
const KEYBOARD_PREFIX = '02';

export const customSlot = (path: Bytes, version: DefinitionVersion): Slot => ({
  address: CUSTOM_PREFIX + toHex(path, ''),
  space: version === 'v3' ? 'channel' : 'custom',
  path,
});

export const keyboardValueSlot = (path: Bytes): Slot => ({
  address: KEYBOARD_PREFIX + toHex(path, ''),
  space: 'keyboard',
  path,
});
