import { isV2UnderglowEffect } from '../../definitions/menus/quirks';
import { MemberReader } from '../../formats/layout-file/members';
import { convertKeycode, formatKeycode } from '../../keycodes';
import { isSameJson } from '../../same-json';
import { type Board, menuModelOf } from '../board';
import type { FileCheck, PartFormat } from '../part-format';
import { layoutProblems as problems, leftOut } from '../problems';
import { isOfModel } from '../same-model';
import {
  diffSettings,
  entriesOf,
  type Setting,
  type SettingChange,
  type Settings,
  settingSchema,
} from '../settings';

const MAX_LISTED = 8;

export const listed = (labels: readonly string[]): string =>
  labels.slice(0, MAX_LISTED).join(', ') +
  (labels.length > MAX_LISTED ? `, … (+${labels.length - MAX_LISTED})` : '');

function textOf(board: Board, { kind }: SettingChange, value: Setting['value']): string {
  if (typeof value !== 'number') return value.join(', ');
  return kind === 'keycode' ? formatKeycode(value, board.numbering) : String(value);
}

/**
 * The settings from `before` without an effect of 0 that the firmware cannot report. Only the connection
 * that turned those lights off knows of it, so another one sees the last effect, and no change.
 */
export function withDarknessUnseen(
  board: Board,
  before?: Settings,
  now?: Settings,
): Settings | undefined {
  if (!before || !now) return before;
  const dark = menuModelOf(board)
    .controls.filter(isV2UnderglowEffect)
    .filter(({ name }) => before.values[name]?.value === 0)
    .map(({ name }) => [name, now.values[name]]);
  return { ...before, values: { ...before.values, ...Object.fromEntries(dark) } };
}

/** VialRGB caps a brightness, so one from a brighter keyboard gives the most that this one has. */
function capped(board: Board, key: string, setting: Setting): Setting {
  const control = entriesOf(menuModelOf(board)).get(key)?.control;
  const { value } = setting;
  const isCapped = control?.type === 'range' && control.slot.space === 'vialrgb';
  if (!isCapped || typeof value !== 'number' || value > 0xff) return setting;
  return { ...setting, value: Math.min(value, control.max) };
}

export function readSettings({
  file,
  fileName,
  leaveOut,
}: Pick<FileCheck, 'file' | 'fileName' | 'leaveOut'>): (readonly [string, Setting])[] {
  const reader = new MemberReader(fileName);
  const settings = reader.record(file.keywright?.settings, ['keywright', 'settings']);
  const path = ['keywright', 'settings', 'values'];
  const values = settings && reader.record(settings.values, path);
  const read = Object.entries(values ?? {}).flatMap(([key, value]) => {
    const setting = reader.value(settingSchema, value, [...path, key]);
    return setting ? [[key, setting] as const] : [];
  });
  for (const fault of reader.faults) leaveOut(leftOut(fault));
  return read;
}

/** Lighting, menu values, per-key colours, and encoder and OLED settings. */
export const settingsFormat: PartFormat<Settings> = {
  name: 'settings',
  isExpected: (board) => entriesOf(menuModelOf(board)).size > 0,

  save(settings, _, warn) {
    const { unreadable } = settings;
    if (unreadable.length > 0) {
      warn(problems.problem('skipped-values', { labels: listed(unreadable) }));
    }
    return { keywright: { settings } };
  },

  check(fileCheck, current) {
    const { board, note } = fileCheck;
    const { keywright } = fileCheck.file;
    if (keywright?.settings === undefined) return undefined;
    const lost: string[] = [];
    const converted = readSettings(fileCheck).flatMap(([key, setting]) => {
      if (!setting.isKeycode || typeof setting.value !== 'number')
        return [[key, capped(board, key, setting)] as const];
      const value = convertKeycode(setting.value, keywright.numbering, board.numbering);
      if (value === undefined) lost.push(setting.label);
      return value === undefined ? [] : [[key, { ...setting, value }] as const];
    });
    const held = current ?? { values: {}, unreadable: [] };
    const wanted = { values: Object.fromEntries(converted), unreadable: [] };
    const { changes, unmatched } = diffSettings(board, held, wanted);
    // What this very firmware has reported, it can take back, though its definition may not list it.
    const isSameFirmware =
      isOfModel(fileCheck.file, board) &&
      keywright.numbering === board.numbering &&
      keywright.firmwareVersion === board.firmwareVersion;
    // Firmware that lists its effects itself has no others.
    const refused =
      isSameFirmware && !board.lightingLimits ? [] : changes.filter(({ isUnlisted }) => isUnlisted);
    lost.push(...[...unmatched, ...refused].map(({ label }) => label));
    if (lost.length > 0) note(problems.problem('settings-unfit', { labels: listed(lost) }));
    if (!current) return undefined;
    const newValues = new Map(
      changes.filter((change) => !refused.includes(change)).map(({ key, to }) => [key, to]),
    );
    const values = Object.entries(current.values).map(
      ([key, setting]) =>
        [key, { ...setting, value: newValues.get(key) ?? setting.value }] as const,
    );
    return { ...current, values: Object.fromEntries(values) };
  },

  diff: (from, to, board) =>
    diffSettings(board, from, to).changes.map((change) => ({
      part: 'settings',
      label: change.label,
      setting: change.key,
      isSwitch: change.kind === 'switch' && [change.from, change.to].sort().join() === '0,1',
      from: change.fromLabel ?? textOf(board, change, change.from),
      to: change.toLabel ?? textOf(board, change, change.to),
    })),

  merge({ from, to, held }, choose) {
    const values = Object.entries(held.values).map(([key, setting]) => {
      const [old = setting, wanted = setting] = [from.values[key], to.values[key]];
      // Firmware rounds lighting, and hides some of it while the lights are off. So a value that
      // is neither the old nor the new one is no sign that the user has changed it since.
      const isWritten = !isSameJson(old, wanted);
      return [key, choose({ from: isWritten ? setting : wanted, to: wanted, held: setting })];
    });
    return { ...held, values: Object.fromEntries(values) };
  },
};
