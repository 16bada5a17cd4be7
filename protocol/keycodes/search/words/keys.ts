import { lines } from '../../tables/table';

// These lists are model-made. They hold only plain English: `english.ts` has the synonyms and
// abbreviations, and the other languages are translated into it word by word.
//
// A line has its keys, a colon, and their phrases. In a phrase, `a|b` is either word and `a?` may be
// left out. Of two phrases that match equally well, the earlier line wins.

/** Characters, whose keys depend on the computer's layout. */
export const CHARACTER_PHRASES = `
  .: dot, full stop, decimal
  ,: comma
  -: minus, dash, hyphen, subtract
  =: equals
  +: plus, add
  /: forward? slash, divide, solidus
  \\: backslash, back|backward|reverse slash
  ;: semicolon
  :: colon
  ': apostrophe, single? quote, tick
  ": double quote, quotation, speech mark, inverted comma
  \`: backtick, grave accent?, backquote
  ~: tilde, squiggle, squiggly|wavy line?
  !: exclamation dot?, bang
  ?: question
  @: at, at sign
  #: hash, hashtag, number sign, pound, sharp, octothorpe
  $: dollar
  %: percent, percentage, modulo
  ^: caret, circumflex, hat
  &: ampersand, and
  *: asterisk, star, multiply, times
  _: underscore, underbar, underline, low line
  |: pipe, vertical? bar, vertical line
  (: left|open? paren, left|open? round bracket|paren
  ): right|close paren, right|close round bracket|paren
  [: left|open? square? bracket
  ]: right|close square? bracket
  {: left|open? curly? brace, left|open? curly bracket?
  }: right|close curly? brace, right|close curly bracket?
  <: less than?, smaller than, left|open? angle bracket?, left|open? chevron
  >: greater than?, more|bigger than, right|close angle bracket?, right|close chevron
  €: euro
  £: pound sterling?, sterling
  ¥: yen, yuan
  §: section, paragraph
  °: degree
  ´: acute accent?
  ß: eszett, sharp s
  ä: a umlaut
  ö: o umlaut
  ü: u umlaut`;

/** Every kind of lighting takes the same words. The kinds that the keyboard has come first. */
const LIGHTING = `
  RGB_TOG RM_TOGG BL_TOGG LM_TOGG: light toggle|switch?, light on off
  RM_ON BL_ON LM_ON RGB_TOG: light on
  RM_OFF BL_OFF LM_OFF RGB_TOG: light off
  RGB_MOD RM_NEXT LM_NEXT EF_INC: light? effect next|up|switch?
  RGB_RMOD RM_PREV LM_PREV EF_DEC: light? effect previous|down
  RGB_VAI RM_VALU BL_INC LM_BRIU BR_INC: light brightness? up|brighter, keyboard brightness up, keyboard brighter
  RGB_VAD RM_VALD BL_DEC LM_BRID BR_DEC: light brightness? down|dimmer, keyboard brightness down, keyboard dimmer
  RGB_HUI RM_HUEU H1_INC: light? hue up|next|switch?
  RGB_HUD RM_HUED H1_DEC: light? hue down|previous
  RGB_SAI RM_SATU S1_INC: light? saturation up
  RGB_SAD RM_SATD S1_DEC: light? saturation down
  RGB_SPI RM_SPDU LM_SPDU ES_INC: light? effect? speed up, light? effect? faster
  RGB_SPD RM_SPDD LM_SPDD ES_DEC: light? effect? speed down, light? effect? slower`;

const pointer = (name: string, wheel: string, way: string): string => `
  MS_${name}: mouse cursor? ${way}, pointer ${way}
  MS_WHL${wheel}: mouse? scroll|wheel ${way}, mouse? scroll wheel ${way}`;

/** Keys that are the same in every layout. */
export const KEY_PHRASES = `
  KC_ENT: enter, return, carriage return, new line
  KC_ESC: escape
  KC_SPC: space bar?, whitespace
  KC_BSPC: backspace, bksp, bs, delete backward|left, erase, rubout
  KC_TAB: tab, tabulator, indent
  KC_LCTL: left? ctrl
  KC_LSFT: left? shift
  KC_LALT: left? alt
  KC_LGUI: left? win, win logo, start menu?, window key, apple
  KC_RCTL: right ctrl
  KC_RSFT: right shift
  KC_RALT: right alt, altgr, alt graph
  KC_RGUI: right win
  KC_HYPR: hyper
  KC_MEH: meh
  KC_DEL: forward? delete, remove
  KC_CAPS: caps lock?, capital|shift lock, uppercase
  KC_UP: up arrow|cursor?
  KC_DOWN: down arrow|cursor?
  KC_LEFT: left arrow|cursor?
  KC_RGHT: right arrow|cursor?
  KC_HOME: home, pos 1
  KC_END: end
  KC_PGUP: page up, previous page
  KC_PGDN: page down, next page
  KC_INS: insert, overwrite
  KC_PSCR: print screen, prtsc, prtscn, prtscr, prntscrn, sysrq
  KC_SCRL: scroll lock, scrlk
  KC_PAUS: pause break?, break
  KC_APP: context? menu, application, application menu, right click menu
  KC_NUM: num|number|numpad lock
  ${lines(1, 24, (n) => `KC_F${n}: f|function ${n}`)}
  ${lines(0, 9, (n) => `KC_P${n}: numpad ${n}`)}
  KC_PENT: numpad enter|return
  KC_PPLS: numpad plus|add
  KC_PMNS: numpad minus|dash|subtract
  KC_PAST: numpad asterisk|star|multiply|times
  KC_PSLS: numpad slash|divide
  KC_PDOT: numpad dot|decimal, numpad decimal dot
  KC_PCMM: numpad comma
  KC_PEQL: numpad equals
  KC_VOLU: volume up, volume? louder
  KC_VOLD: volume down, volume? quieter
  KC_MUTE: volume? mute, volume off, no volume, volume on off
  KC_MPLY: play pause? track?, pause|resume track?, play stop
  KC_MNXT: next track?, skip track|forward?, track forward
  KC_MPRV: previous track?, track|skip back, last track
  KC_MSTP: stop track|play?
  KC_MFFD: fast forward, seek forward, ff
  KC_MRWD: rewind, fast|seek back
  KC_MSEL: track? player
  KC_EJCT: eject disc?
  KC_BRIU: screen? brightness up, screen? brightness? brighter, screen up
  KC_BRID: screen? brightness down, screen? brightness? dimmer, screen down
  KC_PWR: power off|down?, shut down|off, computer off, close computer
  KC_SLEP: sleep mode?, suspend, standby, hibernate
  KC_WAKE: wake up?
  KC_CALC: calculator
  KC_MAIL: mail
  KC_MYCM: my|this computer
  KC_MCTL: mission ctrl, expose
  KC_LPAD: launchpad
  KC_CPNL: ctrl panel
  KC_ASST: voice? assistant, siri, cortana
  KC_WBAK: browser|page back
  KC_WFWD: browser|page forward
  KC_WREF: browser reload
  KC_WHOM: browser home? page?, home page
  KC_WSCH: browser search
  KC_WSTP: browser stop
  KC_WFAV: browser? favorite
  MS_BTN1: left? mouse? click, left|primary mouse button, mouse left button, mouse button? 1, lmb, mb 1
  MS_BTN2: right|secondary mouse? click, right mouse button, mouse right button, mouse button? 2, rmb, mb 2
  MS_BTN3: middle|wheel mouse? click, middle mouse button?, mouse middle button?, mouse button? 3, mmb, mb 3
  MS_BTN4: mouse back|side, mouse button? 4, mb 4
  MS_BTN5: mouse forward, mouse button? 5, mb 5
  ${pointer('UP', 'U', 'up')} ${pointer('DOWN', 'D', 'down')}
  ${pointer('LEFT', 'L', 'left')} ${pointer('RGHT', 'R', 'right')}
  MS_ACL0: mouse slower
  MS_ACL2: mouse faster
  ${LIGHTING}
  BL_TOGG: backlight toggle?, backlight on off
  BL_INC: backlight brightness? up|brighter
  BL_DEC: backlight brightness? down|dimmer
  KC_NO: do? nothing, none, disable, off, blank, empty, no action|op|function?, null, unassigned, unbind, clear, block
  KC_TRNS: transparent, pass|fall through, inherit, same as below
  CW_TOGG: caps word
  QK_REP: repeat last?
  QK_LLCK: layer lock
  QK_GESC: grave|tilde|backtick escape
  GU_TOGG: win lock, disable|lock win, game mode
  NK_TOGG: nkro, n key rollover, rollover, anti ghosting
  KC_NUBS: iso|nonus backslash?, non us backslash
  KC_NUHS: iso|nonus hash, non us hash
  KC_LNG1: hangul english?, han yeong, korean english?, mac kana
  KC_LNG2: hanja, eisu
  KC_INT2: kana, katakana hiragana?, hiragana
  KC_INT3: yen
  KC_INT4: henkan, convert
  KC_INT5: muhenkan, no convert
  KC_GRV: hankaku zenkaku?, zenkaku
  QK_BOOT: bootloader mode?, boot mode?, dfu mode?, flash firmware|mode?, reset
  QK_RBT: reboot|restart keyboard
  EE_CLR: clear|reset|erase eeprom, factory reset`;

/** What each kind of layer key is called. `#` stands for "layer 1" or for the layer's name. */
export const LAYER_PHRASES = {
  MO: '#, hold|momentary|temporary|mo #',
  TG: 'toggle|lock|tg #, # on off, # toggle',
  TO: 'switch|go|jump|back|return? to #, switch|go|goto|jump|back|activate #',
  TT: 'tap toggle #, tt #',
  OSL: 'oneshot|osl #',
  DF: 'default|df #',
  PDF: 'save|persistent|permanent default #, pdf #',
} as const;
