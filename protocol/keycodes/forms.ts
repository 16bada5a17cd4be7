import {
  modifiersNamed,
  packModifiers,
  parseModifierList,
  printModifierList,
  unpackModifiers,
  wrapInModifiers,
  type Modifier,
} from './modifiers';
import { namesOf } from './names';
import { type Numbering, viaProtocolOf } from './numbering';
import { LAYER_ACTIONS, type KeycodeKind, type KeycodeParts } from './parts';
import type { Refuse } from './problems';
import { FIRST_UNICODE, layerOfLateTo, offsetIn, rangesOf, VIA_CUSTOM_KEYS } from './ranges';
import { CODE_POINTS, MAP_ENTRIES, PAIR_ENTRIES, pairValue, printUnicode } from './unicode';

/** A name with its arguments, in upper case and without spaces. A bare name has none. */
export interface Call {
  readonly name: string;
  readonly args: readonly string[];
}

export interface Target {
  readonly numbering: Numbering;
  readonly refuse: Refuse;
}

export interface Reader extends Target {
  /** The value of an argument that is a keycode itself. */
  keycode(text: string): number;
}

interface Form<Kind extends KeycodeKind> {
  /** Undefined when the value is not of this form. */
  decode(value: number, numbering: Numbering): KeycodeParts<Kind> | undefined;
  encode(parts: KeycodeParts<Kind>, target: Target): number;
  /** Undefined when the text is not of this form. */
  parse(call: Call, reader: Reader): KeycodeParts<Kind> | undefined;
  print(parts: KeycodeParts<Kind>, printKey: (key: number) => string): string;
}

const TAP_LAYERS = 16;
const HEX = /^0X[\dA-F]+$/;

export const printHex = (value: number): string =>
  `0x${value.toString(16).toUpperCase().padStart(4, '0')}`;

function parseNumber(text: string, refuse: Refuse): number {
  return /^-?\d+$/.test(text) || HEX.test(text) ? Number(text) : refuse('unknown-keycode');
}

function fit(number: number, size: number, { numbering, refuse }: Target): number {
  if (size === 0) refuse('keycode-unavailable', { numbering: viaProtocolOf(numbering) });
  const fits = Number.isInteger(number) && number >= 0 && number < size;
  return fits ? number : refuse('keycode-out-of-range', { max: size - 1 });
}

function fitKey(key: number, { refuse }: Target, size = 0x100): number {
  return Number.isInteger(key) && key >= 0 && key < size ? key : refuse('keycode-not-basic');
}

/** A field with no modifier in it, or with the right-hand bit alone, has no spelling. */
function modsIn(field: number): Modifier[] | undefined {
  const mods = unpackModifiers(field);
  return mods.length > 0 ? mods : undefined;
}

/** Up to protocol 10, LM has no room for the right-hand bit. */
const layerModBits = (numbering: Numbering): number => (numbering <= 10 ? 4 : 5);

/** The numbers of a form that holds five modifier bits above a key. */
function modsAndKey<Kind extends 'modified' | 'mod-tap'>(
  kind: Kind,
): Pick<Form<Kind>, 'decode' | 'encode'> {
  return {
    decode(value, numbering) {
      const offset = offsetIn(rangesOf(numbering)[kind], value) ?? 0;
      const mods = modsIn(offset >> 8);
      return mods && ({ kind, mods, key: offset & 0xff } as KeycodeParts<Kind>);
    },
    encode: ({ mods, key }, target) =>
      rangesOf(target.numbering)[kind][0] +
      (packModifiers(mods, target.refuse) << 8) +
      fitKey(key, target),
  };
}

type IndexedKind = 'tap-dance' | 'macro' | 'custom';

function indexed<Kind extends IndexedKind>(kind: Kind, spelling: string): Form<Kind> {
  const partsOf = (index: number): KeycodeParts<Kind> => ({ kind, index }) as KeycodeParts<Kind>;
  return {
    decode(value, numbering) {
      const index = offsetIn(rangesOf(numbering)[kind], value);
      return index === undefined ? undefined : partsOf(index);
    },
    encode({ index }, target) {
      const [first, size] = rangesOf(target.numbering)[kind];
      const runsOn = kind === 'custom' && target.numbering >= 12;
      return first + fit(index, runsOn ? VIA_CUSTOM_KEYS : size, target);
    },
    parse: ({ name, args: [index = '', ...rest] }, { refuse }) =>
      name === spelling && rest.length === 0 ? partsOf(parseNumber(index, refuse)) : undefined,
    print: ({ index }) => `${spelling}(${index})`,
  };
}

/** Every form of keycode. The first one that takes a value or a text is the right one. */
const FORMS: { readonly [Kind in KeycodeKind]: Form<Kind> } = {
  plain: {
    decode(value, numbering) {
      const key = namesOf(numbering).byValue.get(value);
      return key && { kind: 'plain', name: key.viaName ?? key.name };
    },
    encode({ name }, { numbering, refuse }) {
      const key = namesOf(numbering).byName.get(name.toUpperCase()) ?? refuse('unknown-keycode');
      return key.value ?? refuse('keycode-unavailable', { numbering: viaProtocolOf(numbering) });
    },
    parse: ({ name, args }, { numbering }) =>
      args.length === 0 && namesOf(numbering).byName.has(name)
        ? { kind: 'plain', name }
        : undefined,
    print: ({ name }) => name,
  },

  modified: {
    ...modsAndKey('modified'),
    parse({ name, args: [inner, ...rest] }, reader) {
      const mods = modifiersNamed(name);
      if (!mods || inner === undefined || rest.length > 0) return undefined;
      const key = reader.keycode(inner);
      const nested = FORMS.modified.decode(key, reader.numbering);
      return {
        kind: 'modified',
        mods: [...mods, ...(nested?.mods ?? [])],
        key: nested?.key ?? key,
      };
    },
    print: ({ mods, key }, printKey) => wrapInModifiers(mods, printKey(key)),
  },

  'mod-tap': {
    ...modsAndKey('mod-tap'),
    parse({ name, args }, reader) {
      const [first = '', second = ''] = args;
      if (name === 'MT' && args.length === 2) {
        const mods = parseModifierList(first, reader.refuse);
        return { kind: 'mod-tap', mods, key: reader.keycode(second) };
      }
      if (!name.endsWith('_T') || args.length !== 1) return undefined;
      const mods = modifiersNamed(name.slice(0, -2));
      return mods && { kind: 'mod-tap', mods, key: reader.keycode(first) };
    },
    print: ({ mods, key }, printKey) => `MT(${printModifierList(mods)},${printKey(key)})`,
  },

  'layer-tap': {
    decode(value, numbering) {
      const offset = offsetIn(rangesOf(numbering)['layer-tap'], value);
      if (offset === undefined) return undefined;
      return { kind: 'layer-tap', layer: offset >> 8, key: offset & 0xff };
    },
    encode: ({ layer, key }, target) =>
      rangesOf(target.numbering)['layer-tap'][0] +
      (fit(layer, TAP_LAYERS, target) << 8) +
      fitKey(key, target),
    parse: ({ name, args: [layer = '', key = '', ...rest] }, reader) =>
      name === 'LT' && rest.length === 0
        ? { kind: 'layer-tap', layer: parseNumber(layer, reader.refuse), key: reader.keycode(key) }
        : undefined,
    print: ({ layer, key }, printKey) => `LT(${layer},${printKey(key)})`,
  },

  'layer-mod': {
    decode(value, numbering) {
      const offset = offsetIn(rangesOf(numbering)['layer-mod'], value) ?? 0;
      const bits = layerModBits(numbering);
      const mods = modsIn(offset % (1 << bits));
      return mods && { kind: 'layer-mod', layer: offset >> bits, mods };
    },
    encode({ layer, mods }, target) {
      const bits = layerModBits(target.numbering);
      const field = packModifiers(mods, target.refuse);
      if (field >> bits) target.refuse('keycode-right-modifiers');
      const [first] = rangesOf(target.numbering)['layer-mod'];
      return first + (fit(layer, TAP_LAYERS, target) << bits) + field;
    },
    parse: ({ name, args: [layer = '', mods = '', ...rest] }, { refuse }) =>
      name === 'LM' && rest.length === 0
        ? {
            kind: 'layer-mod',
            layer: parseNumber(layer, refuse),
            mods: parseModifierList(mods, refuse),
          }
        : undefined,
    print: ({ layer, mods }) => `LM(${layer},${printModifierList(mods)})`,
  },

  'one-shot-mod': {
    decode(value, numbering) {
      const mods = modsIn(offsetIn(rangesOf(numbering)['one-shot-mod'], value) ?? 0);
      return mods && { kind: 'one-shot-mod', mods };
    },
    encode: ({ mods }, { numbering, refuse }) =>
      rangesOf(numbering)['one-shot-mod'][0] + packModifiers(mods, refuse),
    parse({ name, args: [list, ...rest] }, { refuse }) {
      let mods: Modifier[] | undefined;
      if (list === undefined && name.startsWith('OS_')) mods = modifiersNamed(name.slice(3));
      else if (name === 'OSM' && rest.length === 0) mods = parseModifierList(list ?? '', refuse);
      return mods && { kind: 'one-shot-mod', mods };
    },
    print: ({ mods }) => `OSM(${printModifierList(mods)})`,
  },

  'layer-action': {
    decode(value, numbering) {
      for (const action of LAYER_ACTIONS) {
        const layer = offsetIn(rangesOf(numbering)[action], value);
        if (layer !== undefined) return { kind: 'layer-action', action, layer };
      }
      const layer = layerOfLateTo(value, numbering);
      return layer === undefined ? undefined : { kind: 'layer-action', action: 'TO', layer };
    },
    encode({ action, layer }, target) {
      const [first, size] = rangesOf(target.numbering)[action];
      return first + fit(layer, size, target);
    },
    parse({ name, args: [layer = '', ...rest] }, { refuse }) {
      const action = LAYER_ACTIONS.find((each) => each === name);
      if (!action || rest.length > 0) return undefined;
      return { kind: 'layer-action', action, layer: parseNumber(layer, refuse) };
    },
    print: ({ action, layer }) => `${action}(${layer})`,
  },

  'swap-hands': {
    decode(value, numbering) {
      const key = offsetIn(rangesOf(numbering)['swap-hands'], value);
      return key === undefined ? undefined : { kind: 'swap-hands', key };
    },
    encode({ key }, target) {
      const [first, size] = rangesOf(target.numbering)['swap-hands'];
      return first + fitKey(key, target, size);
    },
    parse: ({ name, args: [key = '', ...rest] }, reader) =>
      name === 'SH_T' && rest.length === 0
        ? { kind: 'swap-hands', key: reader.keycode(key) }
        : undefined,
    print: ({ key }, printKey) => `SH_T(${printKey(key)})`,
  },

  'tap-dance': indexed('tap-dance', 'TD'),
  macro: indexed('macro', 'MACRO'),
  custom: indexed('custom', 'CUSTOM'),

  unicode: {
    decode: (value) => (value >= FIRST_UNICODE ? { kind: 'unicode', value } : undefined),
    encode: ({ value }, target) => FIRST_UNICODE + fit(value - FIRST_UNICODE, CODE_POINTS, target),
    parse({ name, args }, reader) {
      const at = (index: number, size: number): number =>
        fit(parseNumber(args[index] ?? '', reader.refuse), size, reader);
      if (name === 'UP' && args.length === 2) {
        return { kind: 'unicode', value: pairValue(at(0, PAIR_ENTRIES), at(1, PAIR_ENTRIES)) };
      }
      if ((name !== 'UC' && name !== 'UM') || args.length !== 1) return undefined;
      const size = name === 'UC' ? CODE_POINTS : MAP_ENTRIES;
      return { kind: 'unicode', value: FIRST_UNICODE + at(0, size) };
    },
    print: ({ value }) => printUnicode(value),
  },

  unknown: {
    decode: (value) => ({ kind: 'unknown', value }),
    encode: ({ value }, target) => fit(value, 0x10000, target),
    parse: ({ name, args }) =>
      args.length === 0 && HEX.test(name) ? { kind: 'unknown', value: Number(name) } : undefined,
    print: ({ value }) => printHex(value),
  },
};

export const ALL_FORMS = Object.values(FORMS);

export function encodeParts<Kind extends KeycodeKind>(
  parts: KeycodeParts<Kind>,
  target: Target,
): number {
  return FORMS[parts.kind].encode(parts, target);
}

export function printParts<Kind extends KeycodeKind>(
  parts: KeycodeParts<Kind>,
  printKey: (key: number) => string,
): string {
  return FORMS[parts.kind].print(parts, printKey);
}
