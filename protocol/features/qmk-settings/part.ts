import type { StoredPart } from '../../hub/context';
import { listSettings } from '../../layout/qmk-settings';
import { knownSettings, readSetting, refreshSettings, writeSetting } from './values';

export const qmkSettingsPart: StoredPart<'qmkSettings'> = {
  name: 'qmkSettings',
  shownAs: 'qmkSettings',
  known: knownSettings,
  read: refreshSettings,

  async readPlaces(keyboard, changes) {
    const names = changes.flatMap((change) => ('storedIn' in change ? change.storedIn : []));
    for (const name of new Set(names)) await readSetting(keyboard, name);
  },

  async write(keyboard, from, to) {
    for (const [name, value] of listSettings(to)) {
      if ((from[name] ?? value) !== value) await writeSetting(keyboard, name, value);
    }
  },
};
