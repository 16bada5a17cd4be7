import * as z from 'zod/mini';
import type { MenuModel } from '../definitions/menus/model';
import type { Bytes, Control, MenuValues } from '../definitions/menus/types';
import * as values from '../definitions/menus/values';
import { byte, word } from '../formats/numbers';
import type { Keyboard } from '../hub/context';
import type { Problem } from '../problem';
import { allowsNumber } from '../features/menus/change';
import { finishGestures } from '../features/menus/gestures';
import { restore, type Target } from '../features/menus/restore';
import { storeOf } from '../features/menus/store';

const settingSchema = z.object({
  /** Menu, submenu and control, for people to read. */
  label: z.string(),
  /** A number, or the bytes of a colour (hue, saturation) or of a switch that has several. */
  value: z.union([word, z.array(byte).check(z.maxLength(32))]),
  /** The value is a number in the numbering of the keyboard that it was read from. */
  isKeycode: z.optional(z.boolean()),
});

export const settingsSchema = z.object({
  /** By the name that the definition gives the value, such as `id_qmk_rgblight_effect`. */
  values: z.record(z.string(), settingSchema),
  /** The labels of what the firmware could not report. */
  unreadable: z.array(z.string()),
});

export type Setting = z.output<typeof settingSchema>;
export type Settings = z.output<typeof settingsSchema>;

export interface SettingChange {
  readonly key: string;
  readonly label: string;
  /** `light` is one key's colour; there may be a hundred of them. */
  readonly kind: 'switch' | 'number' | 'choice' | 'color' | 'light' | 'keycode';
  readonly from: Setting['value'];
  readonly to: Setting['value'];
  /** For a choice, the names of the two values. */
  readonly fromLabel?: string;
  readonly toLabel?: string;
}

export interface SettingsDiff {
  readonly changes: readonly SettingChange[];
  /** Wanted values that this keyboard has no control for, does not handle, or cannot take. */
  readonly unmatched: readonly { readonly key: string; readonly label: string }[];
}

export interface WrittenSettings extends SettingsDiff {
  /** One for each value that the keyboard did not take. They are in the error log too. */
  readonly notTaken: readonly Problem[];
}

/** One value of the keyboard, with every control that offers it. */
interface Entry {
  readonly label: string;
  readonly control: Control;
  readonly controls: readonly Control[];
  readonly isLight: boolean;
}

/** Every value that can be restored, fresh from the keyboard. The caller holds the lock. */
export async function readSettings(keyboard: Keyboard): Promise<Settings> {
  const store = storeOf(keyboard);
  const entries = [...entriesOf(store.model)];
  return settingsOf(entries, await store.read(entries.map(([, { control }]) => control)));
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
  return isRead ? settingsOf(entries, shown) : undefined;
}

function settingsOf(entries: readonly [string, Entry][], held: MenuValues): Settings {
  const found: [string, Setting][] = [];
  const unreadable: string[] = [];
  for (const [key, { label, control }] of entries) {
    const bytes = values.bytesIn(held, control);
    const mark = control.type === 'keycode' && { isKeycode: true };
    if (bytes) found.push([key, { label, value: toValue(control, bytes), ...mark }]);
    else unreadable.push(label);
  }
  return { values: Object.fromEntries(found), unreadable };
}

/** What `writeSettings` would do. Keycodes in `wanted` must be in this keyboard's numbering. */
export function diffSettings(
  keyboard: Keyboard,
  current: Settings,
  wanted: Settings,
): SettingsDiff {
  const entries = entriesOf(storeOf(keyboard).model);
  const held = new Map(Object.entries(current.values));
  const changes: SettingChange[] = [];
  const unmatched: { key: string; label: string }[] = [];
  for (const [key, setting] of Object.entries(wanted.values)) {
    const entry = entries.get(key);
    const [from, to] = [held.get(key)?.value, setting.value];
    if (entry && JSON.stringify(from) === JSON.stringify(to)) continue;
    const control = entry?.controls.find((each) => fits(each, setting));
    if (!entry || !control || from === undefined) unmatched.push({ key, label: setting.label });
    else {
      const kind = entry.isLight ? 'light' : kindOf(control);
      changes.push({ key, label: entry.label, kind, from, to, ...choiceLabels(control, from, to) });
    }
  }
  return { changes, unmatched };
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
  const diff = diffSettings(keyboard, await readSettings(keyboard), wanted);
  const entries = entriesOf(store.model);
  const targets = new Map<string, Target>();
  for (const { key, to } of diff.changes) {
    const control = entries.get(key)?.control;
    if (!control) continue;
    // Flags share a byte, and so one write.
    const place = `${control.slot.address}/${control.slot.item}`;
    const sofar = targets.get(place)?.bytes ?? values.bytesIn(store.values, control) ?? [];
    targets.set(place, { control, bytes: toBytes(control, to, sofar) });
  }
  const notTaken = await restore(store, [...targets.values()]);
  for (const problem of notTaken) keyboard.logError(problem);
  return { ...diff, notTaken };
}

/** A name that stands for several values is told apart by their addresses. */
function entriesOf(model: MenuModel): Map<string, Entry> {
  const byName = new Map<string, Map<string, Control[]>>();
  for (const control of model.controls.filter(values.isSetting)) {
    const byAddress = byName.get(control.name) ?? new Map<string, Control[]>();
    const controls = byAddress.get(control.slot.address) ?? [];
    controls.push(control);
    byName.set(control.name, byAddress.set(control.slot.address, controls));
  }
  const entries = new Map<string, Entry>();
  for (const menu of model.menus) {
    for (const section of menu.sections) {
      for (const control of section.controls.filter(values.isSetting)) {
        const { name, slot } = control;
        const byAddress = byName.get(name);
        const controls = byAddress?.get(slot.address) ?? [];
        const key = byAddress?.size === 1 ? name : `${name}@${slot.address}`;
        const label = [...new Set([menu.label, section.label, control.label])].join(' › ');
        if (!entries.has(key)) entries.set(key, { label, control, controls, isLight: false });
      }
    }
  }
  for (const control of model.lights.values()) {
    const { name, label } = control;
    entries.set(name, { label, control, controls: [control], isLight: true });
  }
  return entries;
}

const takesList = (control: Control): boolean =>
  control.type === 'color' || (control.type === 'toggle' && values.widthBytes(control) > 1);

function toValue(control: Control, bytes: Bytes): Setting['value'] {
  if (control.type === 'flag') return Number(values.isOn(control, bytes));
  return takesList(control) ? [...bytes] : values.toNumber(bytes);
}

function toBytes(control: Control, value: Setting['value'], current: Bytes): Bytes {
  if (control.type === 'flag') return values.fromSwitch(control, value === 1, current);
  return typeof value === 'number' ? values.fromNumber(control, value) : value;
}

function fits(control: Control, { value, isKeycode = false }: Setting): boolean {
  if (isKeycode !== (control.type === 'keycode')) return false;
  if (typeof value !== 'number') {
    return takesList(control) && value.length === values.widthBytes(control);
  }
  if (control.type === 'flag') return value <= 1;
  if (control.type !== 'toggle') return allowsNumber(control, value);
  return !takesList(control) && (value === control.on[0] || value === control.off[0]);
}

function kindOf({ type }: Control): SettingChange['kind'] {
  if (type === 'color' || type === 'keycode') return type;
  if (type === 'range') return 'number';
  return type === 'dropdown' ? 'choice' : 'switch';
}

function choiceLabels(control: Control, from: unknown, to: unknown): Partial<SettingChange> {
  if (control.type !== 'dropdown') return {};
  const labelOf = (value: unknown): string =>
    control.choices.find((choice) => choice.value === value)?.label ?? String(value);
  return { fromLabel: labelOf(from), toLabel: labelOf(to) };
}
