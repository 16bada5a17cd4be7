import { ACCENT, ALPHA, type DemoDesign, MOD, run } from './design';
import { CLASSIC_LIGHTING } from './menus';

const MOD_WIDTH = { w: 1.25 };

/** A 60% with a v2 definition and the old keycode numbers. */
export const classic: DemoDesign = {
  source: {
    productId: '0x0060',
    lighting: CLASSIC_LIGHTING,
    customFeatures: ['rotary-encoder'],
    matrix: { rows: 5, cols: 14 },
    layouts: {
      // prettier-ignore
      keymap: [
        [ACCENT, '0,0', ALPHA, ...run(0, 1, 12), MOD, { w: 2 }, '0,13'],
        [{ w: 1.5 }, '1,0', ALPHA, ...run(1, 1, 12), { w: 1.5 }, '1,13'],
        [MOD, { w: 1.75 }, '2,0', ALPHA, ...run(2, 1, 11), ACCENT, { w: 2.25 }, '2,13'],
        [MOD, { w: 2.25 }, '3,0', ALPHA, ...run(3, 2, 11), MOD, { w: 2.75 }, '3,13'],
        [...run(4, 0, 2).flatMap((key) => [MOD_WIDTH, key]), ALPHA, { w: 6.25 }, '4,6',
          MOD, ...run(4, 10, 13).flatMap((key) => [MOD_WIDTH, key])],
      ],
    },
  },
  firmware: { protocol: 9 },
  layers: [
    `ESC  1    2    3 4 5 6   7 8 9    0    MINS  EQL  BSPC
     TAB  Q    W    E R T Y   U I O    P    LBRC  RBRC BSLS
     CAPS A    S    D F G H   J K L    SCLN QUOT  .    ENT
     LSFT .    Z    X C V B   N M COMM DOT  SLSH  .    RSFT
     LCTL LGUI LALT . . . SPC . . .    RALT MO(1) APP  RCTL`,
    `GRV F1   F2   F3   F4 F5 F6   F7   F8   F9   F10  F11  F12   DEL
     _   _    UP   _    _  _  _    _    INS  _    PSCR SCRL PAUS  _
     _   LEFT DOWN RGHT _  _  _    _    HOME PGUP _    _    .     _
     _   .    _    _    _  _  _    _    _    END  PGDN _    .     _
     _   _    _    .    .  .  _    .    .    .    _    _    MO(2) _`,
    `QK_BOOT MACRO(0) MACRO(1) MACRO(2) _ _ _    _ _    _    _    _    _    _
     _       MPRV     MPLY     MNXT     _ _ _    _ _    _    _    BRID BRIU _
     _       VOLD     MUTE     VOLU     _ _ _    _ _    _    _    _    .    _
     _       .        _        _        _ _ _    _ _    _    _    _    .    _
     _       _        _        .        . . _    . .    .    _    _    _    _`,
  ],
};
