// All of a layout but its layers, as a flat list in English: `show` prints it, and `diff` compares it.
import { toHex } from '../../bytes';
import { choiceLabel } from '../../definitions/menus/values';
import type { Numbering } from '../../keycodes';
import { decodeActions, macroFormatOf, printScript } from '../../macros';
import { foldKeys, joinNeighbours, withoutChords } from '../../macros/steps';
import { rowColText } from '../../row-col';
import { DKS_POINTS } from '../actuation';
import { matrixOf, menuModelOf } from '../board';
import { ENTRY_KINDS, type EntryKind, fieldsOf, isUnused, valuesOf } from '../entries';
import { NO_NAMES } from '../names';
import type { PartName } from '../places';
import { controlsOf, unnamedBits, valueIn } from '../qmk-controls';
import { listSettings, QMK_SETTINGS } from '../qmk-settings';
import { entriesOf } from '../settings';
import { sentenceOf } from '../words/entries';
import { exactKeyWords, keyIdentity } from '../words/key-words';
import { settingLabels } from '../words/problems';
import { englishFor, type Wording } from '../words/wording';
import { analogItems } from './analog-items';
import { type DeviceItem, deviceSettingItems, keyColorItems } from './device-items';
import type { OpenedLayout } from './open';

export type ListedPart = Exclude<PartName, 'keys' | 'encoders'>;

export const PART_TITLES = {
  layoutOptions: 'Layout options',
  macros: 'Macros',
  tapDances: 'Tap dances',
  combos: 'Combos',
  keyOverrides: 'Key overrides',
  altRepeatKeys: 'Alternate repeat keys',
  qmkSettings: 'Behavior settings',
  settings: 'Lighting and menus',
  keyColors: 'Key colors',
  deviceSettings: 'Keyboard settings',
  actuation: 'Actuation',
  names: 'Names',
} as const satisfies Record<ListedPart, string>;

export const LISTED_PARTS = Object.keys(PART_TITLES) as ListedPart[];

export interface Item {
  /** The same in two files for the same slot or setting, whatever they call it. */
  readonly id: string;
  readonly name: string;
  readonly text: string;
  /** Equal in two files for values that do the same. */
  readonly identity: string;
}

interface Source extends OpenedLayout {
  readonly wording: Wording;
  readonly identify: (keycode: number) => string;
}

/** Each part that the layout has, without its unused slots. `common` is for comparing keycodes. */
export function itemsOf(
  opened: OpenedLayout,
  common: Numbering = opened.board.numbering,
): Partial<Record<ListedPart, Item[]>> {
  const { board } = opened;
  const source: Source = {
    ...opened,
    wording: englishFor(board),
    identify: (keycode) => keyIdentity(keycode, board.numbering, common),
  };
  return {
    layoutOptions: optionItems(source),
    macros: macroItems(source),
    ...Object.fromEntries(ENTRY_KINDS.map((kind) => [kind, entryItems(source, kind)])),
    qmkSettings: behaviorItems(source),
    settings: settingItems(source),
    keyColors: keyColorItems(board, opened.layout)?.map(fromWords),
    deviceSettings: deviceSettingItems(board, opened.layout)?.map(fromWords),
    actuation: actuationItems(source),
    names: nameItems(source),
  };
}

const item = (name: string, text: string, identity: unknown = text, id = name): Item => ({
  id,
  name,
  text,
  identity: JSON.stringify(identity),
});

const fromWords = ({ id, name, text, value }: DeviceItem): Item =>
  item(name.message, text.message, value, id);

const SWITCH = ['off', 'on'];

function optionItems({ board, layout, kept }: Source): Item[] | undefined {
  const { labels = [] } = board.definition.definition.layouts;
  const { layoutOptions: choices } = layout;
  const packed = kept.packedLayoutOptions;
  if (!choices) return packed ? [item('All options as one number', String(packed))] : undefined;
  return choices.map((choice, at) => {
    const option = labels.length === choices.length ? labels[at] : undefined;
    const [name = `Option ${at}`, ...names] =
      typeof option === 'string' ? [option, ...SWITCH] : (option ?? []);
    return item(name, names[choice] ?? `choice ${choice}`, choice, String(at));
  });
}

function macroItems({ board, layout, kept, identify }: Source): Item[] | undefined {
  const format = macroFormatOf(board);
  return layout.macros?.macros.flatMap((bytes, index) => {
    const [id, own] = [`Macro ${index}`, layout.names?.macros[index]];
    const name = own ? `${id} (${own})` : id;
    const said = (text: string, identity: unknown = text): Item => item(name, text, identity, id);
    if (kept.omittedMacros?.includes(index)) return said('private, and not in the file');
    if (bytes.length === 0) return [];
    const { steps } = decodeActions(bytes, format, { anyText: true });
    if (!steps) return said(`the bytes ${toHex(bytes)}`);
    // Formats differ in how long one delay can be, and in the numbers of keys.
    const identity = joinNeighbours(withoutChords(steps)).map((step) =>
      'key' in step ? [step.kind, identify(step.key)] : step,
    );
    return said(JSON.stringify(printScript(foldKeys(joinNeighbours(steps)), format)), identity);
  });
}

function nameItems({ layout: { names = NO_NAMES } }: Source): Item[] {
  const itemsFor = (noun: string, list: readonly string[]): Item[] =>
    list.flatMap((name, index) => (name ? item(`Name of ${noun} ${index}`, `"${name}"`) : []));
  return [...itemsFor('layer', names.layers), ...itemsFor('macro', names.macros)];
}

const ENTRY_NAMES = {
  tapDances: 'Tap dance',
  combos: 'Combo',
  keyOverrides: 'Key override',
  altRepeatKeys: 'Alternate repeat key',
} as const satisfies Record<EntryKind, string>;

function entryItems({ layout, wording, identify }: Source, kind: EntryKind): Item[] | undefined {
  const fields = fieldsOf(kind);
  return layout[kind]?.flatMap((entry, index) => {
    if (isUnused(kind, entry)) return [];
    const { main, details, isOff } = sentenceOf(kind, entry, wording);
    const rest = [...details, ...(isOff ? [wording.say('switched-off')] : [])].join(' ');
    const identity = valuesOf(kind, entry).map((value, at) =>
      fields[at]?.type === 'keycode' ? identify(value) : value,
    );
    return item(`${ENTRY_NAMES[kind]} ${index}`, rest ? `${main}. ${rest}` : main, identity);
  });
}

function behaviorItems({ layout: { qmkSettings: settings } }: Source): Item[] | undefined {
  if (!settings) return undefined;
  const { templates: labels } = settingLabels;
  const named = controlsOf(settings).map((control) => {
    const value = valueIn(control, settings[control.storedIn] ?? 0);
    const unit = QMK_SETTINGS[control.storedIn].unit === 'ms' ? ' ms' : '';
    return item(labels[control.name], (control.isSwitch && SWITCH[value]) || `${value}${unit}`);
  });
  const unnamed = listSettings(settings).flatMap(([name, value]) => {
    const bits = unnamedBits(name, value);
    return bits === 0 ? [] : item(labels[name], String(bits));
  });
  return [...named, ...unnamed];
}

function settingItems({ board, layout, wording, identify }: Source): Item[] | undefined {
  if (!layout.settings) return undefined;
  const entries = entriesOf(menuModelOf(board));
  // Tools that rewrite JSON may put members in another order.
  const values = Object.entries(layout.settings.values).sort(([, one], [, other]) =>
    one.label.localeCompare(other.label, 'en', { numeric: true }),
  );
  return values.map(([id, { label, value, isKeycode }]) => {
    const control = entries.get(id)?.control;
    if (typeof value !== 'number') {
      const isColor = control?.type === 'color' && value.length === 2;
      const text = isColor ? `hue ${value[0]}, saturation ${value[1]}` : value.join(', ');
      return item(label, text, value, id);
    }
    if (isKeycode) return item(label, exactKeyWords(value, wording), identify(value), id);
    const isSwitch =
      control?.type === 'flag' ||
      (control?.type === 'toggle' && String([control.off, control.on]) === '0,1');
    const name = control?.type === 'dropdown' ? choiceLabel(control, value) : undefined;
    return item(label, name ?? ((isSwitch && SWITCH[value]) || String(value)), value, id);
  });
}

function actuationItems({ board, layout, wording, identify }: Source): Item[] | undefined {
  if (!layout.actuation) return undefined;
  const { analogProfiles } = layout.actuation;
  if (analogProfiles) {
    const listed = analogItems(board, analogProfiles, layout.keys?.[0] ?? []);
    return listed.map(({ id, name, text, value }) => item(name, text, value, id));
  }
  const { apEnabled, ap: points, rt: triggers, dks } = layout.actuation;
  const { cols } = matrixOf(board);
  const key = (at: number): string => `key ${rowColText(at, cols)}`;
  const said = (isOn: boolean): string => (isOn ? 'on' : 'off');
  return [
    item('Actuation points', said(apEnabled)),
    ...points.map(({ ap, dzt, dzb }, at) =>
      item(`Actuation point of ${key(at)}`, `${ap} mm, dead zones ${dzt} and ${dzb} mm`),
    ),
    ...triggers.map(({ enabled, crtEnabled, rt1, rt2 }, at) =>
      item(
        `Rapid trigger of ${key(at)}`,
        `${said(enabled)}, down ${rt1} mm, up ${rt2} mm${crtEnabled ? ', continuous' : ''}`,
      ),
    ),
    ...dks.map(({ layer, row, col, actuation, actions }) => {
      const steps = actions.map(
        (action) =>
          `${exactKeyWords(action.key, wording)} (${action.points.map((at) => DKS_POINTS[at]).join(', ')})`,
      );
      return item(
        `Dynamic keystroke of key ${row},${col} on layer ${layer}`,
        `at ${actuation.join(', ')} mm: ${steps.join('; ')}`,
        [actuation, actions.map((action) => [identify(action.key), action.points])],
      );
    }),
  ];
}
