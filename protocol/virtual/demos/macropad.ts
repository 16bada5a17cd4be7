import { ACCENT, ALPHA, type DemoDesign, knob, MOD, run } from './design';
import { MACROPAD_MENUS, MACROPAD_VALUES } from './menus';

/** A number pad, an editing pad and a media pad. The decal keeps room for a badge. */
export const macropad: DemoDesign = {
  source: {
    productId: '0x0016',
    matrix: { rows: 5, cols: 4 },
    menus: MACROPAD_MENUS,
    layouts: {
      // prettier-ignore
      keymap: [
        [ACCENT, knob(0, '0,0'), knob(1, '0,1'), ALPHA, { d: true }, '', MOD, knob(2)],
        [{ y: 0.25 }, ALPHA, ...run(1, 0, 2), MOD, '1,3'],
        [ALPHA, ...run(2, 0, 2), MOD, '2,3'],
        [ALPHA, ...run(3, 0, 2), ACCENT, { h: 2 }, '3,3'],
        [MOD, { w: 2 }, '4,0', '4,2'],
      ],
    },
  },
  firmware: { protocol: 12, customValues: MACROPAD_VALUES },
  layers: [
    `MUTE TO(1) .    .
     P7   P8    P9   PMNS
     P4   P5    P6   PPLS
     P1   P2    P3   LT(3,KC_PENT)
     P0   .     PDOT .`,
    `_          TO(2)      .          .
     LCTL(KC_X) LCTL(KC_C) LCTL(KC_V) BSPC
     HOME       UP         END        DEL
     LEFT       DOWN       RGHT       _
     LCTL(KC_Z) .          LCTL(KC_Y) .`,
    `_        TO(0)    .        .
     MACRO(0) MACRO(1) MACRO(2) BRIU
     F13      F14      F15      BRID
     MPRV     MSTP     MNXT     _
     MPLY     .        CALC     .`,
    `QK_BOOT _    .    .
     NUM     PSLS PAST _
     _       _    _    PEQL
     _       _    _    _
     _       .    _    .`,
  ],
  encoders: [
    `VOLD VOLU
     _    _
     _    _
     BRID BRIU`,
    `PGUP       PGDN
     LCTL(KC_Z) LCTL(KC_Y)
     MPRV       MNXT
     _          _`,
    `MS_WHLU       MS_WHLD
     LCTL(KC_MINS) LCTL(KC_EQL)
     LEFT          RGHT
     _             _`,
  ],
};
