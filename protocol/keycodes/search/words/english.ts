// These lists are model-made.

/** Each line has a word of the phrases, and what else people write for it. */
export const SYNONYMS = `
  ctrl: control ctl cntrl cntl ctr strg
  shift: sft shft
  alt: option opt
  win: windows cmd command super meta gui
  escape: esc
  enter: ent
  return: ret
  delete: del
  insert: ins
  space: spc
  page: pg
  print: prt prnt
  lock: lk lck
  left: l
  right: r
  up: increase raise higher high more plus inc boost bigger upward upwards louder +
  down: decrease lower reduce low less minus dec dn smaller downward downwards quieter -
  next: nxt
  previous: prev prior
  back: backward backwards
  backward: back
  forward: fwd ahead
  arrow: direction
  numpad: num keypad kp np tenkey numeric pad
  dot: period point .
  comma: ,
  plus: +
  minus: -
  slash: /
  asterisk: * asterix astrix
  equals: equal =
  paren: parens parenthesis parentheses
  quote: quotation
  open: opening
  close: closing closed
  off: close
  volume: vol sound audio speaker loudness
  louder: loud
  quieter: quiet softer
  mute: unmute silence silent muted
  track: song music media video playback audio
  screen: display monitor scr scrn
  brightness: bright bri
  brighter: brighten bright lighter
  dimmer: dim darker darken dark
  faster: fast quicker
  slower: slow
  light: lighting rgb led backlight backlighting underglow lamp illumination glow
  effect: mode animation pattern
  hue: color colour
  saturation: sat
  keyboard: kb
  switch: change cycle swap toggle
  computer: pc laptop workstation
  calculator: calc
  mail: email
  browser: web www internet
  favorite: favourite favourites
  reload: refresh
  application: app program
  desktop: workspace
  area: region selection partial
  full: whole entire
  start: beginning begin
  minimize: minimise
  maximize: maximise
  middle: center centre
  disable: disabled deactivate
  through: thru
  layer: level fn
  hold: held holding
  tap: tapped tapping
  oneshot: sticky once osm
  bluetooth: bt
  settings: setting
  0: zero
  1: one first
  2: two second
  3: three third
  4: four
  5: five
  6: six
  7: seven
  8: eight
  9: nine`;

/** Words that a query may have although the key's phrase does not. */
export const FILLERS = `key keys button the an to of my for please sign symbol mark character letter digit
  number press type open launch start go turn make set on in and or with media system computer move show take
  toggle shortcut hotkey while when hold held tap tapped current this by it i want`;

/** The same, for words that say a little more, as in "copy selection to clipboard". */
export const ASIDES = `action last text clipboard selection selected item thing everything keyboard active
  normal regular main bit little quick quickly now all app mode`;

/** The symbols that keycaps and menus print, as in the dictionaries of the other languages. */
export const SYMBOLS = `
  win: ⌘ ⊞ ❖
  alt: ⌥ ⎇
  ctrl: ⌃ ⎈
  shift: ⇧
  caps lock: ⇪
  enter: ⏎ ↵ ↩ ⌤
  backspace: ⌫
  delete: ⌦
  escape: ⎋
  tab: ⇥ ↹
  space: ␣
  page up: ⇞
  page down: ⇟
  up: ↑ ⬆ ▲
  down: ↓ ⬇ ▼
  left: ← ⬅ ◀
  right: → ➡ ▶
  transparent: ▽
  eject: ⏏
  play: ⏯
  next track: ⏭
  previous track: ⏮
  mute: 🔇
  volume up: 🔊
  volume down: 🔉`;
