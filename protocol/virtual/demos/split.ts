import { ACCENT, ALPHA, type DemoDesign, type KleRow, MOD } from './design';

const WIDTH = 15.5;
const FINGER_ROWS = 4;
/** How far each column sits below the middle finger's, from the outer edge inwards. */
const STAGGER = [0.45, 0.45, 0.15, 0, 0.15, 0.3];
/** The left thumb's keys, each by its top left corner, which it is turned about. */
const THUMB = [
  { x: 2.5, y: 4.25, r: 0, h: 1 },
  { x: 3.6, y: 4.25, r: 5, h: 1 },
  { x: 4.76, y: 4.38, r: 14, h: 1 },
  { x: 6.13, y: 4.2, r: 25, h: 1.5 },
];

/** The right half mirrors the left, and its columns follow the left's in the matrix. */
function half(side: 'left' | 'right'): KleRow[] {
  const mirrored = side === 'right';
  const position = (row: number, col: number): string => `${row},${mirrored ? 11 - col : col}`;
  const at = (x: number, y: number, r = 0): KleRow[number] =>
    mirrored ? { r: -r, rx: WIDTH - x, ry: y, x: -1 } : { r, rx: x, ry: y };
  const fingers = STAGGER.flatMap((drop, col) =>
    Array.from({ length: FINGER_ROWS }, (_, row) => [
      at(col, drop + row),
      col === 0 ? MOD : ALPHA,
      position(row, col),
    ]),
  );
  const thumb = THUMB.map(({ x, y, r, h }, index) => [
    at(x, y, r),
    { h },
    h > 1 ? ACCENT : MOD,
    position(FINGER_ROWS, index + 2),
  ]);
  return [...fingers, ...thumb];
}

/** Modifiers are held on the home row, and layers by the thumbs: symbols, navigation, system. */
export const split: DemoDesign = {
  source: {
    productId: '0x0056',
    matrix: { rows: 5, cols: 12 },
    menus: ['qmk_backlight_rgblight', 'qmk_audio'],
    keycodes: ['qmk_backlight_rgblight_keycodes'],
    layouts: { keymap: [...half('left'), ...half('right')] },
  },
  firmware: { protocol: 13, hidesMatrix: false },
  layers: [
    `GRV  1            2            3            4            5            6            7             8            9            0               MINS
     TAB  Q            W            E            R            T            Y            U             I            O            P               BSLS
     ESC  LGUI_T(KC_A) LALT_T(KC_S) LCTL_T(KC_D) LSFT_T(KC_F) G            H            RSFT_T(KC_J)  RCTL_T(KC_K) LALT_T(KC_L) RGUI_T(KC_SCLN) QUOT
     LSFT Z            X            C            V            B            N            M             COMM         DOT          SLSH            RSFT
     .    .            LCTL         LGUI         LT(2,KC_TAB) LT(1,KC_SPC) LT(2,KC_ENT) LT(1,KC_BSPC) RALT         MO(3)        .               .`,
    `F12 F1   F2   F3   F4   F5   F6   F7 F8 F9 F10  F11
     _   EXLM AT   LCBR RCBR PIPE PLUS 7  8  9  ASTR _
     _   HASH DLR  LPRN RPRN GRV  MINS 4  5  6  EQL  _
     _   PERC CIRC LBRC RBRC TILD AMPR 1  2  3  SLSH _
     .   .    _    _    _    _    _    _  0  _  .    .`,
    `_       _          _          _          _          _          _    _    _    _    _    _
     _       _          MPRV       MPLY       MNXT       VOLU       HOME PGDN PGUP END  INS  PSCR
     CW_TOGG LGUI       LALT       LCTL       LSFT       VOLD       LEFT DOWN UP   RGHT DEL  _
     _       LCTL(KC_Z) LCTL(KC_X) LCTL(KC_C) LCTL(KC_V) MUTE       _    _    _    _    _    _
     .       .          _          _          _          _          _    _    _    _    .    .`,
    `QK_BOOT _        _        _        _        _ _       _       _       _       _ EE_CLR
     _       MACRO(0) MACRO(1) MACRO(2) MACRO(3) _ _       MS_WHLD MS_WHLU _       _ BRIU
     CAPS    _        MS_BTN3  MS_BTN2  MS_BTN1  _ MS_LEFT MS_DOWN MS_UP   MS_RGHT _ BRID
     _       _        _        _        _        _ NK_TOGG _       _       _       _ _
     .       .        _        _        _        _ _       _       _       _       . .`,
  ],
};
