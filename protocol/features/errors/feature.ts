import { command } from '../../hub/command';
import type { Feature } from '../../hub/context';

export const errors = {
  commands: {
    'errors.clear': command({
      summary: 'Empties the error log, for every client.',
      access: 'write',
      input: {},
      run: async (_, hub) => hub.state.change({ path: ['errors'], value: [] }),
    }),

    'errors.commandLog': command({
      summary:
        'Lists the newest requests and replies, without serial numbers, macros or switch-matrix bytes.',
      access: 'read',
      input: {},
      run: async (_, hub) => hub.commandLog.list(),
    }),
  },
} satisfies Feature;
