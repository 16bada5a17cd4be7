import * as z from 'zod/mini';
import { keyboardCommand } from '../../hub/command';
import type { Feature } from '../../hub/context';
import { ENTRY_KINDS, isUnused } from '../../layout/entries';
import { namedEntry } from './named';
import { readAll } from './slots';

export const entries = {
  commands: {
    'entries.list': keyboardCommand({
      summary:
        'Reads the `tapDances`, `combos`, `keyOverrides` or `altRepeatKeys`, and returns the number of slots and those in use.',
      access: 'read',
      input: { kind: z.enum(ENTRY_KINDS) },
      async run(keyboard, { kind }) {
        const slots = await readAll(keyboard, kind);
        const used = slots.flatMap((entry, index) =>
          isUnused(kind, entry) ? [] : [namedEntry(keyboard, kind, index, entry)],
        );
        return { slots: slots.length, used };
      },
    }),
  },
} satisfies Feature;
