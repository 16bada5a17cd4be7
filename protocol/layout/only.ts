// Taking only some of a layout: `--only`, and the same choice in the page.
import type { LoadableFile } from '../formats/layout-file/loadable';
import { isRecord } from '../formats/file-kind';
import type { Problem } from '../problem';
import type { Layout } from './layout';
import { moveProblems as problems } from './move/problems';
import { BEHAVIOR_PARTS, type PartName } from './places';

/** Users tell lighting from the other menu values, though both are stored as `settings`. */
export type Portion = Exclude<PartName, 'settings' | 'keyColors'> | 'lighting' | 'menus';

export const portionOf = (part: Exclude<PartName, 'settings'>): Portion =>
  part === 'keyColors' ? 'lighting' : part;

/** A layer of the file, and the layer of the keyboard that gets it. */
export interface LayerMove {
  readonly from: number;
  readonly to: number;
}

export interface Only {
  readonly parts: readonly Portion[];
  /** Keys and knobs are taken from these alone. */
  readonly layers?: readonly LayerMove[];
}

/** Each part's name in the manual, and a pattern of its other spellings. */
const NAMES: Readonly<Record<Portion, readonly [string, string]>> = {
  keys: ['keys', 'key_maps?|keys?'],
  encoders: ['knobs', 'knobs?|encoders?'],
  macros: ['macros', 'macros?'],
  lighting: ['lighting', 'lighting|lights?|rgb'],
  menus: ['menus', 'menus?(?:_values)?'],
  layoutOptions: ['layout-options', '(?:layout_)?options?'],
  actuation: ['actuation', 'actuation|analog(?:_profiles?)?'],
  tapDances: ['tap-dances', '(?:tap_)?dances?'],
  combos: ['combos', 'combos?'],
  keyOverrides: ['key-overrides', '(?:key_)?overrides?'],
  altRepeatKeys: ['alt-repeat-keys', '(?:alt(?:ernate)?_)?repeat(?:_keys?)?'],
  qmkSettings: ['behavior', '(?:key_)?behaviou?r|qmk_settings'],
  deviceSettings: ['keyboard-settings', '(?:keyboard|device)_settings'],
  names: ['names', 'names?'],
};

export const PORTIONS = Object.keys(NAMES) as Portion[];

export const nameOfPortion = (portion: Portion): string => NAMES[portion][0];

export const ONLY_NAMES = ['layer:N', 'layer:N=M', ...PORTIONS.map(nameOfPortion)].join(', ');

const SEPARATOR = String.raw`[\s,;+、]`;
const END = `(?=${SEPARATOR}|$)`;
const wordPattern = (spellings: string): RegExp =>
  new RegExp(`^(?:${spellings.replaceAll('_', String.raw`[\s_-]*`)})${END}`);

/** A bare number goes on with a list of layers, as in `layer:1,2`. */
const LAYER = new RegExp(
  String.raw`^(layers?[\s:=_-]*)?(\d{1,3})(?:\s*(?:[=-]?>|=|to|as)\s*(?:layer[\s:]*)?(\d{1,3}))?${END}`,
);

const WORDS: readonly (readonly [RegExp, readonly Portion[]])[] = [
  // "key overrides" must be tried before "key".
  ...PORTIONS.toReversed().map((portion) => [wordPattern(NAMES[portion][1]), [portion]] as const),
  [wordPattern('layers'), ['keys', 'encoders']],
  [wordPattern('settings'), ['lighting', 'menus', 'qmkSettings', 'deviceSettings']],
];

const MAX_QUOTED = 40;

/** Reads a list such as `macros, lighting, layer:1`. `layer:2=0` puts the file's layer 2 on layer 0. */
export function parseOnly(text: string): Only {
  const parts = new Set<Portion>();
  const layers: LayerMove[] = [];
  const trimmed = (from: string): string => from.replace(new RegExp(`^${SEPARATOR}+`), '');
  let rest = trimmed(text.normalize('NFKC').toLowerCase());
  do {
    const [found, prefix, from, to = from] = LAYER.exec(rest) ?? [];
    const word = WORDS.find(([pattern]) => pattern.test(rest));
    if (found && (prefix || layers.length > 0)) {
      addLayer(layers, { from: Number(from), to: Number(to) });
      parts.add('keys').add('encoders');
      rest = trimmed(rest.slice(found.length));
    } else if (word) {
      for (const portion of word[1]) parts.add(portion);
      rest = trimmed(rest.replace(word[0], ''));
    } else {
      const [unknown = ''] = rest.slice(0, MAX_QUOTED).split(',');
      throw problems.error('no-such-part', { text: unknown.trim(), names: ONLY_NAMES });
    }
  } while (rest !== '');
  return { parts: [...parts], ...(layers.length > 0 && { layers }) };
}

function addLayer(layers: LayerMove[], { from, to }: LayerMove): void {
  const clash = layers.find((other) => other.from === from || other.to === to);
  if (!clash) layers.push({ from, to });
  else if (clash.from !== from) throw problems.error('layer-twice', { layer: to });
  else if (clash.to !== to) throw problems.error('layer-twice', { layer: from });
}

export const takes = (only: Only | undefined, portion: Portion): boolean =>
  only?.parts.includes(portion) ?? true;

/** A value's label starts with the name of its menu, which is all that says what it is for. */
export const portionOfSetting = (label: string): Portion =>
  /light|rgb|glow|\bleds?\b/i.test(label) ? 'lighting' : 'menus';

export function assertFileHasLayers({ layers = [] }: Only, count: number): void {
  const missing = layers.find(({ from }) => from >= count);
  if (missing) throw problems.error('file-lacks-layer', { layer: missing.from, count });
}

/** A note for each part that is asked for by name, and that is absent. */
export function absentParts({ parts, layers }: Only, layout: Layout): Problem[] {
  const settings = Object.values(layout.settings?.values ?? {});
  const has = (portion: Portion): boolean =>
    portion === 'lighting' || portion === 'menus'
      ? settings.some(({ label }) => portionOfSetting(label) === portion) ||
        (portion === 'lighting' && layout.keyColors !== undefined)
      : layout[portion] !== undefined || (portion === 'encoders' && layers !== undefined);
  return (
    parts
      .filter((portion) => !has(portion))
      // The word "settings" asks for these too, though few keyboards have them.
      .filter((portion) => portion !== 'deviceSettings' || !parts.includes('qmkSettings'))
      .map((portion) => problems.problem('file-lacks-part', { name: nameOfPortion(portion) }))
  );
}

/** The file without what is not taken. Each layer stays in its place. */
export function narrowFile(file: LoadableFile, only: Only, layerCount: number): LoadableFile {
  const { keywright } = file;
  assertFileHasLayers(only, file.layers.length);
  const kept = <Value>(portion: Portion, value: Value): Value | undefined =>
    takes(only, portion) ? value : undefined;
  const hasLayer = (layer: number): boolean =>
    only.layers?.some(({ from }) => from === layer) ?? true;
  const isWhole = takes(only, 'keys') && !only.layers;
  const length = Math.max(file.layers.length, isWhole ? 0 : layerCount);
  return {
    ...file,
    layers: Array.from({ length }, (_, layer) =>
      hasLayer(layer) ? kept('keys', file.layers[layer]) : undefined,
    ),
    encoders: kept('encoders', file.encoders)?.map((layers) =>
      layers.map((pair, layer) => (hasLayer(layer) ? pair : [undefined, undefined])),
    ),
    macros: kept('macros', file.macros),
    actuation: kept('actuation', file.actuation),
    keywright: keywright && {
      ...keywright,
      ...Object.fromEntries(
        BEHAVIOR_PARTS.map((part) => [part, kept(portionOf(part), keywright[part])]),
      ),
      analogProfiles: kept('actuation', keywright.analogProfiles),
      omitted: kept('macros', keywright.omitted) ?? kept('names', keywright.omitted),
      layoutOptions: kept('layoutOptions', keywright.layoutOptions),
      packedLayoutOptions: kept('layoutOptions', keywright.packedLayoutOptions),
      settings: narrowSettings(keywright.settings, only),
    },
  };
}

/** The member is not checked yet, so what has no sound form stays, to be named by the check. */
function narrowSettings(settings: unknown, only: Only): unknown {
  if (!takes(only, 'lighting') && !takes(only, 'menus')) return undefined;
  if (!isRecord(settings) || !isRecord(settings.values)) return settings;
  const values = Object.entries(settings.values).filter(
    ([, each]) => !isRecord(each) || takes(only, portionOfSetting(String(each.label))),
  );
  return { ...settings, values: Object.fromEntries(values) };
}

/** Which parts a problem is about, by its code or by the member of a file that it names. */
const SUBJECTS: readonly (readonly [RegExp, readonly Portion[]])[] = [
  [/analog/i, ['actuation']],
  [/macro/i, ['macros']],
  [/encoder|knob|-turn/i, ['encoders']],
  [/tap_?dance/i, ['tapDances']],
  [/combo/i, ['combos']],
  [/key_?override/i, ['keyOverrides']],
  [/alt_?repeat/i, ['altRepeatKeys']],
  [/option|choices/i, ['layoutOptions']],
  [/actuation|dks/i, ['actuation']],
  [/^keywright\.settings|^unread-settings/, ['lighting', 'menus']],
  [/keyColors/, ['lighting']],
  [/deviceSettings/, ['deviceSettings']],
  [/setting/i, ['qmkSettings']],
  [/^(at-key|layer|layout\[|keymap)/, ['keys']],
];

/** Whether a fault of a file matters to one who takes only this. One about the whole file does. */
export function concerns(only: Only | undefined, problem: Problem): boolean {
  if (!only) return true;
  const { code, params, cause } = problem;
  const subject = String(params.path ?? code);
  const portions = SUBJECTS.find(([pattern]) => pattern.test(subject))?.[1];
  if (!portions) return !cause || concerns(only, cause);
  const layer = params.layer ?? /^(?:layers|layout|keymap)\[(\d+)\]/.exec(subject)?.[1];
  const isOnLayer =
    layer === undefined || (only.layers?.some(({ from }) => from === Number(layer)) ?? true);
  return isOnLayer && portions.some((portion) => takes(only, portion));
}
