import { lines } from './table';

const MIDI_NOTES = 'C Cs D Ds E F Fs G Gs A As B'.split(' ');

/** Each word with something before it. */
const each = (prefix: string, words: string): string => words.replace(/\S+/g, `${prefix}$&`);
const signed = (n: number): string => (n < 0 ? `N${-n}` : `${n}`);
const octave = (n: number): string =>
  MIDI_NOTES.map((note) => (n === 0 ? note : `${note}_${n}`)).join(' ');

// Which of QMK's spellings Vial's files use is a fact of Vial (https://get.vial.today), with thanks to
// its contributors. The numbers come from the other tables. Names that only some releases of Vial's
// program know, such as the bootloader key's, are not here: it would load them as no key.

/** Keys of one byte, which also go inside `VIAL_WRAPPERS`. */
export const VIAL_BASIC_KEYS = each(
  'KC_',
  `NO TRNS ${[...'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789'].join(' ')} ${lines(1, 24, (n) => `F${n}`)}
  ENTER ESCAPE BSPACE TAB SPACE MINUS EQUAL LBRACKET RBRACKET BSLASH SCOLON QUOTE GRAVE COMMA DOT SLASH
  CAPSLOCK NUMLOCK SCROLLLOCK LCAP LNUM LSCR PSCREEN PAUSE APPLICATION
  INSERT DELETE HOME END PGUP PGDOWN LEFT RIGHT UP DOWN
  LCTRL LSHIFT LALT LGUI RCTRL RSHIFT RALT RGUI
  ${each('KP_', '0 1 2 3 4 5 6 7 8 9 SLASH ASTERISK MINUS PLUS ENTER DOT EQUAL COMMA')}
  NONUS_HASH NONUS_BSLASH RO KANA JYEN HENK MHEN LANG1 LANG2
  EXEC HELP SLCT STOP AGIN UNDO CUT COPY PSTE FIND
  PWR SLEP WAKE BRIU BRID CALC MAIL MYCM WSCH WHOM WBAK WFWD WSTP WREF WFAV
  MUTE VOLD VOLU _VOLDOWN _VOLUP MSEL MPRV MNXT MSTP MPLY MRWD MFFD EJCT
  MS_U MS_D MS_L MS_R BTN1 BTN2 BTN3 BTN4 BTN5 WH_U WH_D WH_L WH_R ACL0 ACL1 ACL2`,
);

export const VIAL_FEATURE_KEYS = `
  ${each('KC_', 'GESC LSPO RSPC LCPO RCPC LAPO RAPC SFTENT ASDN ASUP ASRP ASON ASOFF ASTG')}
  ${each('MAGIC_', 'CAPSLOCK_TO_CONTROL UNCAPSLOCK_TO_CONTROL NO_GUI UNNO_GUI HOST_NKRO UNHOST_NKRO')}
  ${each('MAGIC_', 'TOGGLE_CTL_GUI TOGGLE_ALT_GUI TOGGLE_NKRO EE_HANDS_LEFT EE_HANDS_RIGHT')}
  ${`CONTROL_CAPSLOCK GRAVE_ESC BACKSLASH_BACKSPACE CTL_GUI LCTL_LGUI RCTL_RGUI ALT_GUI LALT_LGUI
    RALT_RGUI`.replace(/\S+/g, 'MAGIC_SWAP_$& MAGIC_UNSWAP_$&')}
  CMB_ON CMB_OFF CMB_TOG AU_ON AU_OFF AU_TOG MU_ON MU_OFF MU_TOG MU_MOD
  ${each('CLICKY_', 'TOGGLE UP DOWN RESET')}
  ${each('HPT_', 'ON OFF TOG RST FBK BUZ MODI MODD CONT CONI COND DWLI DWLD')}
  ${each('DYN_', 'REC_START1 REC_START2 REC_STOP MACRO_PLAY1 MACRO_PLAY2')}
  ${each('BL_', 'TOGG STEP BRTG ON OFF INC DEC')}
  ${each('RGB_', 'TOG MOD RMOD HUI HUD SAI SAD VAI VAD SPI SPD')}
  ${each('RGB_M_', 'P B R SW SN K X G T')}
  ${each(
    'MI_',
    `${lines(0, 5, octave)} ALLOFF SUS PORT SOST SOFT LEG MOD MODSD MODSU BENDD BENDU
    ${lines(-2, 7, (n) => `OCT_${signed(n)}`)} OCTD OCTU
    ${lines(-6, 6, (n) => `TRNS_${signed(n)}`)} TRNSD TRNSU
    ${lines(1, 10, (n) => `VEL_${n}`)} VELD VELU
    ${lines(1, 16, (n) => `CH${n}`)} CHD CHU`,
  )}`;

const MODIFIERS = 'LCTL LSFT LALT LGUI RCTL RSFT RALT RGUI C_S LCA LCG LSA SGUI LCAG RCG MEH';

/** The forms that hold a basic key and modifiers. */
export const VIAL_WRAPPERS = `${MODIFIERS} HYPR ${MODIFIERS.replace(/\S+/g, '$&_T')} RCAG_T ALL_T`;
