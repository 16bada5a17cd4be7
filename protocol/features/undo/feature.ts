import { keyboardCommand } from '../../contract/command';
import type { Feature } from '../../contract/feature';
import type { Keyboard } from '../../hub/keyboard';
import { UndoStack } from './stack';

const stacks = new WeakMap<Keyboard, UndoStack>();

function stackOf(keyboard: Keyboard): UndoStack {
  const stack = stacks.get(keyboard) ?? new UndoStack(keyboard);
  stacks.set(keyboard, stack);
  return stack;
}

export const undo = {
  open: async (keyboard) => void stackOf(keyboard),

  commands: {
    'edits.undo': keyboardCommand({
      summary: 'Takes back the last edit of this connection, and returns its kind.',
      access: 'write',
      input: {},
      run: (keyboard) => stackOf(keyboard).step('undo'),
    }),

    'edits.redo': keyboardCommand({
      summary: 'Makes the edit that was last taken back again, and returns its kind.',
      access: 'write',
      input: {},
      run: (keyboard) => stackOf(keyboard).step('redo'),
    }),
  },
} satisfies Feature;
