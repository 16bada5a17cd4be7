import { RGB_MATRIX_EFFECTS, TWINKLE_EFFECTS, UNDERGLOW_EFFECTS } from './effects';

export const Channel = {
  backlight: 1,
  underglow: 2,
  rgbMatrix: 3,
  audio: 4,
  ledMatrix: 5,
} as const;
export const StockValue = { brightness: 1, effect: 2, speed: 3, color: 4 } as const;

const FULL_RANGE = { type: 'range', options: [0, 255] };

function rgb(
  label: string,
  prefix: string,
  channel: number,
  effects: readonly string[],
  colorless: readonly string[],
): object {
  const content = (name: string, id: number): unknown[] => [`${prefix}_${name}`, channel, id];
  const unless = (...labels: string[]): string =>
    labels.map((effect) => `{${prefix}_effect} != ${effects.indexOf(effect)}`).join(' && ');
  const { brightness, effect, speed, color } = StockValue;
  return {
    label,
    content: [
      { label: 'Brightness', ...FULL_RANGE, content: content('brightness', brightness) },
      { label: 'Effect', type: 'dropdown', options: effects, content: content('effect', effect) },
      {
        label: 'Effect Speed',
        ...FULL_RANGE,
        showIf: unless('All Off'),
        content: content('effect_speed', speed),
      },
      {
        label: 'Color',
        type: 'color',
        showIf: unless('All Off', ...colorless),
        content: content('color', color),
      },
    ],
  };
}

const backlight = {
  label: 'Backlight',
  content: [
    {
      label: 'Backlight Brightness',
      ...FULL_RANGE,
      content: ['id_qmk_backlight_brightness', Channel.backlight, StockValue.brightness],
    },
    {
      label: 'Backlight Effect',
      type: 'dropdown',
      options: ['Off', 'Breathing'],
      content: ['id_qmk_backlight_effect', Channel.backlight, StockValue.effect],
    },
  ],
};

const underglow = rgb(
  'Underglow',
  'id_qmk_rgblight',
  Channel.underglow,
  [...UNDERGLOW_EFFECTS, ...TWINKLE_EFFECTS].map(([label]) => label),
  ['RGB Test'],
);

const rgbMatrix = rgb('Backlight', 'id_qmk_rgb_matrix', Channel.rgbMatrix, RGB_MATRIX_EFFECTS, [
  'Jellybean Raindrops',
  'Pixel Rain',
  'Pixel Flow',
  'Digital Rain',
]);

const audio = {
  label: 'General',
  content: [
    { label: 'Audio Enable', type: 'toggle', content: ['id_qmk_audio_enable', Channel.audio, 1] },
    {
      label: 'Audio Clicky Enable',
      type: 'toggle',
      content: ['id_qmk_audio_clicky_enable', Channel.audio, 2],
    },
  ],
};

/** The menus that a v3 definition may name instead of spelling them out. */
export const BUILT_IN_MENUS: ReadonlyMap<string, object> = new Map([
  ['qmk_audio', { label: 'Audio', content: [audio] }],
  ['qmk_backlight', { label: 'Lighting', content: [backlight] }],
  ['qmk_backlight_rgblight', { label: 'Lighting', content: [backlight, underglow] }],
  ['qmk_rgb_matrix', { label: 'Lighting', content: [rgbMatrix] }],
  ['qmk_rgblight', { label: 'Lighting', content: [underglow] }],
]);
