import { parseKeycode } from '../../keycodes';
import { ACCENT, ALPHA, type DemoDesign, type KleRow, MOD, option, turn } from './design';

const WIDTH = 17;
const FINGER_ROWS = 3;
/** How far each column sits below the middle finger's, from the outer edge inwards. */
const STAGGER = [0.5, 0.5, 0.2, 0, 0.2, 0.35];
/** The left thumb's keys, each by its top left corner, which it is turned about. */
const THUMB = [
  { x: 3.5, y: 3.35, r: 0, h: 1 },
  { x: 4.66, y: 3.42, r: 12, h: 1 },
  { x: 6.05, y: 3.25, r: 24, h: 1.5 },
];
const KNOB = { x: 6.15, y: 0.75 };

/** The right half mirrors the left. The outer columns snap off, and a knob's press is in row 3. */
function half(side: 'left' | 'right'): KleRow[] {
  const mirrored = side === 'right';
  const position = (row: number, col: number): string => `${row},${mirrored ? 11 - col : col}`;
  const at = (x: number, y: number, r = 0): KleRow[number] =>
    mirrored ? { r: -r, rx: WIDTH - x, ry: y, x: -1 } : { r, rx: x, ry: y };
  const fingers = STAGGER.flatMap((drop, col) =>
    Array.from({ length: FINGER_ROWS }, (_, row) => {
      const key = [at(col, drop + row), col === 0 ? MOD : ALPHA, position(row, col)];
      return col === 0 ? option(0, 0, key) : key;
    }),
  );
  const thumb = THUMB.map(({ x, y, r, h }, index) => [
    at(x, y, r),
    { h },
    h > 1 ? ACCENT : MOD,
    position(FINGER_ROWS, index + 3),
  ]);
  const knob = [
    [at(KNOB.x, KNOB.y), MOD, turn(Number(mirrored), mirrored ? 'right' : 'left')],
    [at(KNOB.x + 1, KNOB.y), turn(Number(mirrored), mirrored ? 'left' : 'right')],
    [at(KNOB.x + 0.5, KNOB.y + 1), position(FINGER_ROWS, 2)],
  ];
  return [...fingers, ...thumb, ...knob];
}

const word = (value: number): number[] => [value & 0xff, value >> 8];
const keys = (names: string): number[] =>
  names.split(' ').flatMap((name) => word(parseKeycode(name, 12)));

const EITHER_SHIFT = 0x22;
const ON_EVERY_LAYER = word(0xffff);
/** Enabled, and started by any of the three events. */
const OVERRIDE_OPTIONS = 0x87;
/** Enabled, both ways. */
const REPEAT_OPTIONS = 0x0a;

/** A small split with Vial firmware, which shows each of Vial's features in use. */
export const vial: DemoDesign = {
  source: {
    productId: '0x0044',
    matrix: { rows: 4, cols: 12 },
    lighting: 'vialrgb',
    layouts: { labels: ['No outer columns'], keymap: [...half('left'), ...half('right')] },
  },
  firmware: {
    protocol: 9,
    vial: {
      protocol: 6,
      uid: 0x6b77_0000_5649_414cn,
      unlockKeys: [
        [0, 1],
        [0, 10],
      ],
      tapDances: 8,
      combos: 8,
      keyOverrides: 4,
      altRepeatKeys: 4,
      factoryEntries: {
        tapDances: [
          [...keys('KC_ESC KC_LCTL KC_CAPS KC_NO'), ...word(200)],
          [...keys('KC_QUOT KC_NO KC_GRV KC_NO'), ...word(180)],
        ],
        combos: [keys('KC_W KC_E KC_NO KC_NO KC_TAB'), keys('KC_J KC_K KC_NO KC_NO KC_ESC')],
        keyOverrides: [
          [
            ...keys('KC_BSPC KC_DEL'),
            ...ON_EVERY_LAYER,
            EITHER_SHIFT,
            0,
            EITHER_SHIFT,
            OVERRIDE_OPTIONS,
          ],
        ],
        altRepeatKeys: [[...keys('LCTL(KC_Z) LCTL(KC_Y)'), 0, REPEAT_OPTIONS]],
      },
    },
  },
  layers: [
    `TAB   Q W    E    R     T   Y   U     I    O    P    BSPC
     TD(0) A S    D    F     G   H   J     K    L    SCLN TD(1)
     LSFT  Z X    C    V     B   N   M     COMM DOT  SLSH RSFT
     .     . MUTE LGUI MO(1) SPC ENT MO(2) RALT MPLY .    .`,
    `GRV EXLM AT   HASH DLR  PERC CIRC AMPR  ASTR LPRN RPRN _
     _   1    2    3    4    5    6    7     8    9    0    BSLS
     _   TILD PIPE LBRC RBRC PLUS MINS EQL   LCBR RCBR UNDS _
     .   .    _    _    _    _    _    MO(3) _    _    .    .`,
    `_ F1   F2   F3   F4    F5  HOME   PGDN    PGUP END  INS  _
     _ LGUI LALT LCTL LSFT  F6  LEFT   DOWN    UP   RGHT DEL  _
     _ F7   F8   F9   F10   F11 QK_REP QK_AREP F12  _    PSCR _
     . .    _    _    MO(3) _   _      _       _    _    .    .`,
    `_       MACRO(0) MACRO(1) MACRO(2) MACRO(3) _ _       _       _       _       _ _
     CW_TOGG RM_TOGG  RM_NEXT  RM_HUEU  RM_VALU  _ MS_LEFT MS_DOWN MS_UP   MS_RGHT _ _
     _       _        RM_PREV  RM_HUED  RM_VALD  _ _       MS_BTN1 MS_BTN2 _       _ _
     .       .        _        _        _        _ _       _       _       _       . .`,
  ],
  encoders: [
    `VOLD    VOLU
     BRID    BRIU
     _       _
     RM_VALD RM_VALU`,
    `PGUP    PGDN
     MPRV    MNXT
     LEFT    RGHT
     RM_PREV RM_NEXT`,
  ],
};
