import type { Loaded } from '../../contract/state';
import type { Keyboard } from '../../hub/context';
import { numberFault } from '../../layout/device/checks';
import type { DeviceNumber, DeviceSettings } from '../../layout/device/settings';
import { diffLayouts } from '../../layout/diff';
import { KeywrightError, withCause } from '../../problem';
import { isSameJson } from '../../same-json';
import { deviceSettingProblems as problems } from './problems';

declare module '../../contract/state' {
  interface FeatureStates {
    deviceSettings: Loaded<DeviceSettings>;
  }
}

/** Firmware takes these only together, so one that is out of range stops a change of the other. */
const WRITTEN_TOGETHER: readonly (readonly DeviceNumber[])[] = [
  ['debounceMethod', 'debounceMs'],
  ['lightsOffSeconds', 'sleepSeconds'],
  ['reportRateHz'],
];

export const knownSettings = ({ state }: Keyboard): DeviceSettings | undefined =>
  state.deviceSettings?.status === 'ready' ? state.deviceSettings.value : undefined;

function publish(keyboard: Keyboard, value: DeviceSettings): DeviceSettings {
  if (!isSameJson(value, knownSettings(keyboard))) {
    keyboard.publish('deviceSettings', { status: 'ready', value });
  }
  return value;
}

/** Reads all settings, and publishes them. */
export async function refreshSettings(keyboard: Keyboard): Promise<DeviceSettings | undefined> {
  const value = await keyboard.services.deviceSettings?.read();
  return value && publish(keyboard, value);
}

function assertHoldable(from: DeviceSettings, to: DeviceSettings): void {
  const touched = WRITTEN_TOGETHER.filter((names) => names.some((name) => from[name] !== to[name]));
  for (const name of touched.flat()) {
    const fault = to[name] === undefined ? undefined : numberFault(name, to[name]);
    if (fault) throw new KeywrightError(fault);
  }
}

/** Writes what differs, and fails unless it reads back. */
export async function writeSettings(
  keyboard: Keyboard,
  from: DeviceSettings,
  to: DeviceSettings,
): Promise<void> {
  const { services, state } = keyboard;
  if (!services.deviceSettings) throw problems.error('lacks-deviceSettings', { name: state.name });
  assertHoldable(from, to);
  const held = await services.deviceSettings.write(from, to).catch(async (error: unknown) => {
    // Some of it may have been written before the refusal.
    if (!keyboard.ended.aborted) await refreshSettings(keyboard);
    throw error;
  });
  publish(keyboard, held);
  const [missed] = diffLayouts(state, { deviceSettings: held }, { deviceSettings: to });
  if (!missed?.words) return;
  throw new KeywrightError(
    withCause(problems.problem('device-setting-not-kept'), missed.words.label),
  );
}
