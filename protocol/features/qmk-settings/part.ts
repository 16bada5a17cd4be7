import type { StoredPart } from '../../hub/context';
import { listSettings, type QmkSettingName } from '../../layout/qmk-settings';
import { knownSettings, readSetting, readSettings, writeSetting } from './values';

export const qmkSettingsPart: StoredPart<'qmkSettings'> = {
  name: 'qmkSettings',
  shownAs: 'qmkSettings',
  known: knownSettings,

  async read(keyboard) {
    const value = await readSettings(keyboard.services, knownSettings(keyboard));
    if (value) keyboard.publish('qmkSettings', { status: 'ready', value });
    return value;
  },

  async readPlaces(keyboard, changes) {
    for (const change of changes) {
      if ('label' in change) await readSetting(keyboard, change.label as QmkSettingName);
    }
  },

  async write(keyboard, from, to) {
    for (const [name, value] of listSettings(to)) {
      if ((from[name] ?? value) !== value) await writeSetting(keyboard, name, value);
    }
  },
};
