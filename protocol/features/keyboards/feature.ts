import { isOpenFile } from '../../contract/open-file';
import { hubProblems } from '../../contract/problems';
import { command, keyboardId } from '../../hub/command';
import type { Feature } from '../../hub/context';

export const keyboards = {
  commands: {
    'keyboards.scan': command({
      summary: 'Lists the devices again.',
      access: 'read',
      input: {},
      run: (_, hub) => hub.devices.scan(),
    }),

    'keyboards.reconnect': command({
      summary: 'Closes a keyboard, opens it again and reads it anew.',
      access: 'read',
      input: { keyboard: keyboardId },
      async run({ keyboard }, hub) {
        const device = hub.devices.get(keyboard);
        device.assertNoJob();
        await device.restart();
      },
    }),

    'keyboards.report': command({
      summary:
        'Records how a keyboard answers, without keys, macros or serial number. It writes nothing.',
      // It reads the first byte of the macros, though it does not show it.
      access: 'secrets',
      input: { keyboard: keyboardId },
      async run({ keyboard }, hub) {
        const device = hub.devices.get(keyboard);
        // An opened file is no keyboard, and its name is the owner's.
        if (isOpenFile(device.identity)) throw hubProblems.error('no-keyboard', { id: keyboard });
        return { text: `${(await device.report()).join('\n')}\n` };
      },
    }),

    'keyboards.allowWrites': command({
      summary: 'Allows writes to a keyboard with a newer protocol, until it reconnects.',
      access: 'write',
      input: { keyboard: keyboardId },
      async run({ keyboard }, hub) {
        hub.devices.get(keyboard).keyboard().publish('isReadOnly', false);
      },
    }),
  },
} satisfies Feature;
