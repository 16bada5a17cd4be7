import * as z from 'zod/mini';
import { isOpenFile } from '../../contract/open-file';
import { toBase64 } from '../../formats/base64';
import { command, index, keyboardCommand, keyboardId } from '../../hub/command';
import type { Feature } from '../../hub/context';
import { DEMOS } from '../../virtual/demos/list';
import { demoSerial } from '../../virtual/serial-numbers';
import { keptDemo, resetDemo } from './kept-demos';
import { demoProblems } from './problems';
import { demoKeyboardsOf } from './demo-keyboards';

export const demo = {
  commands: {
    'demo.show': command({
      summary: "One frame of what a virtual keyboard's display has received, as RGBA in base64.",
      access: 'read',
      input: { keyboard: keyboardId, display: z.enum(['lights', 'screen']), frame: index },
      async run({ keyboard, display, frame }, hub) {
        const shown = hub.devices.get(keyboard).info.simulated?.show(display, frame);
        return shown && { ...shown, rgba: toBase64(shown.rgba) };
      },
    }),

    'demo.holdUnlockKeys': command({
      summary: 'Has a virtual keyboard hold its own unlock keys, until its unlock is done.',
      access: 'write',
      input: { keyboard: keyboardId },
      async run({ keyboard }, hub) {
        const { info, identity } = hub.devices.get(keyboard);
        if (!info.holdUnlockKeys) throw demoProblems.error('not-a-demo', { name: identity.name });
        info.holdUnlockKeys();
      },
    }),

    'demo.start': command({
      summary: 'Plugs in a built-in demo keyboard, and returns its id.',
      access: 'read',
      input: { demo: z.enum(DEMOS.map(({ id }) => id)) },
      run: async ({ demo: id }, hub) => ({
        keyboard: await demoKeyboardsOf(hub).plug(
          demoSerial(id),
          async (known) => known ?? keptDemo(hub, id),
        ),
      }),
    }),

    'demo.reset': keyboardCommand({
      summary: 'Puts back all that a demo keyboard came with, as one edit.',
      access: 'write',
      input: {},
      run: resetDemo,
    }),

    'demo.stop': command({
      summary: 'Unplugs a demo keyboard, or the keyboard on which a draft is tried.',
      access: 'read',
      input: { keyboard: keyboardId },
      async run({ keyboard }, hub) {
        const { identity } = hub.devices.get(keyboard);
        const { name, serialNumber = '' } = identity;
        const demos = demoKeyboardsOf(hub);
        if (isOpenFile(identity) || demos.idOf(serialNumber) !== keyboard) {
          throw demoProblems.error('not-a-demo', { name });
        }
        await demos.unplug(serialNumber);
      },
    }),
  },
} satisfies Feature;
