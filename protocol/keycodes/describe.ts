import type { CustomKeycode } from '../definitions/types';
import { isModifier } from './basic-keys';
import { decodeKeycode, formatKeycode } from './codec';
import { isRight, positionOf, type Modifier } from './modifiers';
import { namesOf } from './names';
import type { Numbering } from './numbering';
import { KC_NO, type LayerAction } from './parts';
import { FIRST_UNICODE, offsetIn, rangesOf, USER_KEYS } from './ranges';
import { SHIFTED } from './tables/shifted';
import { codePointDigits, isLikelyCharacter, printAsMapEntry } from './unicode';

/** How keys read when the computer's layout is not US. */
export interface HostLegends {
  /** Undefined for a keycode that reads the same in every layout. */
  faceOf(key: number, mods: readonly Modifier[]): Face | undefined;
  /** The palette's groups of characters, by id. */
  groupsOf(numbering: Numbering): Readonly<Record<string, readonly number[]>>;
}

export interface KeycodeContext {
  readonly numbering: Numbering;
  readonly host?: HostLegends;
  /** The keys are on a layer for the Mac, whose modifiers are Control, Option and Cmd. */
  readonly isMac?: boolean;
  /** Puts a legend of ours into the user's language. */
  readonly translateLegend?: (label: string) => string;
  readonly customKeycodes?: readonly CustomKeycode[];
  readonly tapDance?: readonly { readonly name: string; readonly title?: string }[];
  /** What each tap dance does, where the keyboard says. */
  readonly dances?: readonly DanceActions[];
  /** What the layers and the macros are called. One without a name is empty or undefined. */
  readonly layerNames?: readonly (string | undefined)[];
  readonly macroNames?: readonly (string | undefined)[];
}

export const DANCE_ACTIONS = ['tap', 'hold', 'doubleTap', 'tapHold'] as const;

/** The keycode that each way of tapping sends, or 0. */
export type DanceActions = Readonly<Record<(typeof DANCE_ACTIONS)[number], number>>;

/** What fits on a 1u keycap. */
export interface Legend {
  /** A space allows a line break. */
  readonly label: string;
  /** The shifted symbol. */
  readonly topLabel?: string;
  /** How the key acts, such as "Toggle", or what it does when held, such as "Hold Ctrl". */
  readonly bottomLabel?: string;
}

/** A key of the `keycodes` locale namespace, or text from a keyboard's definition. */
export type Description =
  | { readonly key: string; readonly params?: Record<string, string | number> }
  | { readonly text: string };

export interface KeycodeInfo {
  readonly value: number;
  readonly code: string;
  readonly legend: Legend;
  readonly description: Description;
}

export type Face = Pick<KeycodeInfo, 'legend' | 'description'>;

const MODIFIER_NAMES = ['Ctrl', 'Shift', 'Alt', 'Win'];
const MAC_NAMES: Readonly<Record<string, string>> = { Ctrl: 'Control', Alt: 'Option', Win: 'Cmd' };

/** A text of modifiers, in the words of the layer's system. */
export const forSystem = (text: string, { isMac }: KeycodeContext): string =>
  isMac ? text.replace(/Ctrl|Alt|Win/g, (name) => MAC_NAMES[name] ?? name) : text;

/** What a layer key's cap says below the layer's name. */
const LAYER_WAYS: Readonly<Record<LayerAction, string>> = {
  MO: 'Hold',
  TG: 'Toggle',
  TO: 'Switch to',
  TT: 'Hold/Lock',
  OSL: 'Next key',
  DF: 'Default',
  PDF: 'At start',
};

/** A layer or a macro as descriptions mention it: by its name, or else by its number. */
export const nameOrNumber = (
  names: readonly (string | undefined)[] | undefined,
  index: number,
): string | number => names?.[index] || index;

export function describeKeycode(value: number, context: KeycodeContext): KeycodeInfo {
  const code = formatKeycode(value, context.numbering);
  return { value, code, ...faceOf(value, code, context) };
}

function faceOf(value: number, code: string, context: KeycodeContext): Face {
  const { numbering, layerNames, macroNames, translateLegend = String } = context;
  const parts = decodeKeycode(value, numbering);
  const layerLabel = (layer: number): string =>
    layerNames?.[layer] || translateLegend(`Layer ${layer}`);
  switch (parts.kind) {
    case 'plain':
    case 'unknown':
      return userFace(value, context) ?? singleFace(value, context);
    case 'unicode':
      return unicodeFace(value);
    case 'modified':
      return modifiedFace(parts.mods, parts.key, context);
    case 'mod-tap': {
      const mods = spell(parts.mods, context);
      return dualFace(parts.key, context, hint(parts.mods, context), 'modTap', { mods });
    }
    case 'layer-tap': {
      const layer = nameOrNumber(layerNames, parts.layer);
      return dualFace(parts.key, context, layerHint(parts.layer, context), 'layerTap', { layer });
    }
    case 'swap-hands':
      return dualFace(parts.key, context, translateLegend('Mirror'), 'swapHands', {});
    case 'layer-mod': {
      const label = [layerLabel(parts.layer), hint(parts.mods, context)].filter(Boolean).join('+');
      const params = {
        layer: nameOrNumber(layerNames, parts.layer),
        mods: spell(parts.mods, context),
      };
      return face({ label, bottomLabel: translateLegend(LAYER_WAYS.MO) }, 'layerMod', params);
    }
    case 'one-shot-mod': {
      const legend = {
        label: hint(parts.mods, context) || '∅',
        bottomLabel: translateLegend(LAYER_WAYS.OSL),
      };
      return face(legend, 'oneShotMod', { mods: spell(parts.mods, context) });
    }
    case 'layer-action': {
      const bottomLabel = translateLegend(LAYER_WAYS[parts.action]);
      const layer = nameOrNumber(layerNames, parts.layer);
      return face({ label: layerLabel(parts.layer), bottomLabel }, parts.action, { layer });
    }
    case 'macro': {
      const name = macroNames?.[parts.index];
      // A macro that is called "Enter" must not pass for that key.
      const legend = name
        ? { label: name, bottomLabel: translateLegend('Macro') }
        : { label: `M${parts.index}` };
      return face(legend, 'macro', { index: name || parts.index });
    }
    case 'tap-dance':
      return (
        danceFace(parts.index, context) ??
        definedFace(context.tapDance?.[parts.index]) ??
        face({ label: code }, 'tapDance', { index: parts.index })
      );
    case 'custom':
      return (
        definedFace(context.customKeycodes?.[parts.index]) ??
        face({ label: translateLegend(`Custom ${parts.index}`) }, 'custom', { index: parts.index })
      );
  }
}

function face(legend: Legend, form: string, params: Record<string, string | number>): Face {
  return { legend, description: { key: `form.${form}`, params } };
}

function singleFace(value: number, context: KeycodeContext): Face {
  const { numbering, host, translateLegend = String } = context;
  const isMacModifier = context.isMac && isModifier(value);
  const hosted = isMacModifier ? undefined : host?.faceOf(value, []);
  if (hosted) return hosted;
  const key = namesOf(numbering).byValue.get(value);
  if (!key) {
    const code = formatKeycode(value, numbering);
    return face({ label: code }, 'unknown', { code });
  }
  const { description } = key;
  const legend = translateLegend(key.label);
  const label = isMacModifier ? forSystem(legend, context) : legend;
  const shifted = SHIFTED.find(([name]) => name === key.name)?.[1];
  if (shifted === undefined) return { legend: { label }, description };
  return face({ label, topLabel: shifted }, 'symbols', { name: label, shifted });
}

/** A definition's custom keycodes run on into the keymap's own, as VIA's CUSTOM(n) does. */
function userFace(value: number, context: KeycodeContext): Face | undefined {
  const { numbering, customKeycodes, translateLegend = String } = context;
  const index = offsetIn(USER_KEYS, value);
  if (numbering < 12 || index === undefined) return undefined;
  return (
    definedFace(customKeycodes?.[value - rangesOf(numbering).custom[0]]) ?? {
      legend: { label: translateLegend(`User ${index}`) },
      description: { key: 'key.user', params: { name: String(index) } },
    }
  );
}

/** The keycap shows the likelier reading, and the description gives both. */
function unicodeFace(value: number): Face {
  const [codePoint, entry] = [`U+${codePointDigits(value)}`, printAsMapEntry(value)];
  const character = String.fromCodePoint(value - FIRST_UNICODE);
  // Spaces, accents and control characters would draw nothing, or disturb the text around them.
  const isVisible = /[\p{L}\p{N}\p{P}\p{S}]/u.test(character);
  const legend = isLikelyCharacter(value)
    ? { label: isVisible ? character : codePointDigits(value), bottomLabel: 'UC' }
    : { label: entry.slice('UM('.length, -1), bottomLabel: entry.slice(0, 'UM'.length) };
  const name = isVisible ? `${character} (${codePoint})` : codePoint;
  return face(legend, 'unicode', { name, entry });
}

function modifiedFace(mods: readonly Modifier[], key: number, context: KeycodeContext): Face {
  const hosted = context.host?.faceOf(key, mods);
  if (hosted) return hosted;
  if (key === KC_NO) {
    return face({ label: hint(mods, context).replaceAll('+', ' ') }, 'modifiers', {
      mods: spell(mods, context),
    });
  }
  const { label, topLabel } = singleFace(key, context).legend;
  if (topLabel !== undefined && mods.every((mod) => mod.endsWith('SFT'))) {
    return {
      legend: { label: topLabel },
      description: { key: 'key.types', params: { name: topLabel } },
    };
  }
  const legend = { label: `${hint(mods, context)}+${label}` };
  return face(legend, 'modified', { mods: spell(mods, context), name: label });
}

/** Whether the keycode presses a key with modifiers, and is not known by a symbol that it types. */
export const isShortcut = ({ description }: Face): boolean =>
  'key' in description && description.key === 'form.modified';

const whenHeld = (job: string, { translateLegend = String }: KeycodeContext): string =>
  `${translateLegend(LAYER_WAYS.MO)} ${job}`;

/** A layer in the small line of a cap. One that is called like a modifier is put in quotes. */
function layerHint(layer: number, { layerNames }: KeycodeContext): string {
  const name = layerNames?.[layer];
  if (!name) return `L${layer}`;
  return /^r?(ctrl|shift|sft|alt|win|cmd|opt|option|meh|hyper)(\+|$)/i.test(name)
    ? `“${name}”`
    : name;
}

function dualFace(
  key: number,
  context: KeycodeContext,
  held: string,
  form: string,
  params: Record<string, string | number>,
): Face {
  const { legend } = singleFace(key, context);
  const bottomLabel = whenHeld(held, context);
  return face({ ...legend, bottomLabel }, form, { ...params, name: legend.label || 'KC_NO' });
}

/** The tap is in the middle and the hold below it, as on other keys with two jobs. */
function danceFace(index: number, context: KeycodeContext): Face | undefined {
  const dance = context.dances?.[index];
  if (!dance || DANCE_ACTIONS.every((action) => dance[action] === KC_NO)) return undefined;
  const short = (value: number, mark = ''): string | undefined => {
    if (value === KC_NO) return undefined;
    const parts = decodeKeycode(value, context.numbering);
    if (parts.kind === 'layer-action' && parts.action === 'MO') {
      return mark + layerHint(parts.layer, context);
    }
    // A dance may name another, or itself.
    const { label, bottomLabel } = describeKeycode(value, { ...context, dances: undefined }).legend;
    return mark + (parts.kind === 'layer-action' ? `${bottomLabel} ${label}` : label);
  };
  const held = short(dance.hold);
  const [double, tapHold] = [short(dance.doubleTap, '2× '), short(dance.tapHold, '·– ')];
  const legend = {
    label: short(dance.tap) ?? '∅',
    topLabel: double ?? tapHold,
    bottomLabel: held === undefined ? double && tapHold : whenHeld(held, context),
  };
  return face(legend, 'tapDance', { index });
}

/** Definitions break their names with newlines, and leave unused entries blank. */
function definedFace(entry: CustomKeycode | undefined): Face | undefined {
  const [name, title, shortName] = [entry?.name, entry?.title, entry?.shortName].map((text) =>
    text?.replace(/\s+/g, ' ').trim(),
  );
  const label = shortName || name || title;
  return label ? { legend: { label }, description: { text: title || name || label } } : undefined;
}

function spell(mods: readonly Modifier[], context: KeycodeContext): string {
  const text = mods
    .map((mod) => `${isRight(mod) ? 'R' : ''}${MODIFIER_NAMES[positionOf(mod)]}`)
    .join('+');
  return forSystem(text, context);
}

function hint(mods: readonly Modifier[], context: KeycodeContext): string {
  const side = mods.some(isRight) ? 'R' : '';
  const names = mods.map((mod) => MODIFIER_NAMES[positionOf(mod)] ?? '');
  if (names.length === 4) return `${side}Hyper`;
  if (names.length === 1) return side + forSystem(names.join(''), context);
  const short = names.join('+').replace('Shift', 'Sft');
  if (names.length === 3 && !names.includes('Win')) return `${side}Meh`;
  // Control and Cmd have one initial, so a Mac's modifiers keep their words.
  if (context.isMac) return side + short.replace('Alt', 'Opt').replace('Win', 'Cmd');
  return side + (names.length === 2 ? short : names.map((name) => name.charAt(0)).join('+'));
}
