import type { Keyboard } from '../../hub/context';
import { type Control, controlsOf, valueIn, withValue } from '../../layout/qmk-controls';
import { QMK_SETTINGS } from '../../layout/qmk-settings';
import { settingLabels } from '../../layout/words/problems';
import { qmkSettingProblems as problems } from './problems';
import { knownSettings, readSetting, refreshSettings, writeSetting } from './values';

async function findControl(keyboard: Keyboard, setting: string): Promise<Control> {
  const { name } = keyboard.state;
  const controls = controlsOf(knownSettings(keyboard) ?? (await refreshSettings(keyboard)) ?? {});
  if (controls.length === 0) throw problems.error('lacks-qmkSettings', { name });
  const control = controls.find((each) => each.name.toLowerCase() === setting.trim().toLowerCase());
  if (control) return control;
  const settings = controls.map((each) => each.name).join(', ');
  throw problems.error('no-such-setting', { name, setting, settings });
}

function checked({ name: setting, storedIn, isSwitch }: Control, given: number | boolean): number {
  const max = isSwitch ? 1 : QMK_SETTINGS[storedIn].max;
  const value = isSwitch ? Number(given) : given;
  if (typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= max)
    return value;
  const params = { setting, max, value: String(given) };
  throw problems.error(isSwitch ? 'setting-is-switch' : 'setting-range', params);
}

/** Sets one number or switch, as an edit that can be undone. */
export async function editControl(
  keyboard: Keyboard,
  setting: string,
  given: number | boolean,
): Promise<void> {
  const control = await findControl(keyboard, setting);
  const { storedIn } = control;
  const after = checked(control, given);
  const write = (stored: number, value: number): Promise<void> =>
    writeSetting(keyboard, storedIn, withValue(control, stored, value));

  const held = await readSetting(keyboard, storedIn);
  const before = valueIn(control, held);
  if (before === after) return;
  try {
    await write(held, after);
  } catch (error) {
    const isChanged = knownSettings(keyboard)?.[storedIn] !== held;
    if (isChanged && !keyboard.ended.aborted) await writeSetting(keyboard, storedIn, held);
    throw error;
  }
  // Keys on the keyboard may have changed a switch's neighbours since, so each step reads them anew.
  const stepTo = (value: number) => async (): Promise<void> =>
    write(await readSetting(keyboard, storedIn), value);
  keyboard.recordEdit({
    kind: 'qmkSettings',
    subject: { type: 'words', words: settingLabels.problem(control.name) },
    undo: stepTo(before),
    redo: stepTo(after),
  });
}
