import type { StoredPart } from '../../hub/context';
import type { Settings } from '../../layout/settings';
import { knownSettings, readSettings, writeSettings } from './backup';

const unlessEmpty = (settings: Settings | undefined): Settings | undefined =>
  settings && Object.keys(settings.values).length > 0 ? settings : undefined;

export const settingsPart: StoredPart<'settings'> = {
  name: 'settings',
  shownAs: 'menuValues',
  known: (keyboard) => unlessEmpty(knownSettings(keyboard)),
  read: async (keyboard) => unlessEmpty(await readSettings(keyboard)),

  async write(keyboard, _, to, warn) {
    for (const problem of (await writeSettings(keyboard, to)).notTaken) warn(problem);
  },
};
