import type { CustomValueOptions } from '../part-options';

const MAX_LIGHTS = 100;

const menu = (label: string, sections: Readonly<Record<string, readonly object[]>>): object => ({
  label,
  content: Object.entries(sections).map(([name, content]) => ({ label: name, content })),
});

const control = (label: string, type: string, id: number, fields: object = {}): object => ({
  label,
  type,
  content: [`id_${label.toLowerCase().replaceAll(' ', '_')}`, 0, id],
  ...fields,
});

export const SEVENTY_FIVE_MENUS = [
  'qmk_rgb_matrix',
  menu('Per-Key RGB', { Paint: [control('Color Palette', 'color-palette', 2)] }),
  menu('Date Time', { 'Date Time': [control('24-Hour Clock', 'toggle', 3)] }),
];

/** A limit on brightness, as on most boards with this many lights, and a gradient over the keys. */
export const SEVENTY_FIVE_VALUES: CustomValueOptions = {
  brightnessLimit: 200,
  factory: {
    '3,4': [140, 220],
    ...Object.fromEntries(
      Array.from({ length: MAX_LIGHTS }, (_, light) => [`0,1,${light},1`, [125 + light, 150]]),
    ),
  },
};

const apart = (operator: string, reference: string, offset: number): object => ({
  options: [50, 1000],
  unit: 'ms',
  constraints: [{ operator, reference, offset, onViolation: 'push' }],
});

/** Every other type of control. */
export const MACROPAD_MENUS = [
  'qmk_rgblight',
  menu('Display', {
    General: [
      control('Screen', 'dropdown', 10, { options: ['Layer', 'Logo', ['Off', 255]] }),
      {
        showIf: '{id_screen} != 255',
        content: [
          control('Contrast', 'range', 11, { options: [0, 8] }),
          control('Flip Screen', 'toggle', 12),
        ],
      },
    ],
  }),
  menu('System', {
    Timing: [
      control('Tap Time', 'range', 20, apart('<=', 'id_hold_time', -50)),
      control('Hold Time', 'range', 21, apart('>=', 'id_tap_time', 50)),
      control('Double Tap', 'keycode', 22),
    ],
    About: [control('Build', 'label', 30), control('Blink', 'button', 31)],
  }),
];

export const MACROPAD_VALUES: CustomValueOptions = {
  factory: { '2,4': [20, 230], '0,11': [6], '0,20': [0, 200], '0,21': [1, 144], '0,30': 'demo' },
};

/** All that v2 lighting has, apart from underglow. */
export const CLASSIC_LIGHTING = {
  extends: 'wt_rgb_backlight',
  effects: [
    ['All Off', 0],
    ['Solid Color', 1],
    ['Gradient', 2],
    ['Rainbow', 0],
    ['Rows', 5],
  ],
  supportedLightingValues: [...Array.from({ length: 21 }, (_, at) => at + 1), 23],
};
