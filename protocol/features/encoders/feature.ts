import * as z from 'zod/mini';
import { index, keyboardCommand } from '../../hub/command';
import type { Feature } from '../../hub/context';
import { loadInBackground } from '../../hub/load-in-background';
import { keycodeInput, named, toKeycode } from '../keymap/keycode-input';
import { encodersPart } from './part';
import { editTurn, readEncoders } from './turns';

export const encoders = {
  part: encodersPart,

  load: (keyboard) =>
    loadInBackground(keyboard, 'encoders', (services) => readEncoders(keyboard, services)),

  commands: {
    'encoders.set': keyboardCommand({
      summary: 'Writes what turning an encoder one way does, and reads it back.',
      access: 'write',
      input: { layer: index, encoder: index, clockwise: z.boolean(), keycode: keycodeInput },
      async run(keyboard, input) {
        const value = toKeycode(keyboard, input.keycode);
        await editTurn(keyboard, input, value);
        return named(keyboard, value);
      },
    }),
  },
} satisfies Feature;
