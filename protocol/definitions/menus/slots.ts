import { toHex } from '../../bytes';
import { CommandId } from '../../firmware/via/ids';
import type { DefinitionVersion } from '../types';
import type { Bytes, Slot } from './types';

/** A v3 value starts with its channel, which a save names; a v2 one has none. */
export function customSlot(bytes: Bytes, version: DefinitionVersion): Slot {
  const get = [CommandId.getCustomValue, ...bytes];
  return {
    address: toHex(get, ''),
    get,
    set: [CommandId.setCustomValue, ...bytes],
    save: [CommandId.saveCustomValues, ...bytes.slice(0, version === 'v3' ? 1 : 0)],
  };
}

export function keyboardValueSlot(bytes: Bytes): Slot {
  const get = [CommandId.getKeyboardValue, ...bytes];
  return { address: toHex(get, ''), get, set: [CommandId.setKeyboardValue, ...bytes] };
}
