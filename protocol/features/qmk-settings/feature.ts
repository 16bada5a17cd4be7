import * as z from 'zod/mini';
import { keyboardCommand } from '../../hub/command';
import type { Feature } from '../../hub/context';
import { loadInBackground } from '../../hub/load-in-background';
import { editControl } from './edit';
import { qmkSettingsPart } from './part';
import { readSettings, refreshSettings } from './values';

export const qmkSettings = {
  part: qmkSettingsPart,

  async load(keyboard) {
    if (!keyboard.services.qmkSettings) return;
    await loadInBackground(keyboard, 'qmkSettings', readSettings);
  },

  commands: {
    'qmkSettings.set': keyboardCommand({
      summary:
        'Sets one [number or switch](feature-reference.md#key-behavior-settings), and leaves all others as the keyboard has them.',
      access: 'write',
      input: {
        setting: z.string().check(z.maxLength(100)),
        value: z.union([z.number(), z.boolean()]),
      },
      run: (keyboard, { setting, value }) => editControl(keyboard, setting, value),
    }),

    'qmkSettings.refresh': keyboardCommand({
      summary: 'Reads the behavior settings from the keyboard again.',
      access: 'read',
      input: {},
      run: async (keyboard) => void (await refreshSettings(keyboard)),
    }),
  },
} satisfies Feature;
