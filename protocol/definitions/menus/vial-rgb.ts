import { RGB_MATRIX_EFFECTS } from './effects';
import { parseShowIf } from './show-if';
import type { Choice, Control, ControlKind, Menu, Slot } from './types';

/** What one build of VialRGB can show. The definition does not say it; the keyboard does. */
export interface LightingLimits {
  /** The ids of its effects, without "off". */
  readonly effects: readonly number[];
  readonly highestBrightness: number;
}

/** Under `direct`, a program on the computer colours each light. The keyboard stores none of that. */
export const VialEffect = { off: 0, direct: 1, solid: 2 } as const;

/** Where each value starts in the record. As in all menu values, the effect's high byte is first. */
export const VialField = { effect: 0, speed: 2, color: 3, brightness: 5 } as const;

const ADDRESS = '0841';
const EFFECT = 'id_vialrgb_effect';
const LAST_EFFECTS = ['Pixel Rain', 'Pixel Fractal'];

/** By id. Vial has QMK's order, but for the direct effect and the pixel effects. */
const EFFECT_LABELS = [
  'All Off',
  'Controlled by a Program',
  ...RGB_MATRIX_EFFECTS.slice(1).filter((label) => !label.startsWith('Pixel')),
  ...LAST_EFFECTS,
];

const COLORLESS_EFFECTS = ['Jellybean Raindrops', 'Digital Rain', 'Pixel Rain'].map((label) =>
  EFFECT_LABELS.indexOf(label),
);

/** For a keyboard that has not been asked, and for a file. */
const NO_LIMITS: LightingLimits = { effects: [...EFFECT_LABELS.keys()], highestBrightness: 255 };

const choiceOf = (value: number): Choice => ({
  label: EFFECT_LABELS[value] ?? `Effect ${value}`,
  value,
});

function control(
  label: string,
  name: string,
  field: keyof typeof VialField,
  kind: ControlKind,
  hiddenUnder: readonly number[],
): Control {
  const offset = VialField[field];
  const sizeBytes = field === 'effect' || field === 'color' ? 2 : 1;
  const slot: Slot = {
    address: ADDRESS,
    space: 'vialrgb',
    path: [],
    item: offset,
    offset,
    sizeBytes,
  };
  const conditions = hiddenUnder
    .map((effect) => parseShowIf(`{${EFFECT}} != 0 || {${EFFECT}.1} != ${effect}`))
    .flatMap((parsed) => ('expression' in parsed ? [parsed.expression] : []));
  return { ...kind, id: name, name, label, conditions, slot };
}

/**
 * The Lighting menu of `"lighting": "vialrgb"`. All but the effect, whose numbers are Vial's own,
 * have the names of VIA's RGB matrix menu, so that a layout file carries them between the two.
 */
export function vialRgbMenu({ effects, highestBrightness } = NO_LIMITS): Menu {
  const { off, direct } = VialEffect;
  const offered = [off, ...effects.filter((id) => id > direct)];
  const dropdown: ControlKind = {
    type: 'dropdown',
    choices: offered.map(choiceOf),
    unoffered: NO_LIMITS.effects.filter((id) => !offered.includes(id)).map(choiceOf),
  };
  const range = (max: number): ControlKind => ({ type: 'range', min: 0, max, constraints: [] });
  const idle = [off, direct];
  const colorless = [...idle, ...COLORLESS_EFFECTS];
  const controls = [
    control('Effect', EFFECT, 'effect', dropdown, []),
    control(
      'Brightness',
      'id_qmk_rgb_matrix_brightness',
      'brightness',
      range(highestBrightness),
      idle,
    ),
    control('Effect Speed', 'id_qmk_rgb_matrix_effect_speed', 'speed', range(255), idle),
    control('Color', 'id_qmk_rgb_matrix_color', 'color', { type: 'color' }, colorless),
  ];
  const sections = [{ label: 'Backlight', conditions: [], controls, hasClock: false }];
  return { id: 'menu-0', label: 'Lighting', kind: 'menu', conditions: [], sections, faults: [] };
}
