import * as z from 'zod/mini';
import { index, keyboardCommand } from '../../hub/command';
import type { Feature, Keyboard } from '../../hub/context';
import { oncePer } from '../../once-per';
import { UndoStack } from './stack';

const stackOf = oncePer((keyboard: Keyboard): UndoStack => new UndoStack(keyboard));

/** See `StepRequest`. */
const input = {
  ownOnly: z.optional(z.boolean()),
  expected: z.optional(z.strictObject({ index, script: z.nullable(z.string()) })),
};

export const undo = {
  open: async (keyboard) => void stackOf(keyboard),

  commands: {
    'edits.undo': keyboardCommand({
      summary: 'Takes back the last edit of this connection, and returns its kind.',
      access: 'write',
      input,
      run: (keyboard, given, caller) => stackOf(keyboard).step('undo', { ...given, caller }),
    }),

    'edits.redo': keyboardCommand({
      summary: 'Makes the edit that was last taken back again, and returns its kind.',
      access: 'write',
      input,
      run: (keyboard, given, caller) => stackOf(keyboard).step('redo', { ...given, caller }),
    }),
  },
} satisfies Feature;
