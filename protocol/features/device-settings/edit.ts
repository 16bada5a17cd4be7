import type { Keyboard } from '../../hub/context';
import { pairFault } from '../../layout/device/checks';
import {
  type DeviceSettings,
  hasDeviceSettings,
  isSamePair,
  listNumbers,
  type SnapPair,
} from '../../layout/device/settings';
import { KeywrightError } from '../../problem';
import { deviceSettingProblems as problems } from './problems';
import { refreshSettings, writeSettings } from './values';

/** The keyboard's own keys and other programs change settings too, so each edit reads them first. */
async function readHeld(keyboard: Keyboard): Promise<DeviceSettings> {
  const held = await refreshSettings(keyboard);
  if (held && hasDeviceSettings(held)) return held;
  throw problems.error('lacks-deviceSettings', { name: keyboard.state.name });
}

/** Takes one place from its first value to its second, as an edit that can be undone. */
async function edit<Value>(
  keyboard: Keyboard,
  held: DeviceSettings,
  [before, after]: readonly [Value, Value],
  withValue: (settings: DeviceSettings, value: Value) => DeviceSettings,
): Promise<void> {
  await writeSettings(keyboard, held, withValue(held, after));
  const stepTo = (value: Value) => async (): Promise<void> => {
    const now = await readHeld(keyboard);
    await writeSettings(keyboard, now, withValue(now, value));
  };
  keyboard.recordEdit({ kind: 'deviceSettings', undo: stepTo(before), redo: stepTo(after) });
}

export async function editNumber(
  keyboard: Keyboard,
  setting: string,
  value: number,
): Promise<void> {
  const held = await readHeld(keyboard);
  const numbers = listNumbers(held);
  const found = numbers.find(([name]) => name.toLowerCase() === setting.trim().toLowerCase());
  if (!found) {
    const settings = numbers.map(([name]) => name).join(', ');
    throw problems.error('no-such-device-setting', {
      name: keyboard.state.name,
      setting,
      settings,
    });
  }
  const [name, before] = found;
  if (before === value) return;
  await edit(keyboard, held, [before, value], (settings, each) => ({ ...settings, [name]: each }));
}

/** Null empties the slot. Without a slot, the pair gets the first free one. Resolves to the slot. */
export async function editPair(
  keyboard: Keyboard,
  given: number | undefined,
  pair: SnapPair | null,
): Promise<number> {
  const { name, numbering } = keyboard.state;
  const fault = pair && pairFault(pair, numbering);
  if (fault) throw new KeywrightError(fault);
  const held = await readHeld(keyboard);
  const { snapClick: pairs } = held;
  if (!pairs) throw problems.error('lacks-snap-click', { name });
  const isTwin = (other: SnapPair | null, at: number): boolean =>
    at !== given && Boolean(pair?.keys.every((key) => other?.keys.includes(key)));
  if (pairs.some(isTwin)) throw problems.error('snap-pair-exists');
  const [slot, slots] = [given ?? pairs.indexOf(null), pairs.length];
  if (slot < 0) throw problems.error('snap-click-full', { slots });
  const before = pairs[slot];
  if (before === undefined) throw problems.error('no-such-snap-slot', { name, slot, slots });
  if (isSamePair(before, pair)) return slot;
  await edit(keyboard, held, [before, pair], (settings, each) => ({
    ...settings,
    snapClick: settings.snapClick?.with(slot, each),
  }));
  return slot;
}
