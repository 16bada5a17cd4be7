import {
  ACCENT,
  ALPHA,
  type DemoDesign,
  type KleRow,
  knob,
  MOD,
  option,
  run,
  withLights,
} from './design';
import { SEVENTY_FIVE_MENUS, SEVENTY_FIVE_VALUES } from './menus';

const [SPLIT_BACKSPACE, ISO_ENTER, STEPPED_CAPS, BOTTOM_ROW] = [0, 1, 2, 3] as const;

// prettier-ignore
const LEFT_MODS: KleRow = [MOD, { w: 1.25 }, '5,0', { w: 1.25 }, '5,1', { w: 1.25 }, '5,2'];

// prettier-ignore
const KEYS: KleRow[] = [
  [ACCENT, '0,0', ALPHA, { x: 0.25 }, ...run(0, 1, 4), MOD, { x: 0.25 }, ...run(0, 5, 8),
    ALPHA, { x: 0.25 }, ...run(0, 9, 12), MOD, { x: 0.25 }, '0,13', ACCENT, { x: 0.25 }, knob(0, '0,15')],
  [{ y: 0.25 }, ALPHA, ...run(1, 0, 12), MOD, ...option(SPLIT_BACKSPACE, 0, [{ w: 2 }, '1,13']), { x: 0.25 }, '1,15',
    ...option(SPLIT_BACKSPACE, 1, [{ x: 1 }, '1,14', '1,13'])],
  [{ w: 1.5 }, '2,0', ALPHA, ...run(2, 1, 12), ...option(ISO_ENTER, 0, [{ w: 1.5 }, '2,13']), MOD, { x: 0.25 }, '2,15',
    ...option(ISO_ENTER, 1, [ACCENT, { x: 2, w: 1.25, h: 2, x2: -0.25, w2: 1.5, h2: 1 }, '3,13'])],
  [MOD, ...option(STEPPED_CAPS, 0, [{ w: 1.75 }, '3,0']), ALPHA, ...run(3, 1, 11),
    ...option(ISO_ENTER, 0, [ACCENT, { w: 2.25 }, '3,13']), MOD, { x: 0.25 }, '3,15',
    ...option(ISO_ENTER, 1, [ALPHA, { x: 1 }, '3,12'])],
  [MOD, { w: 2.25 }, '4,0', ALPHA, ...run(4, 2, 11), MOD, { w: 1.75 }, '4,13',
    ...option(STEPPED_CAPS, 1, [{ x: 3.25, w: 1.25, w2: 1.75, l: true }, '3,0'])],
  [...option(BOTTOM_ROW, 0, [...LEFT_MODS, ALPHA, { w: 6.25 }, '5,6', MOD, ...run(5, 10, 12)])],
  [ACCENT, { y: -1.75, x: 14.25 }, '4,14'],
  [{ x: 13.25 }, ...run(5, 13, 15)],
  option(BOTTOM_ROW, 1, [MOD, { w: 1.5 }, '5,0', { w: 1.5 }, '5,2', ALPHA, { w: 7 }, '5,6',
    MOD, { w: 1.5 }, '5,11', { w: 1.5 }, '5,12']),
  option(BOTTOM_ROW, 2, [...LEFT_MODS, ALPHA, { w: 2.25 }, '5,4', { w: 1.25 }, '5,6', { w: 2.75 }, '5,8',
    MOD, ...run(5, 10, 12)]),
];

/** Layers 0 and 1 are for Windows and Linux, 2 and 3 for macOS. */
export const seventyFive: DemoDesign = {
  source: {
    productId: '0x0075',
    matrix: { rows: 6, cols: 16 },
    menus: SEVENTY_FIVE_MENUS,
    keycodes: ['qmk_lighting'],
    customKeycodes: [
      { name: 'Task View', title: 'Show all open windows', shortName: 'Tasks' },
      { name: 'Screenshot', title: 'Capture a part of the screen', shortName: 'Snip' },
      { name: 'Lock Screen', title: 'Lock the computer', shortName: 'Lock' },
    ],
    layouts: {
      labels: [
        'Split Backspace',
        'ISO Enter',
        'Stepped Caps Lock',
        ['Bottom Row', 'Standard', '7u Space', 'Split Space'],
      ],
      keymap: withLights(KEYS),
    },
  },
  firmware: { protocol: 12, customValues: SEVENTY_FIVE_VALUES },
  layers: [
    `ESC  F1   F2   F3 F4  F5 F6  F7 F8  F9   F10  F11   F12  DEL  .    MUTE
     GRV  1    2    3  4   5  6   7  8   9    0    MINS  EQL  BSPC DEL  HOME
     TAB  Q    W    E  R   T  Y   U  I   O    P    LBRC  RBRC BSLS .    PGUP
     CAPS A    S    D  F   G  H   J  K   L    SCLN QUOT  NUHS ENT  .    PGDN
     LSFT .    Z    X  C   V  B   N  M   COMM DOT  SLSH  .    RSFT UP   .
     LCTL LGUI LALT .  SPC .  SPC .  SPC .    RALT MO(1) RCTL LEFT DOWN RGHT`,
    `QK_BOOT BRID     BRIU     CUSTOM(0) CUSTOM(1) _       _ MPRV MPLY MNXT MUTE      VOLD VOLU INS  .    RGB_TOG
     _       MACRO(0) MACRO(1) MACRO(2)  _         _       _ _    _    _    _         _    _    _    _    END
     RGB_TOG RGB_MOD  RGB_VAI  RGB_HUI   RGB_SAI   RGB_SPI _ _    _    _    PSCR      SCRL PAUS _    .    _
     _       RGB_RMOD RGB_VAD  RGB_HUD   RGB_SAD   RGB_SPD _ _    _    CUSTOM(2) _    _    _    _    .    _
     _       .        _        _         CALC      _       _ NK_TOGG DF(2) _ _        _    .    _    PGUP .
     _       _        _        .         _         .       _ .    _    .    _         _    APP  HOME PGDN END`,
    `ESC  BRID BRIU CUSTOM(0) CUSTOM(1) F5 F6  MPRV MPLY MNXT MUTE VOLD  VOLU DEL  .    MUTE
     GRV  1    2    3         4         5  6   7    8    9    0    MINS  EQL  BSPC DEL  HOME
     TAB  Q    W    E         R         T  Y   U    I    O    P    LBRC  RBRC BSLS .    PGUP
     CAPS A    S    D         F         G  H   J    K    L    SCLN QUOT  NUHS ENT  .    PGDN
     LSFT .    Z    X         C         V  B   N    M    COMM DOT  SLSH  .    RSFT UP   .
     LCTL LALT LGUI .         SPC       .  SPC .    SPC  .    RGUI MO(3) RCTL LEFT DOWN RGHT`,
    `QK_BOOT F1       F2      F3      F4      F5      F6 F7 F8    F9        F10 F11 F12 _    .    RGB_TOG
     _       _        _       _       _       _       _  _  _     _         _   _   _   _    _    END
     RGB_TOG RGB_MOD  RGB_VAI RGB_HUI RGB_SAI RGB_SPI _  _  _     _         _   _   _   _    .    _
     _       RGB_RMOD RGB_VAD RGB_HUD RGB_SAD RGB_SPD _  _  _     CUSTOM(2) _   _   _   _    .    _
     _       .        _       _       _       _       _  _  DF(0) _         _   _   .   _    PGUP .
     _       _        _       .       _       .       _  .  _     .         _   _   _   HOME PGDN END`,
  ],
  encoders: [
    `VOLD    VOLU
     RGB_VAD RGB_VAI
     VOLD    VOLU
     RGB_VAD RGB_VAI`,
  ],
};
