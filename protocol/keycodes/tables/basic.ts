import { lines, type Table } from './table';

const letter = (index: number): string => String.fromCharCode(65 + index);
const functionKey = (n: number): string => `KC_F${n}* | F${n} | function F${n}`;

/** The one-byte keycodes: HID usages, and QMK's media and mouse keys. */
export const BASIC_KEYS: Table = {
  blank: `
    9:00 KC_NO* XXXXXXX | | none
    KC_TRNS* KC_TRANSPARENT _______ | ▽ | transparent`,
  letters: `9:04 ${lines(0, 25, (n) => `KC_${letter(n)}* | ${letter(n)} | letter ${letter(n)}`)}`,
  digits: `9:1E ${lines(1, 10, (n) => `KC_${n % 10}* | ${n % 10} | types ${n % 10}`)}`,
  punctuation: `
    9:2D KC_MINS* KC_MINUS | - | types -
    KC_EQL* KC_EQUAL | = | types =
    KC_LBRC* KC_LEFT_BRACKET KC_LBRACKET | [ | types [
    KC_RBRC* KC_RIGHT_BRACKET KC_RBRACKET | ] | types ]
    KC_BSLS* KC_BACKSLASH KC_BSLASH | \\ | types \\
    9:33 KC_SCLN* KC_SEMICOLON KC_SCOLON | ; | types ;
    KC_QUOT* KC_QUOTE | ' | types '
    KC_GRV* KC_GRAVE KC_ZKHK | \` | types \`
    KC_COMM* KC_COMMA | , | types ,
    KC_DOT* | . | types .
    KC_SLSH* KC_SLASH | / | types /`,
  editing: `
    9:29 KC_ESC* KC_ESCAPE | Esc | named Escape
    9:2B KC_TAB* | Tab | named Tab
    9:39 KC_CAPS* KC_CAPS_LOCK KC_CAPSLOCK KC_CLCK | Caps Lock | named Caps Lock
    9:2C KC_SPC* KC_SPACE | Space | space
    9:28 KC_ENT* KC_ENTER | Enter | named Enter
    9:2A KC_BSPC* KC_BACKSPACE KC_BSPACE | Bksp | backspace
    9:4C KC_DEL* KC_DELETE KC_DELT | Del | delete
    9:49 KC_INS* KC_INSERT | Ins | named Insert
    9:65 KC_APP* KC_APPLICATION | Menu | contextMenu
    9:46 KC_PSCR* KC_PRINT_SCREEN KC_PSCREEN | Print Screen | named Print Screen
    KC_SCRL KC_SLCK* KC_SCROLL_LOCK KC_SCROLLLOCK KC_BRMD | Scroll Lock | named Scroll Lock
    KC_PAUS* KC_PAUSE KC_BRK KC_BRMU | Pause | named Pause / Break`,
  modifiers: `
    9:E0 KC_LCTL* KC_LEFT_CTRL KC_LCTRL | Left Ctrl | leftModifier Ctrl
    KC_LSFT* KC_LEFT_SHIFT KC_LSHIFT | Left Shift | leftModifier Shift
    KC_LALT* KC_LEFT_ALT KC_LOPT | Left Alt | leftModifier Alt / Option
    KC_LGUI* KC_LEFT_GUI KC_LCMD KC_LWIN | Left Win | leftModifier Win / Command
    KC_RCTL* KC_RIGHT_CTRL KC_RCTRL | Right Ctrl | rightModifier Ctrl
    KC_RSFT* KC_RIGHT_SHIFT KC_RSHIFT | Right Shift | rightModifier Shift
    KC_RALT* KC_RIGHT_ALT KC_ROPT KC_ALGR | Right Alt | rightModifier Alt / Option / AltGr
    KC_RGUI* KC_RIGHT_GUI KC_RCMD KC_RWIN | Right Win | rightModifier Win / Command`,
  navigation: `
    9:50 KC_LEFT* | ← | left
    KC_DOWN* | ↓ | down
    KC_UP* | ↑ | up
    9:4F KC_RGHT* KC_RIGHT | → | right
    9:4A KC_HOME* | Home | named Home
    9:4D KC_END* | End | named End
    9:4B KC_PGUP* KC_PAGE_UP | Page Up | named Page Up
    9:4E KC_PGDN* KC_PAGE_DOWN KC_PGDOWN | Page Down | named Page Down`,
  function: `9:3A ${lines(1, 12, functionKey)}`,
  moreFunction: `9:68 ${lines(13, 24, functionKey)}`,
  numpad: `
    9:53 KC_NUM KC_NLCK* KC_NUM_LOCK KC_NUMLOCK | Num Lock | named Num Lock
    KC_PSLS* KC_KP_SLASH | Num / | numpad /
    KC_PAST* KC_KP_ASTERISK | Num * | numpad *
    KC_PMNS* KC_KP_MINUS | Num - | numpad -
    KC_PPLS* KC_KP_PLUS | Num + | numpad +
    KC_PENT* KC_KP_ENTER | Num Enter | numpad Enter
    ${lines(1, 10, (n) => `KC_P${n % 10}* KC_KP_${n % 10} | Num ${n % 10} | numpad ${n % 10}`)}
    KC_PDOT* KC_KP_DOT | Num . | numpad .
    9:85 KC_PCMM* KC_KP_COMMA | Num , | numpad ,
    9:67 KC_PEQL* KC_KP_EQUAL | Num = | numpad =`,
  international: `
    9:32 KC_NUHS* KC_NONUS_HASH | ISO # | isoHash
    9:64 KC_NUBS* KC_NONUS_BACKSLASH KC_NONUS_BSLASH | ISO \\ | isoBackslash
    9:87 KC_INT1 KC_RO* KC_INTERNATIONAL_1 | ろ | japanese ろ (Ro)
    KC_INT2 KC_KANA* KC_INTERNATIONAL_2 | かな | japanese カタカナ / ひらがな (Kana)
    KC_INT3 KC_JYEN* KC_INTERNATIONAL_3 | ¥ | japanese ¥ (Yen)
    KC_INT4 KC_HENK* KC_INTERNATIONAL_4 | 変換 | japanese 変換 (Henkan)
    KC_INT5 KC_MHEN* KC_INTERNATIONAL_5 | 無変換 | japanese 無変換 (Muhenkan)
    ${lines(6, 9, (n) => `KC_INT${n}* KC_INTERNATIONAL_${n} | Int ${n}`)}
    KC_LNG1 KC_HAEN* KC_LANGUAGE_1 KC_LANG1 | 한/영 | hangul
    KC_LNG2 KC_HANJ* KC_LANGUAGE_2 KC_LANG2 | 한자 | hanja
    ${lines(3, 9, (n) => `KC_LNG${n} KC_LANG${n}* KC_LANGUAGE_${n} | Lang ${n}`)}`,
  commands: `
    9:74 KC_EXEC KC_EXECUTE* | Exec
    KC_HELP* | Help
    KC_MENU* | Sys Menu
    KC_SLCT KC_SELECT* | Select
    KC_STOP* | Stop
    KC_AGIN KC_AGAIN* | Again
    KC_UNDO* | Undo
    KC_CUT* | Cut
    KC_COPY* | Copy
    KC_PSTE KC_PASTE* | Paste
    KC_FIND* | Find
    KC_KB_MUTE KC__MUTE | Kb Mute
    KC_KB_VOLUME_UP KC__VOLUP | Kb Vol+
    KC_KB_VOLUME_DOWN KC__VOLDOWN | Kb Vol-
    KC_LCAP* KC_LOCKING_CAPS_LOCK KC_LOCKING_CAPS | Latch Caps | latching Caps Lock
    KC_LNUM* KC_LOCKING_NUM_LOCK KC_LOCKING_NUM | Latch Num | latching Num Lock
    KC_LSCR* KC_LOCKING_SCROLL_LOCK KC_LOCKING_SCROLL | Latch Scroll | latching Scroll Lock
    9:86 KC_KP_EQUAL_AS400* | AS400 = | numpad = (AS/400)
    9:66 KC_KB_POWER KC_POWER* | Kb Power
    9:99 KC_ERAS* KC_ALTERNATE_ERASE KC_ALT_ERASE | Erase
    KC_SYRQ KC_SYSREQ* KC_SYSTEM_REQUEST | SysRq
    KC_CNCL KC_CANCEL* | Cancel
    KC_CLR* KC_CLEAR | Clear
    KC_PRIR KC_PRIOR* | Prior
    KC_RETN KC_RETURN | Return
    KC_SEPR KC_SEPARATOR | Separ
    KC_OUT* | Out
    KC_OPER* | Oper
    KC_CLAG KC_CLEAR_AGAIN* | Clear Again
    KC_CRSL KC_CRSEL* | CrSel
    KC_EXSL KC_EXSEL* | ExSel`,
  playback: `
    9:AA KC_VOLD* KC_AUDIO_VOL_DOWN | Vol - | volumeDown
    9:A9 KC_VOLU* KC_AUDIO_VOL_UP | Vol + | volumeUp
    9:A8 KC_MUTE* KC_AUDIO_MUTE | Mute | mute
    9:AE KC_MPLY* KC_MEDIA_PLAY_PAUSE | Play | play
    9:AD KC_MSTP* KC_MEDIA_STOP | Media Stop | stop
    9:AC KC_MPRV* KC_MEDIA_PREV_TRACK | Prev | previousTrack
    9:AB KC_MNXT* KC_MEDIA_NEXT_TRACK | Next | nextTrack
    9:BC KC_MRWD* KC_MEDIA_REWIND | Rewind | rewind
    9:BB KC_MFFD* KC_MEDIA_FAST_FORWARD | Fast Fwd | fastForward
    9:AF KC_MSEL* KC_MEDIA_SELECT | Player | player
    KC_EJCT* KC_MEDIA_EJECT | Eject | eject`,
  system: `
    9:BE KC_BRID* KC_BRIGHTNESS_DOWN | Screen - | screenDown
    9:BD KC_BRIU* KC_BRIGHTNESS_UP | Screen + | screenUp
    9:A5 KC_PWR* KC_SYSTEM_POWER | Power | power
    KC_SLEP* KC_SYSTEM_SLEEP | Sleep | sleep
    KC_WAKE* KC_SYSTEM_WAKE | Wake | wake`,
  apps: `
    9:B1 KC_MAIL* | Mail | mail
    KC_CALC* KC_CALCULATOR | Calc | calculator
    KC_MYCM* KC_MY_COMPUTER | My PC | files
    9:C1 KC_MCTL* KC_MISSION_CONTROL | Missn Ctrl | opens Mission Control (macOS)
    KC_LPAD* KC_LAUNCHPAD | Launch pad | opens Launchpad (macOS)
    9:- 11:BF KC_CPNL KC_CONTROL_PANEL | Ctrl Panel | controlPanel
    KC_ASST KC_ASSISTANT | Assist | assistant`,
  browser: `
    9:B4 KC_WSCH KC_WWW_SEARCH* | Web Search | webSearch
    KC_WHOM KC_WWW_HOME* | Web Home | webHome
    KC_WBAK KC_WWW_BACK* | Web Back | webBack
    KC_WFWD KC_WWW_FORWARD* | Web Fwd | webForward
    KC_WSTP KC_WWW_STOP* | Web Stop | webStop
    KC_WREF KC_WWW_REFRESH* | Web Reload | webReload
    KC_WFAV KC_WWW_FAVORITES* | Web Favs | webFavorites`,
  // Before protocol 11, QMK gives buttons 6 to 8 the number of button 5.
  mouse: `
    9:F0 11:CD MS_UP KC_MS_UP* KC_MS_U QK_MOUSE_CURSOR_UP | Mouse ↑ | pointer ↑
    MS_DOWN KC_MS_DOWN* KC_MS_D QK_MOUSE_CURSOR_DOWN | Mouse ↓ | pointer ↓
    MS_LEFT KC_MS_LEFT* KC_MS_L QK_MOUSE_CURSOR_LEFT | Mouse ← | pointer ←
    MS_RGHT KC_MS_RIGHT* KC_MS_R QK_MOUSE_CURSOR_RIGHT | Mouse → | pointer →
    MS_BTN1 KC_MS_BTN1* KC_BTN1 QK_MOUSE_BUTTON_1 | Left Click | leftClick
    MS_BTN2 KC_MS_BTN2* KC_BTN2 QK_MOUSE_BUTTON_2 | Right Click | rightClick
    MS_BTN3 KC_MS_BTN3* KC_BTN3 QK_MOUSE_BUTTON_3 | Middle Click | middleClick
    ${lines(4, 8, (n) => `${n > 5 ? '9:F8' : ''} MS_BTN${n} KC_MS_BTN${n}*${n > 5 ? '11+' : ''} KC_BTN${n} QK_MOUSE_BUTTON_${n} | Mouse ${n} | mouseButton ${n}`)}
    MS_WHLU KC_MS_WH_UP* KC_WH_U QK_MOUSE_WHEEL_UP | Wheel ↑ | wheel ↑
    MS_WHLD KC_MS_WH_DOWN* KC_WH_D QK_MOUSE_WHEEL_DOWN | Wheel ↓ | wheel ↓
    MS_WHLL KC_MS_WH_LEFT* KC_WH_L QK_MOUSE_WHEEL_LEFT | Wheel ← | wheel ←
    MS_WHLR KC_MS_WH_RIGHT* KC_WH_R QK_MOUSE_WHEEL_RIGHT | Wheel → | wheel →
    ${lines(0, 2, (n) => `MS_ACL${n} KC_MS_ACCEL${n}* KC_ACL${n} QK_MOUSE_ACCELERATION_${n} | Accel ${n} | mouseSpeed ${n}`)}`,
};
