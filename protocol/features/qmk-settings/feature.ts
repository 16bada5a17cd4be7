import type { Feature } from '../../hub/context';
import { qmkSettingsPart } from './part';
import { readSettings } from './values';

export const qmkSettings = {
  part: qmkSettingsPart,

  async load(keyboard) {
    if (!keyboard.services.qmkSettings) return;
    await keyboard.readInBackground(
      readSettings,
      async (reading) =>
        keyboard.state.qmkSettings ?? keyboard.publishRead('qmkSettings', () => reading),
    );
  },

  commands: {},
} satisfies Feature;
