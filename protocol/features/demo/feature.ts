import * as z from 'zod/mini';
import { command, keyboardId } from '../../contract/command';
import type { Feature } from '../../contract/feature';
import { DEMOS } from '../../virtual/demos/list';
import { demoProblems } from './problems';
import { rackOf } from './rack';
import { demoSerial } from './serial-numbers';

export const demo = {
  commands: {
    'demo.start': command({
      summary: 'Plugs in a built-in demo keyboard, and returns its id.',
      access: 'read',
      input: { demo: z.enum(DEMOS.map(({ id }) => id)) },
      run: async ({ demo: id }, hub) => ({
        keyboard: await rackOf(hub).plug(
          demoSerial(id),
          async (known) => known ?? (await import('../../virtual/demos')).createDemo(id),
        ),
      }),
    }),

    'demo.stop': command({
      summary: 'Unplugs a demo keyboard, or the keyboard on which a draft is tried.',
      access: 'read',
      input: { keyboard: keyboardId },
      async run({ keyboard }, hub) {
        const { name, serialNumber = '' } = hub.devices.get(keyboard).identity;
        const rack = rackOf(hub);
        if (rack.idOf(serialNumber) !== keyboard) throw demoProblems.error('not-a-demo', { name });
        await rack.unplug(serialNumber);
      },
    }),
  },
} satisfies Feature;
