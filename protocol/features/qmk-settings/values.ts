import type { Loaded } from '../../contract/state';
import type { QmkSettingService, Services } from '../../firmware/services';
import type { Keyboard } from '../../hub/context';
import {
  listSettings,
  QMK_SETTINGS,
  type QmkSettingName,
  type QmkSettings,
} from '../../layout/qmk-settings';
import { isSameJson } from '../../same-json';
import { qmkSettingProblems } from './problems';

declare module '../../contract/state' {
  interface FeatureStates {
    qmkSettings: Loaded<QmkSettings>;
  }
}

export const knownSettings = ({ state: { qmkSettings } }: Keyboard): QmkSettings | undefined =>
  qmkSettings?.status === 'ready' ? qmkSettings.value : undefined;

/** The list never changes while connected, so an earlier reading saves asking for it. */
export async function readSettings(
  { qmkSettings: service }: Services,
  earlier?: QmkSettings,
): Promise<QmkSettings | undefined> {
  if (!service) return undefined;
  const names = earlier ? listSettings(earlier).map(([name]) => name) : await service.list();
  const values: Partial<Record<QmkSettingName, number>> = {};
  for (const name of names) values[name] = await service.read(name);
  return values;
}

/** Reads all settings, and publishes them. */
export async function refreshSettings(keyboard: Keyboard): Promise<QmkSettings | undefined> {
  const known = knownSettings(keyboard);
  const value = await readSettings(keyboard.services, known);
  if (value && !isSameJson(value, known)) {
    keyboard.publish('qmkSettings', { status: 'ready', value });
  }
  return value;
}

/** Reads one setting, and publishes it. */
export async function readSetting(keyboard: Keyboard, name: QmkSettingName): Promise<number> {
  return publish(keyboard, name, await serviceOf(keyboard).read(name));
}

/** Writes one setting, and fails unless it reads back. */
export async function writeSetting(
  keyboard: Keyboard,
  name: QmkSettingName,
  value: number,
): Promise<void> {
  const found = publish(keyboard, name, await serviceOf(keyboard).write(name, value));
  if (found === value) return;
  const { unit } = QMK_SETTINGS[name];
  if (unit === 'bits' || unit === 'switch') throw qmkSettingProblems.error('switch-not-kept');
  throw qmkSettingProblems.error('setting-not-kept', { value, found });
}

function serviceOf({ services, state }: Keyboard): QmkSettingService {
  if (services.qmkSettings) return services.qmkSettings;
  throw qmkSettingProblems.error('lacks-qmkSettings', { name: state.name });
}

function publish(keyboard: Keyboard, name: QmkSettingName, value: number): number {
  const known = knownSettings(keyboard);
  if (known && known[name] !== value)
    keyboard.patch({ path: ['qmkSettings', 'value', name], value });
  return value;
}
