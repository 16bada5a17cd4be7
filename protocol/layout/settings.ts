import * as z from 'zod/mini';
import type { MenuModel } from '../definitions/menus/model';
import type { Bytes, Control, MenuValues } from '../definitions/menus/types';
import * as values from '../definitions/menus/values';
import { byte, word } from '../formats/numbers';
import { oncePer } from '../once-per';
import { isSameJson } from '../same-json';
import { type Board, menuModelOf } from './board';

export const settingSchema = z.object({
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
  /** The definition does not offer the new value. */
  readonly isUnlisted?: boolean;
}

export interface SettingsDiff {
  readonly changes: readonly SettingChange[];
  /** Wanted values that this keyboard has no control for, does not handle, or cannot hold. */
  readonly unmatched: readonly { readonly key: string; readonly label: string }[];
}

/** One value of the keyboard, with every control that offers it. */
interface Entry {
  readonly label: string;
  readonly control: Control;
  readonly controls: readonly Control[];
  readonly isLight: boolean;
}

export function settingsOf(model: MenuModel, held: MenuValues): Settings {
  const found: [string, Setting][] = [];
  const unreadable: string[] = [];
  for (const [key, { label, control }] of entriesOf(model)) {
    const bytes = values.bytesIn(held, control);
    const mark = control.type === 'keycode' && { isKeycode: true };
    if (bytes) found.push([key, { label, value: toValue(control, bytes), ...mark }]);
    else unreadable.push(label);
  }
  return { values: Object.fromEntries(found), unreadable };
}

/**
 * Keycodes in `wanted` must be in the board's numbering. A number that the definition does not offer
 * is a change too, marked `isUnlisted`, since a keyboard's own keys can reach it.
 */
export function diffSettings(board: Board, current: Settings, wanted: Settings): SettingsDiff {
  const entries = entriesOf(menuModelOf(board));
  const held = new Map(Object.entries(current.values));
  const changes: SettingChange[] = [];
  const unmatched: { key: string; label: string }[] = [];
  for (const [key, setting] of Object.entries(wanted.values)) {
    const entry = entries.get(key);
    const [from, to] = [held.get(key)?.value, setting.value];
    if (entry && isSameJson(from, to)) continue;
    const offering = entry?.controls.find((each) => fits(each, setting));
    const control = offering ?? entry?.controls.find((each) => canHold(each, setting));
    if (!entry || !control || from === undefined) unmatched.push({ key, label: setting.label });
    else {
      const kind = entry.isLight ? 'light' : kindOf(control);
      changes.push({
        key,
        label: entry.label,
        kind,
        from,
        to,
        ...choiceLabels(control, from, to),
        ...(!offering && { isUnlisted: true }),
      });
    }
  }
  return { changes, unmatched };
}

/** A name that stands for several values is told apart by their addresses. */
export const entriesOf = oncePer((model: MenuModel): ReadonlyMap<string, Entry> => {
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
});

const takesList = (control: Control): boolean =>
  control.type === 'color' || (control.type === 'toggle' && values.widthBytes(control) > 1);

function toValue(control: Control, bytes: Bytes): Setting['value'] {
  if (control.type === 'flag') return Number(values.isOn(control, bytes));
  return takesList(control) ? [...bytes] : values.toNumber(bytes);
}

export function toBytes(control: Control, value: Setting['value'], current: Bytes): Bytes {
  if (control.type === 'flag') return values.fromSwitch(control, value === 1, current);
  return typeof value === 'number' ? values.fromNumber(control, value) : value;
}

function fits(control: Control, { value, isKeycode = false }: Setting): boolean {
  if (isKeycode !== (control.type === 'keycode')) return false;
  if (typeof value !== 'number') {
    return takesList(control) && value.length === values.widthBytes(control);
  }
  if (control.type === 'flag') return value <= 1;
  if (control.type !== 'toggle') return values.allowsNumber(control, value);
  return !takesList(control) && (value === control.on[0] || value === control.off[0]);
}

function canHold(control: Control, { value, isKeycode }: Setting): boolean {
  const isNumeric = control.type === 'range' || control.type === 'dropdown';
  return (
    isNumeric &&
    !isKeycode &&
    typeof value === 'number' &&
    value < 256 ** values.widthBytes(control)
  );
}

function kindOf({ type }: Control): SettingChange['kind'] {
  if (type === 'color' || type === 'keycode') return type;
  if (type === 'range') return 'number';
  return type === 'dropdown' ? 'choice' : 'switch';
}

function choiceLabels(control: Control, from: unknown, to: unknown): Partial<SettingChange> {
  if (control.type !== 'dropdown') return {};
  const labelOf = (value: unknown): string => values.choiceLabel(control, value) ?? String(value);
  return { fromLabel: labelOf(from), toLabel: labelOf(to) };
}
