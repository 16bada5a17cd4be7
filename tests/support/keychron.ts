import { readFileSync } from 'node:fs';
import type { KeychronGeneration } from '../../protocol/virtual/keychron/build';
import type { BoardOptions } from '../../protocol/virtual/board';
import { parseTable } from '../../protocol/virtual/demos';
import { definitionOf } from './hub-rig';
import { makerFile, readMakerFiles } from './maker-files';
import { sharedPath } from './shared-data';

const MACRO_BYTES = { he: 0x0a10, 'he-2026': 0x0874, wireless: 0x06a2 };

/** The keyboard of a transcript, with its real definition: a Q1 HE, or for `wireless` a V3 Max. */
export async function realKeychron(generation: KeychronGeneration): Promise<BoardOptions> {
  const { version, definition } =
    generation === 'wireless'
      ? makerFile(await readMakerFiles(), 'v3_max_ansi_encoder.json')
      : definitionOf(readFileSync(sharedPath('vendors', 'keychron-he-definition.json'), 'utf8'));
  return {
    definition: { version, definition },
    keychron: { generation },
    macroBufferSize: MACRO_BYTES[generation],
    customValues: {
      factory: { '3,1': [0xff], '3,2': [5], '3,3': [0x7f], '3,4': [0, 0xff] },
      brightnessLimit: 254,
      lastEffect: 24,
    },
  };
}

const TYPING_ROWS = `
  GRV  1 2 3 4 5 6 7 8 9    0    MINS EQL  BSPC PGUP
  TAB  Q W E R T Y U I O    P    LBRC RBRC BSLS PGDN
  CAPS A S D F G H J K L    SCLN QUOT ENT  HOME .
  LSFT . Z X C V B N M COMM DOT  .    SLSH RSFT UP`;

const FN_ROWS = `
  _       CUSTOM(11) CUSTOM(12) CUSTOM(13) CUSTOM(14) _       _          _       _ _ _ _ _ _ _
  RGB_TOG RGB_MOD    RGB_VAI    RGB_HUI    RGB_SAI    RGB_SPI _          _       _ _ _ _ _ _ _
  _       RGB_RMOD   RGB_VAD    RGB_HUD    RGB_SAD    RGB_SPD _          _       _ _ _ _ _ END .
  _       .          _          _          _          _       CUSTOM(15) NK_TOGG _ _ _ . _ _ _
  _       _          _          .          .          .       _          .       . _ _ _ _ _ _`;

const F_ROW = 'F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12';
const MEDIA_KEYS = 'RGB_VAD RGB_VAI MPRV MPLY MNXT MUTE VOLD VOLU';

/** A Q1 HE with a keymap like that of a new one: Mac, Mac Fn, Windows and Windows Fn. */
export const newQ1He = async (generation: 'he' | 'he-2026'): Promise<BoardOptions> => ({
  ...(await realKeychron(generation)),
  factoryKeymap: [
    `ESC BRID BRIU CUSTOM(4) CUSTOM(5) ${MEDIA_KEYS} DEL MUTE ${TYPING_ROWS}
     LCTL CUSTOM(0) CUSTOM(2) . . . SPC . . CUSTOM(3) MO(1) RCTL LEFT DOWN RGHT`,
    `_ ${F_ROW} _ RGB_TOG ${FN_ROWS}`,
    `ESC ${F_ROW} DEL MUTE ${TYPING_ROWS}
     LCTL LGUI LALT . . . SPC . . RALT MO(3) RCTL LEFT DOWN RGHT`,
    `_ BRID BRIU CUSTOM(6) CUSTOM(7) ${MEDIA_KEYS} _ RGB_TOG ${FN_ROWS}`,
  ].map((layer) => parseTable(layer, 12).flat()),
  factoryEncoders: [parseTable('VOLD VOLU\nRGB_VAD RGB_VAI\nVOLD VOLU\nRGB_VAD RGB_VAI', 12)],
});
