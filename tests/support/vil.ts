import { toHex } from '../../protocol/bytes';
import type { VirtualKeyboard } from '../../protocol/virtual/keyboard';
import type { RigOptions } from './hub-rig';

/** It has more than 53 bits, and its lowest one is set. */
export const PAD_UID = 0xf1e2d3c4b5a69789n;

/** The fixture pad with Vial's firmware, and no lock. */
export const VIAL_PAD = {
  layers: 2,
  macroCount: 3,
  macroBufferSize: 200,
  vial: { protocol: 6, uid: PAD_UID, tapDances: 2, combos: 2, keyOverrides: 1, altRepeatKeys: 1 },
} satisfies RigOptions;

/** Something of everything for that pad, as Vial's program saves it, but for the uid. */
export const PAD_VIL = {
  version: 1,
  layout: [
    [
      ['KC_BSPACE', 'LT1(KC_SPACE)', 'TD(0)'],
      ['M1', 'KC_MS_U', '0xc4f'],
    ],
    [
      ['KC_TRNS', 'LCTL_T(KC_A)', 'MO(1)'],
      ['KC_NO', 'OSM(MOD_MEH)', 'RGB_TOG'],
    ],
  ],
  encoder_layout: [[['KC_VOLD', 'KC_VOLU']], [['KC_WH_U', 'KC_WH_D']]],
  layout_options: 6,
  macro: [
    [['text', 'a{']],
    [
      ['down', 'KC_LALT', 'KC_LSHIFT'],
      ['up', 'KC_LALT', 'KC_LSHIFT'],
    ],
    [],
  ],
  vial_protocol: 6,
  via_protocol: 9,
  tap_dance: [
    ['KC_A', 'MO(1)', 'KC_NO', 'KC_NO', 180],
    ['KC_NO', 'KC_NO', 'KC_NO', 'KC_NO', 200],
  ],
  combo: [
    ['KC_NO', 'KC_NO', 'KC_NO', 'KC_NO', 'KC_NO'],
    ['KC_J', 'KC_K', 'KC_NO', 'KC_NO', 'KC_ESCAPE'],
  ],
  key_override: [
    {
      trigger: 'KC_BSPACE',
      replacement: 'KC_DELETE',
      layers: 3,
      trigger_mods: 2,
      negative_mod_mask: 1,
      suppressed_mods: 34,
      options: 135,
    },
  ],
  alt_repeat_key: [{ keycode: 'KC_N', alt_keycode: 'KC_P', allowed_mods: 1, options: 8 }],
  settings: { 7: 170, 22: 1 },
};

/** `members` replace its own. `uid` is put in as it is spelled. */
export const vilFile = (members: object = {}, uid: bigint | string = PAD_UID) => ({
  fileName: 'pad.vil',
  text: JSON.stringify({ ...PAD_VIL, ...members }).replace('{', `{"uid": ${uid}, `),
});

/** The first bytes of each request that changes a keyboard, Vial's own included. */
export function vialWrites({ requests }: VirtualKeyboard) {
  const starts = requests.map((request) => toHex(request.slice(0, 3)));
  return starts.filter((start) => /^(0[35679af]|1[035]|fe 0[4bc]|fe 0d 0[2468])/.test(start));
}
