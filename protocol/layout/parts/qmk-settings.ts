import * as z from 'zod/mini';
import { MemberReader } from '../../formats/layout-file/members';
import { count } from '../../formats/numbers';
import type { PartFormat } from '../part-format';
import { entryProblems as problems, leftOut } from '../problems';
import { listSettings, QMK_SETTINGS, type QmkSettingName, type QmkSettings } from '../qmk-settings';

const PATH = ['keywright', 'qmkSettings'];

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
    const reader = new MemberReader(fileCheck.fileName);
    const wanted: Partial<Record<QmkSettingName, number>> = { ...current };
    const lacking: string[] = [];
    for (const [text, value] of Object.entries(reader.record(given, PATH) ?? {})) {
      const name = text as QmkSettingName;
      if (!Object.hasOwn(wanted, name)) {
        lacking.push(name);
        continue;
      }
      // A file holds what a keyboard held, and another program may have set more than our maximum.
      const fits = count.check(z.lt(256 ** QMK_SETTINGS[name].bytes));
      wanted[name] = reader.value(fits, value, [...PATH, name]) ?? wanted[name];
    }
    for (const fault of reader.faults) fileCheck.leaveOut(leftOut(fault));
    if (lacking.length > 0) {
      fileCheck.note(problems.problem('no-qmkSettings', { names: lacking.join(', ') }));
    }
    return current && wanted;
  },

  diff: (from, to) =>
    listSettings(to).flatMap(([name, value]) =>
      from[name] === undefined || from[name] === value
        ? []
        : {
            part: 'qmkSettings',
            label: name,
            from: String(from[name]),
            to: String(value),
            isSwitch: QMK_SETTINGS[name].unit === 'switch',
          },
    ),

  merge: ({ from, to, held }, choose) =>
    Object.fromEntries(
      listSettings(held).map(([name, value]) => [
        name,
        choose({ from: from[name] ?? value, to: to[name] ?? value, held: value }),
      ]),
    ),
};
