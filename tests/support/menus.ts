import type { VirtualKeyboard } from '../../protocol/virtual/keyboard';
import { toHex } from '../../protocol/virtual/test-board';

/** A control as a definition has it; its label is its id. */
export const control = (type: string, content: (string | number)[], fields: object = {}) => ({
  label: content[0],
  type,
  content,
  ...fields,
});

export const menu = (label: string, ...controls: unknown[]) => ({
  label,
  content: [{ label: 'General', content: controls }],
});

/** The sets and saves received since the last call, in hex without trailing zeros. */
export function takeWrites(keyboard: VirtualKeyboard): string[] {
  const writes = keyboard.requests.filter(([id]) => id === 3 || id === 7 || id === 9).map(toHex);
  keyboard.clearRequests();
  return writes;
}

/** Three keys with lights, and one without. */
export const LIT_KEYS = { keymap: [['0,0\nl0', '0,1\nl1', '0,2\nl2', '1,0']] };
