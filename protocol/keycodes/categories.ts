import { decodeKeycode } from './codec';
import { describeKeycode, type KeycodeContext, type KeycodeInfo } from './describe';
import { isTriLayerKey, TRI_LAYER } from './layer-paths';
import { namesOf } from './names';
import type { Numbering } from './numbering';
import { parseKeycode } from './parse';
import { LAYER_ACTIONS } from './parts';
import { rangesOf, type Range } from './ranges';
import { SHIFTED } from './tables/shifted';

export interface PaletteContext extends KeycodeContext {
  readonly layerCount: number;
  readonly macroCount: number;
  /** The keycode modules of a v3 definition, such as `qmk_lighting`. */
  readonly lightingModules: readonly string[];
  /** How many the firmware counts. Without it, there is one for each name in `tapDance`. */
  readonly tapDanceCount?: number;
  /** Basic MIDI only plays notes. */
  readonly midi?: 'basic' | 'advanced';
  /** Keys that the firmware would say it has, and does not. Only a search finds them. */
  readonly unlistedKeys?: readonly number[];
}

export interface KeycodeGroup {
  /** Titled by the locale key `group.<id>`. */
  readonly id: string;
  readonly keys: KeycodeInfo[];
}

export interface KeycodeCategory {
  /** Titled by the locale key `category.<id>`. */
  readonly id: 'basic' | 'media' | 'macro' | 'layers' | 'special' | 'lighting' | 'custom';
  readonly groups: KeycodeGroup[];
}

type Group = readonly [id: string, values: readonly number[]];

/** False for a key that leads to a layer which the keyboard lacks. */
export function isOnKeyboard(value: number, { numbering, layerCount }: PaletteContext): boolean {
  if (isTriLayerKey(value, numbering)) return TRI_LAYER.layer < layerCount;
  const parts = decodeKeycode(value, numbering);
  return !('layer' in parts) || parts.layer < layerCount;
}

/** The palette for one keyboard, without empty groups or categories. No key is in it twice. */
export function keycodeCategories(context: PaletteContext): KeycodeCategory[] {
  const { numbering, layerCount, unlistedKeys = [] } = context;
  const named = (ids: string): Group[] => ids.split(' ').map((id) => namedGroup(id, numbering));
  const parsed = (id: string, texts: readonly string[]): Group => [
    id,
    texts.map((text) => parseKeycode(text, numbering)),
  ];
  const numbered = (kind: 'macro' | 'custom' | 'tap-dance', count = 0): number[] =>
    firstOf(rangesOf(numbering)[kind], count);

  const palette: [KeycodeCategory['id'], Group[]][] = [
    [
      'basic',
      [
        ...named('letters digits blank punctuation editing modifiers navigation function numpad'),
        parsed(
          'shifted',
          SHIFTED.map(([key]) => `S(${key})`),
        ),
        ['altGr', []],
      ],
    ],
    ['media', named('playback system apps browser')],
    ['macro', [['macros', numbered('macro', context.macroCount)]]],
    [
      'layers',
      [
        ...LAYER_ACTIONS.map((id): Group => [id, firstOf(rangesOf(numbering)[id], layerCount)]),
        parsed('spaceFn', ['SPC_FN1', 'SPC_FN2', 'SPC_FN3']),
        ...named('layerTools'),
      ],
    ],
    [
      'special',
      [
        ...named('mouse moreFunction international dualRole'),
        parsed('modifierKeys', [
          'KC_MEH',
          'KC_HYPR',
          ...['LCTL', 'LSFT', 'LALT', 'LGUI', 'RALT'].map((mod) => `OS_${mod}`),
        ]),
        ...named('firmware typing timing recording magic'),
        // A protocol 12 keyboard does not say which of the two sets of numbers it has.
        [numbering === 12 ? 'outputNew' : 'output', namedGroup('output', numbering)[1]],
        ...named('outputOld bluetooth commands audio haptic unicode swapHands secure'),
        ['midi', midiKeys(context)],
      ],
    ],
    ['lighting', lightingGroups(context).map((id) => namedGroup(id, numbering))],
    [
      'custom',
      [
        ['custom', numbered('custom', context.customKeycodes?.length)],
        ['tapDance', numbered('tap-dance', context.tapDanceCount ?? context.tapDance?.length)],
      ],
    ],
  ];

  // A layout may have a character on a key that another group lists, as German has < on an ISO key.
  const taken = new Set(unlistedKeys);
  const isOffered = (key: number): boolean =>
    !taken.has(key) && taken.add(key) && isOnKeyboard(key, context);
  const hosted = context.host?.groupsOf(numbering);
  return palette
    .map(([id, groups]) => ({
      id,
      groups: groups
        .map(([id, values]): Group => [id, hosted?.[id] ?? values])
        .map(([id, values]): Group => [id, values.filter(isOffered)])
        .filter(([, values]) => values.length > 0)
        .map(([id, values]) => ({ id, keys: values.map((key) => describeKeycode(key, context)) })),
    }))
    .filter(({ groups }) => groups.length > 0);
}

function namedGroup(id: string, numbering: Numbering): Group {
  const keys = [...namesOf(numbering).byValue].filter(([, { group }]) => group === id);
  return [id, keys.map(([value]) => value)];
}

function firstOf([first, size]: Range, count: number): number[] {
  return Array.from({ length: Math.min(count, size) }, (_, index) => first + index);
}

function midiKeys({ midi, numbering }: PaletteContext): number[] {
  const keys = midi ? [...namesOf(numbering).byValue] : [];
  return keys.flatMap(([value, { group, name, description }]) => {
    const isBasic = description.key === 'key.midi.note' || name === 'MI_AOFF';
    return group === 'midi' && (isBasic || midi === 'advanced') ? [value] : [];
  });
}

function lightingGroups({ lightingModules, numbering }: PaletteContext): string[] {
  const has = (module: string): boolean => lightingModules.includes(module);
  const any = has('qmk_lighting');
  const both = any || has('qmk_backlight_rgblight_keycodes');
  const underglow = both || has('qmk_rgblight_keycodes');
  const matrix = any || has('qmk_rgb_matrix_keycodes');
  const offered = {
    // Until RM_* arrived, in the middle of protocol 12, the RGB_* keys drove the matrix too.
    rgb: underglow || (matrix && numbering <= 12),
    rgbMatrix: matrix,
    rgbEffects: underglow,
    backlight: both || has('qmk_backlight_keycodes'),
    ledMatrix: any,
    wilba: has('wt_lighting'),
  };
  return Object.entries(offered).flatMap(([id, isOffered]) => (isOffered ? [id] : []));
}
