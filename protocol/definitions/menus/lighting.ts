import * as z from 'zod/mini';
import { parseToFirstFault } from '../../formats/first-fault';
import { byte } from '../../formats/numbers';
import type { Definition } from '../types';
import { type Effect, UNDERGLOW_EFFECTS, WT_RGB_EFFECTS } from './effects';

export const LightingValue = {
  sleepWithUsb: 7,
  sleepTimeout: 8,
  brightness: 9,
  effect: 10,
  speed: 11,
  color1: 12,
  color2: 13,
  firstIndicator: 14,
  customColor: 23,
  underglowBrightness: 128,
  underglowEffect: 129,
  underglowSpeed: 130,
  underglowColor: 131,
} as const;

interface Lighting {
  readonly effects: readonly Effect[];
  readonly underglowEffects: readonly Effect[];
  readonly supportedLightingValues: readonly number[];
}

const effectList = z.array(z.tuple([z.string(), byte])).check(z.maxLength(256));

/** What a definition may put in place of its preset's own. */
export const LIGHTING_OVERRIDES = {
  effects: { schema: effectList, example: '[["All Off", 0], ["Solid Color", 1]]' },
  underglowEffects: { schema: effectList, example: '[["All Off", 0], ["Solid Color", 1]]' },
  supportedLightingValues: { schema: z.array(byte), example: '[128, 129, 130, 131]' },
};

const ids = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);
const plain = (...labels: string[]): Effect[] => labels.map((label) => [label, 0]);
const preset = (
  supportedLightingValues: readonly number[],
  effects: readonly Effect[],
  underglowEffects: readonly Effect[] = [],
): Lighting => ({ supportedLightingValues, effects, underglowEffects });

const PRESETS = new Map<unknown, Lighting>([
  ['qmk_backlight', preset([9, 10], plain('Off', 'On'))],
  ['qmk_rgblight', preset(ids(128, 131), [], UNDERGLOW_EFFECTS)],
  [
    'qmk_backlight_rgblight',
    preset([9, 10, ...ids(128, 131)], plain('Off', 'On'), UNDERGLOW_EFFECTS),
  ],
  ['wt_rgb_backlight', preset(ids(7, 21), WT_RGB_EFFECTS)],
  ['wt_mono_backlight', preset(ids(7, 11), plain('All Off', 'All On', 'Raindrops'))],
]);

/** These have the value ids 1 to 6, in this order. */
const LAYOUT_SWITCHES = [
  ['use_split_backspace', 'Use Split Backspace'],
  ['use_split_left_shift', 'Use Split Left Shift'],
  ['use_split_right_shift', 'Use Split Right Shift'],
  ['use_7u_spacebar', 'Use 7U Spacebar'],
  ['use_iso_enter', 'Use ISO Enter'],
  ['disable_hhkb_blocker_leds', 'Disable HHKB Blocker LEDs'],
] as const;

/** Each has two value ids: its colour, then the key that it lights. */
const INDICATORS = [
  ['caps_lock', 'Caps Lock'],
  ['layer_1', 'Layer 1'],
  ['layer_2', 'Layer 2'],
  ['layer_3', 'Layer 3'],
] as const;
const NO_KEY = 255;
const ALL_KEYS = 254;

const BRIGHTNESS = { type: 'range', options: [0, 255] };
const SPEED = { type: 'range', options: [0, 3] };
const TOGGLE = { type: 'toggle' };

interface Item {
  readonly content: readonly [name: string, id: number, ...extra: number[]];
}

const item = (label: string, content: Item['content'], fields: object): Item => ({
  ...{ label, ...fields },
  content,
});

/**
 * v2 lighting, written as a v3 definition would have it. The values get their v3 names too, so a
 * backup still fits after a firmware update.
 */
export function lightingMenu(source: Definition['lighting']): object | undefined {
  const fields = typeof source === 'object' ? source : { extends: source };
  const base = PRESETS.get(fields.extends) ?? preset([], []);
  const { effects, underglowEffects, supportedLightingValues: values } = LIGHTING_OVERRIDES;
  const lighting: Lighting = {
    effects: parseToFirstFault(effects.schema, fields.effects).data ?? base.effects,
    underglowEffects:
      parseToFirstFault(underglowEffects.schema, fields.underglowEffects).data ??
      base.underglowEffects,
    supportedLightingValues:
      parseToFirstFault(values.schema, fields.supportedLightingValues).data ??
      base.supportedLightingValues,
  };
  const isQmk = typeof fields.extends === 'string' && fields.extends.startsWith('qmk');
  const prefix = isQmk ? 'id_qmk_backlight' : 'id';
  const content = Object.entries({
    General: [...backlightItems(lighting, prefix), ...underglowItems(lighting)],
    Layout: LAYOUT_SWITCHES.map(([name, label], at) => item(label, [`id_${name}`, at + 1], TOGGLE)),
    Advanced: advancedItems(lighting),
  })
    .map(([label, items]) => ({
      label,
      content: items.filter(({ content: [, id] }) => lighting.supportedLightingValues.includes(id)),
    }))
    .filter((section) => section.content.length > 0);
  return content.length > 0 ? { label: 'Lighting', content } : undefined;
}

function effectItems(label: string, content: Item['content'], effects: readonly Effect[]): Item[] {
  const options = effects.map(([name]) => name);
  return options.length > 0 ? [item(label, content, { type: 'dropdown', options })] : [];
}

/** A colour that shows under the effects that use it, or always where none can be chosen. */
function colorFor(
  name: string,
  effects: readonly Effect[],
  uses: (colors: number) => boolean,
): object {
  if (effects.length === 0) return { type: 'color' };
  const tests = effects.flatMap(([, colors], at) => (uses(colors) ? [`{${name}} == ${at}`] : []));
  return { type: 'color', showIf: tests.join(' || ') || '0' };
}

function backlightItems(lighting: Lighting, prefix: string): Item[] {
  const { brightness, effect, speed, color1, color2, customColor } = LightingValue;
  const has = (id: number): boolean => lighting.supportedLightingValues.includes(id);
  const effects = has(effect) ? lighting.effects : [];
  const name = `${prefix}_effect`;
  const isCustom = (colors: number): boolean => colors > 2 && has(customColor);
  const color = (number: number, custom: boolean): object =>
    colorFor(name, effects, (colors) => colors >= number && isCustom(colors) === custom);
  const customCount = Math.max(0, ...effects.map(([, colors]) => colors).filter(isCustom));
  return [
    item('Brightness', [`${prefix}_brightness`, brightness], BRIGHTNESS),
    ...effectItems('Effect', [name, effect], effects),
    item('Effect Speed', [`${prefix}_effect_speed`, speed], SPEED),
    item('Color 1', ['id_color_1', color1], color(1, false)),
    item('Color 2', ['id_color_2', color2], color(2, false)),
    ...ids(1, customCount).map((number) =>
      item(
        `Custom Color ${number}`,
        [`id_custom_color[${number - 1}]`, customColor, number - 1],
        color(number, true),
      ),
    ),
  ];
}

function underglowItems({ underglowEffects, supportedLightingValues }: Lighting): Item[] {
  const { underglowBrightness, underglowEffect, underglowSpeed, underglowColor } = LightingValue;
  const effects = supportedLightingValues.includes(underglowEffect) ? underglowEffects : [];
  const name = 'id_qmk_rgblight_effect';
  const color = colorFor(name, effects, (colors) => colors > 0);
  return [
    item('Underglow Brightness', ['id_qmk_rgblight_brightness', underglowBrightness], BRIGHTNESS),
    ...effectItems('Underglow Effect', [name, underglowEffect], effects),
    item('Underglow Effect Speed', [`${name}_speed`, underglowSpeed], SPEED),
    item('Underglow Color', ['id_qmk_rgblight_color', underglowColor], color),
  ];
}

function advancedItems({ supportedLightingValues }: Lighting): Item[] {
  const { sleepWithUsb, sleepTimeout, firstIndicator } = LightingValue;
  const options = [NO_KEY, ALL_KEYS].map((key) => [key, key]);
  const indicators = INDICATORS.flatMap(([name, label], index) => {
    const [colorId, keyId] = [firstIndicator + 2 * index, firstIndicator + 2 * index + 1];
    const key = `id_${name}_indicator_row_col`;
    const showIf = supportedLightingValues.includes(keyId) ? `{${key}} != ${NO_KEY}` : undefined;
    return [
      item(`${label} Indicator`, [key, keyId], { ...TOGGLE, options }),
      item(`${label} Indicator Color`, [`id_${name}_indicator_color`, colorId], {
        type: 'color',
        showIf,
      }),
    ];
  });
  return [
    item(
      'Disable LEDs when USB is suspended',
      ['id_disable_when_usb_suspended', sleepWithUsb],
      TOGGLE,
    ),
    item('LED Sleep Timeout', ['id_disable_after_timeout', sleepTimeout], {
      type: 'range',
      options: [0, 255],
      unit: 'mins',
    }),
    ...indicators,
  ];
}
