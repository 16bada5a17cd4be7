import * as z from 'zod/mini';
import { command } from '../../hub/command';
import type { Feature } from '../../hub/context';
import { keyboardNamed } from './kept-data';

export const qmkFiles = {
  commands: {
    'qmk.keyboard': command({
      summary: "What QMK's data says of a keyboard, by its folder or an old name.",
      access: 'read',
      input: { name: z.string().check(z.maxLength(200)) },
      run: ({ name }, hub) => keyboardNamed(hub, name),
    }),
  },
} satisfies Feature;
