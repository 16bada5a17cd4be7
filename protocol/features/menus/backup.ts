import { bytesIn } from '../../definitions/menus/values';
import type { Keyboard } from '../../hub/context';
import {
  diffSettings,
  entriesOf,
  type Settings,
  type SettingsDiff,
  settingsOf,
  toBytes,
} from '../../layout/settings';
import type { Problem } from '../../problem';
import { finishGestures } from './gestures';
import { restore, type Target } from './restore';
import { storeOf } from './store';

export interface WrittenSettings extends SettingsDiff {
  /** One for each value that the keyboard did not take. They are in the error log too. */
  readonly notTaken: readonly Problem[];
}

/** Every value that can be restored, fresh from the keyboard. The caller holds the lock. */
export async function readSettings(keyboard: Keyboard): Promise<Settings> {
  const store = storeOf(keyboard);
  const controls = [...entriesOf(store.model).values()].map(({ control }) => control);
  return settingsOf(store.model, await store.read(controls));
}

/**
 * The same from the latest readings, without asking the keyboard. Undefined until all of it has
 * been read, and in the middle of a paint stroke.
 */
export function knownSettings(keyboard: Keyboard): Settings | undefined {
  const { model, values: shown, isConfirmed } = storeOf(keyboard);
  if (!isConfirmed) return undefined;
  const entries = [...entriesOf(model)];
  const isRead = entries.every(([, { control }]) => control.slot.address in shown);
  return isRead ? settingsOf(model, shown) : undefined;
}

/**
 * Writes what differs, saves once per channel, and returns what it did. It records no edit.
 * A value that is not taken is no failure, which would cost the user the rest of a layout.
 * The caller holds the lock.
 */
export async function writeSettings(
  keyboard: Keyboard,
  wanted: Settings,
): Promise<WrittenSettings> {
  const store = storeOf(keyboard);
  await finishGestures(keyboard);
  const current = await readSettings(keyboard);
  const diff = diffSettings(keyboard.state, current, wanted);
  const entries = entriesOf(store.model);
  const targets = new Map<string, Target>();
  for (const { key, to } of diff.changes) {
    const control = entries.get(key)?.control;
    if (!control) continue;
    // Flags share a byte, and so one write.
    const place = `${control.slot.address}/${control.slot.item}`;
    const sofar = targets.get(place)?.bytes ?? bytesIn(store.values, control) ?? [];
    targets.set(place, { control, bytes: toBytes(control, to, sofar) });
  }
  const notTaken = await restore(store, [...targets.values()]);
  for (const problem of notTaken) keyboard.logError(problem);
  return { ...diff, notTaken };
}
