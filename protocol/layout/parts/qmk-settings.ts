import { MemberReader } from '../../formats/layout-file/members';
import { count } from '../../formats/numbers';
import { withCause } from '../../problem';
import type { Change } from '../change';
import type { Choose, FileCheck, PartFormat, Versions } from '../part-format';
import { leftOut } from '../problems';
import { controlsIn, unnamedBits, valueIn, withValue } from '../qmk-controls';
import { carrySettings } from '../qmk-counterparts';
import {
  effectOf,
  listSettings,
  QMK_SETTING_NAMES,
  QMK_SETTINGS,
  type QmkSettingName,
  type QmkSettings,
} from '../qmk-settings';
import { settingLabels as labels, settingNotes as notes } from '../words/problems';

const PATH = ['keywright', 'qmkSettings'];
const MAX_NAME_LENGTH = 40;

/** The file's settings that are sound. */
function readSaved(fileCheck: FileCheck, given: unknown, held: QmkSettings): QmkSettings {
  const reader = new MemberReader(fileCheck.fileName);
  const saved: Partial<Record<QmkSettingName, number>> = {};
  for (const [text, member] of Object.entries(reader.record(given, PATH) ?? {})) {
    const name = QMK_SETTING_NAMES.find((each) => each === text);
    if (!name) {
      fileCheck.note(notes.problem('unknown-setting', { name: text.slice(0, MAX_NAME_LENGTH) }));
      continue;
    }
    const value = reader.value(count, member, [...PATH, name]);
    if (value === undefined) continue;
    // A snapshot or an undo brings back whatever the keyboard held, which firmware never checked.
    const { fileMax, bytes } = QMK_SETTINGS[name];
    const max = fileCheck.isBrought ? fileMax : 256 ** bytes - 1;
    if (value <= max || value === held[name]) saved[name] = value;
    else {
      const fault = notes.problem('setting-too-large', { value, max });
      fileCheck.leaveOut(withCause(fault, labels.problem(name)));
    }
  }
  for (const fault of reader.faults) fileCheck.leaveOut(leftOut(fault));
  return saved;
}

/** One change for each number or switch, and one for all bits that have no name. */
function changesOf(storedIn: QmkSettingName, from: number, to: number): Change[] {
  const change = (
    name: keyof typeof labels.templates,
    say: (stored: number) => string,
  ): Change => ({
    part: 'qmkSettings',
    label: labels.templates[name],
    name,
    storedIn,
    from: say(from),
    to: say(to),
  });
  const unit = QMK_SETTINGS[storedIn].unit === 'ms' ? ' ms' : '';
  const named = controlsIn(storedIn)
    .filter((control) => valueIn(control, from) !== valueIn(control, to))
    .map((control) =>
      change(control.name, (stored) => {
        const value = valueIn(control, stored);
        return (control.isSwitch && ['off', 'on'][value]) || `${value}${unit}`;
      }),
    );
  const rest = change(storedIn, (stored) => String(unnamedBits(storedIn, stored)));
  return rest.from === rest.to ? named : [...named, rest];
}

/** Each switch is a place of its own. */
function mergeSetting(
  name: QmkSettingName,
  { from, to, held }: Versions<number>,
  choose: Choose,
): number {
  const chosen = (part: (stored: number) => number): number =>
    choose({ from: part(from), to: part(to), held: part(held) });
  return controlsIn(name).reduce(
    (merged, control) =>
      withValue(
        control,
        merged,
        chosen((stored) => valueIn(control, stored)),
      ),
    chosen((stored) => unnamedBits(name, stored)),
  );
}

export const qmkSettingsFormat: PartFormat<QmkSettings> = {
  name: 'qmkSettings',
  isExpected: ({ capabilities }) => Boolean(capabilities.qmkSettings),

  save: (settings) =>
    listSettings(settings).length > 0
      ? { keywright: { qmkSettings: Object.fromEntries(listSettings(settings)) } }
      : {},

  check(fileCheck, current) {
    const given = fileCheck.file.keywright?.qmkSettings;
    if (given === undefined) return undefined;
    const saved = readSaved(fileCheck, given, current ?? {});
    if (!current || listSettings(current).length === 0) {
      if (listSettings(saved).length > 0) fileCheck.note(notes.problem('no-settings'));
      return current;
    }
    const { settings, hasStandIn, lost } = carrySettings(saved, current);
    if (hasStandIn) fileCheck.note(notes.problem('carried-over'));
    for (const name of lost) {
      fileCheck.note(withCause(notes.problem('no-setting'), labels.problem(name)));
    }
    for (const [name, value] of listSettings(settings)) {
      const effect = effectOf(name, value);
      if (effect === value || value === current[name]) continue;
      fileCheck.note(
        withCause(notes.problem('setting-wraps', { value, effect }), labels.problem(name)),
      );
    }
    return settings;
  },

  diff: (from, to) =>
    listSettings(to).flatMap(([name, value]) => {
      const old = from[name] ?? value;
      return old === value ? [] : changesOf(name, old, value);
    }),

  merge: ({ from, to, held }, choose) =>
    Object.fromEntries(
      listSettings(held).map(([name, value]) => [
        name,
        mergeSetting(
          name,
          { from: from[name] ?? value, to: to[name] ?? value, held: value },
          choose,
        ),
      ]),
    ),
};
