import { isOldEffect } from '../../definitions/menus/quirks';
import { parseMember } from '../../formats/layout-file/read';
import type { Keyboard } from '../../hub/context';
import { convertKeycode } from '../../keycodes';
import { named } from '../../features/keymap/keycode-input';
import {
  diffSettings,
  knownSettings,
  readSettings,
  type Setting,
  type SettingChange,
  type Settings,
  settingsSchema,
  writeSettings,
} from '../settings';
import { storeOf } from '../../features/menus/store';
import type { Part } from '../part';
import { backupProblems as problems } from '../../features/backups/problems';

const MAX_LISTED = 8;

const listed = (labels: readonly string[]): string =>
  labels.slice(0, MAX_LISTED).join(', ') +
  (labels.length > MAX_LISTED ? `, … (+${labels.length - MAX_LISTED})` : '');

function textOf(keyboard: Keyboard, { kind }: SettingChange, value: Setting['value']): string {
  if (typeof value !== 'number') return value.join(', ');
  return kind === 'keycode' ? named(keyboard, value).name : String(value);
}

const unlessEmpty = (settings: Settings | undefined): Settings | undefined =>
  settings && Object.keys(settings.values).length > 0 ? settings : undefined;

/**
 * The `old` settings without an effect of 0 that the firmware cannot report. Only the connection
 * that turned those lights off knows of it, so another one sees the last effect, and no change.
 */
export function withDarknessUnseen(keyboard: Keyboard, old: unknown, found: unknown): unknown {
  if (!old || !found) return old;
  const [before, now] = [old as Settings, found as Settings];
  const dark = storeOf(keyboard)
    .model.controls.filter(isOldEffect)
    .filter(({ name }) => before.values[name]?.value === 0)
    .map(({ name }) => [name, now.values[name]]);
  return { ...before, values: { ...before.values, ...Object.fromEntries(dark) } };
}

/** Lighting, menu values, per-key colours, and encoder and OLED settings. */
export const settingsPart: Part<Settings> = {
  name: 'settings',
  isExpected: ({ state }) => Boolean(state.menus?.length),

  read: async (keyboard) => unlessEmpty(await readSettings(keyboard)),
  shownAs: 'menuValues',
  known: (keyboard) => unlessEmpty(knownSettings(keyboard)),

  save(settings, _, warn) {
    const { unreadable } = settings;
    if (unreadable.length > 0) {
      warn(problems.problem('skipped-values', { labels: listed(unreadable) }));
    }
    return { keywright: { settings } };
  },

  check({ keyboard, file: { keywright }, fileName, note }, current) {
    if (keywright?.settings === undefined) return undefined;
    const path = ['keywright', 'settings'];
    const saved = parseMember(settingsSchema, keywright.settings, fileName, path);
    const lost: string[] = [];
    const converted = Object.entries(saved.values).flatMap(([key, setting]) => {
      if (!setting.isKeycode || typeof setting.value !== 'number') return [[key, setting] as const];
      const value = convertKeycode(setting.value, keywright.numbering, keyboard.state.numbering);
      if (value === undefined) lost.push(setting.label);
      return value === undefined ? [] : [[key, { ...setting, value }] as const];
    });
    const held = current ?? { values: {}, unreadable: [] };
    const wanted = { values: Object.fromEntries(converted), unreadable: [] };
    const { changes, unmatched } = diffSettings(keyboard, held, wanted);
    lost.push(...unmatched.map(({ label }) => label));
    if (lost.length > 0) note(problems.problem('settings-unfit', { labels: listed(lost) }));
    if (!current) return undefined;
    const newValues = new Map(changes.map(({ key, to }) => [key, to]));
    const values = Object.entries(current.values).map(
      ([key, setting]) =>
        [key, { ...setting, value: newValues.get(key) ?? setting.value }] as const,
    );
    return { ...current, values: Object.fromEntries(values) };
  },

  diff: (from, to, keyboard) =>
    diffSettings(keyboard, from, to).changes.map((change) => ({
      part: 'settings',
      label: change.label,
      isSwitch: change.kind === 'switch' && [change.from, change.to].sort().join() === '0,1',
      from: change.fromLabel ?? textOf(keyboard, change, change.from),
      to: change.toLabel ?? textOf(keyboard, change, change.to),
    })),

  merge({ from, to, held }, choose) {
    const values = Object.entries(held.values).map(([key, setting]) => {
      const [old = setting, wanted = setting] = [from.values[key], to.values[key]];
      // Firmware rounds lighting, and hides some of it while the lights are off. So a value that
      // is neither the old nor the new one is no sign that the user has changed it since.
      const isWritten = JSON.stringify(old) !== JSON.stringify(wanted);
      return [key, choose({ from: isWritten ? setting : wanted, to: wanted, held: setting })];
    });
    return { ...held, values: Object.fromEntries(values) };
  },

  async write(keyboard, _, to, warn) {
    for (const problem of (await writeSettings(keyboard, to)).notTaken) warn(problem);
  },
};
