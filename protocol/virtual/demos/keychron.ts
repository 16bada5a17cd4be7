import { ACCENT, ALPHA, type DemoDesign, knob, MOD, run } from './design';

const MOD_WIDTH = { w: 1.25 };
const EFFECTS = [
  ['None', 0],
  ['Solid Color', 1],
  ['Breathing', 2],
  ['Cycle Left Right', 5],
  ['Per Key RGB', 23],
];

const light = (label: string, type: string, id: number, name: string, fields: object): object => ({
  label,
  type,
  content: [`id_qmk_rgb_matrix_${name}`, 3, id],
  ...fields,
});

const EFFECT = '{id_qmk_rgb_matrix_effect}';
const BACKLIGHT = [
  light('Brightness', 'range', 1, 'brightness', { options: [0, 255] }),
  light('Effect', 'dropdown', 2, 'effect', { options: EFFECTS }),
  light('Effect Speed', 'range', 3, 'effect_speed', { options: [0, 255], showIf: `${EFFECT} > 1` }),
  light('Color', 'color', 4, 'color', { showIf: `${EFFECT} == 1 || ${EFFECT} == 2` }),
];

const BASE_ROWS = `
     GRV  1    2    3    4    5   6   7    8    9    0     MINS EQL  BSPC PGUP
     TAB  Q    W    E    R    T   Y   U    I    O    P     LBRC RBRC BSLS PGDN
     CAPS A    S    D    F    G   H   J    K    L    SCLN  QUOT .    ENT  HOME
     LSFT .    Z    X    C    V   B   N    M    COMM DOT   SLSH RSFT UP   .`;

const FN_ROWS = `
     _       MACRO(0) MACRO(1) MACRO(2) _       _       _ _ _ _ _ _ _ _ _
     RGB_TOG RGB_MOD  RGB_VAI  RGB_HUI  RGB_SAI RGB_SPI _ _ _ _ _ _ _ _ _
     _       RGB_RMOD RGB_VAD  RGB_HUD  RGB_SAD RGB_SPD _ _ _ _ _ _ . _ END
     _       .        _        _        _       _       _ NK_TOGG _ _ _ _ _ _ .
     _       _        _        .        .       .       _ . . _ _ _ _ _ _`;

const MEDIA_ROW = 'BRID BRIU CUSTOM(4) CUSTOM(5) RGB_VAD RGB_VAI MPRV MPLY MNXT MUTE VOLD VOLU';
const F_ROW = 'F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12';

/**
 * A 75% with all that Keychron's firmware can have. Only Keychron's vendor id is asked for those
 * things, so it has that, with a product id that no real keyboard has. Layers 0 and 1 are for
 * macOS, 2 and 3 for Windows.
 */
export const keychron: DemoDesign = {
  source: {
    vendorId: '0x3434',
    productId: '0xFE75',
    matrix: { rows: 6, cols: 15 },
    menus: [{ label: 'Lighting', content: [{ label: 'Backlight', content: BACKLIGHT }] }],
    keycodes: ['qmk_lighting'],
    customKeycodes: [
      { name: 'Left Option', title: 'Left Option', shortName: 'LOpt' },
      { name: 'Right Option', title: 'Right Option', shortName: 'ROpt' },
      { name: 'Left Cmd', title: 'Left Command', shortName: 'LCmd' },
      { name: 'Right Cmd', title: 'Right Command', shortName: 'RCmd' },
      { name: 'Task View', title: 'Show all open windows', shortName: 'Tasks' },
      { name: 'Screenshot', title: 'Capture a part of the screen', shortName: 'Snip' },
    ],
    layouts: {
      // prettier-ignore
      keymap: [
        [ACCENT, '0,0', ALPHA, { x: 0.25 }, ...run(0, 1, 4), MOD, { x: 0.25 }, ...run(0, 5, 8),
          ALPHA, { x: 0.25 }, ...run(0, 9, 12), MOD, { x: 0.25 }, '0,13', ACCENT, { x: 0.25 }, knob(0, '0,14')],
        [{ y: 0.25 }, ALPHA, ...run(1, 0, 12), MOD, { w: 2 }, '1,13', { x: 0.25 }, '1,14'],
        [{ w: 1.5 }, '2,0', ALPHA, ...run(2, 1, 12), { w: 1.5 }, '2,13', MOD, { x: 0.25 }, '2,14'],
        [{ w: 1.75 }, '3,0', ALPHA, ...run(3, 1, 11), ACCENT, { w: 2.25 }, '3,13', MOD, { x: 0.25 }, '3,14'],
        [{ w: 2.25 }, '4,0', ALPHA, ...run(4, 2, 11), MOD, { w: 1.75 }, '4,12'],
        [...run(5, 0, 2).flatMap((key) => [MOD_WIDTH, key]), ALPHA, { w: 6.25 }, '5,6', MOD, ...run(5, 9, 11)],
        [ACCENT, { y: -1.75, x: 14.25 }, '4,13'],
        [{ x: 13.25 }, ...run(5, 12, 14)],
      ],
    },
  },
  firmware: {
    protocol: 12,
    keychron: {
      generation: 'he-2026',
      settings: ['debounce', 'snapClick', 'sleep', 'reportRate'],
      movesKeys: true,
    },
    customValues: { factory: { '3,1': [255], '3,2': [5], '3,3': [127], '3,4': [0, 255] } },
  },
  layers: [
    `ESC ${MEDIA_ROW} DEL MUTE ${BASE_ROWS}
     LCTL CUSTOM(0) CUSTOM(2) . . . SPC . . CUSTOM(3) MO(1) RCTL LEFT DOWN RGHT`,
    `_ ${F_ROW} _ RGB_TOG ${FN_ROWS}`,
    `ESC ${F_ROW} DEL MUTE ${BASE_ROWS}
     LCTL LGUI LALT . . . SPC . . RALT MO(3) RCTL LEFT DOWN RGHT`,
    `_ ${MEDIA_ROW} _ RGB_TOG ${FN_ROWS}`,
  ],
  encoders: [
    `VOLD    VOLU
     RGB_VAD RGB_VAI
     VOLD    VOLU
     RGB_VAD RGB_VAI`,
  ],
};
