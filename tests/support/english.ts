/** What is written in Latin letters in every language. */
const NAMES = {
  products: `Keywright Bluetooth Bolt Chrome Edge Emacs Gemini GitHub Keychron Launcher Launchpad Lemokey Linux Mac macOS Mission_Control Node Olivia Python Velocikey
    Keymapp Oryx Safari SQLite Unicode Vial WebGL WebHID Wicki-Hayden Windows`,
  technical:
    'keyboard-layout-editor decal dialout Flatpak Snap serialport udev uucp Auto_Shift Raw_HID',
  demos: `Keywright_Split Keywright_Pad Keywright_Classic Keywright_Analog Keywright_Studio Keywright_Vial demo
    Hello_from_Keywright Lock_Screen Left_Option Left_Command Right_Command virtual-boot virtual`,
  keycaps: `Alt AltGr Backspace Bksp Break Caps_Lock Command Ctrl Del Delete End Enter Esc Escape Fn Henkan
    Home Ins Insert Kana Muhenkan Num Num_Lock Option Page_Down Page_Up Pause Print_Screen Ro
    Scroll_Lock Shift Space Tab Win Yen LAlt LCtrl LWin RAlt RCtrl RShift RWin Menu LShift
    Caps Ct/Cap Es/Cap`,
  keyEvents: 'Backquote Backslash Comma Equal Minus Period Quote Semicolon Slash',
  layouts: 'Colemak Dvorak Norman Pro Workman',
  languages: 'English',
  units: 'GHz Hz kB mm ms',
};

const names = Object.values(NAMES)
  .flatMap((list) => list.split(/\s+/))
  .map((name) => name.replaceAll('_', ' '))
  .sort((a, b) => b.length - a.length);

const NOT_WORDS = [
  /\{\{\w+\}\}/g,
  // What a file has to hold, in quotes, and the name of a button on another site.
  /["“「]([a-z][\w.]*|Raw|My Keyboard)["”」]|screen\.fileTypes/g,
  // Web addresses.
  /https?:\/\/[!-~]+/g,
  // Commands and their flags.
  /\b(keywright|sudo|npm|qmk)\b[ -~]*|--[a-z-]+/g,
  new RegExp(`\\b(${names.join('|')})\\b`, 'g'),
  // File names and types, colours, USB ids, and names from code such as KC_A, 0xFF or KeyA.
  /[\w-]*\.(bmp|csv|gif|jpg|json|png|tabml|tar\.gz|uf2|vil)\b|#[\da-f]{6}|\b\w*[_\d]\w*|\b\w*[a-z][A-Z]\w*/g,
];

/** The text if it has an English word: two letters or more, and not all capitals. */
export function englishIn(text: string): string[] {
  const rest = NOT_WORDS.reduce((left, pattern) => left.replace(pattern, ' '), text);
  return /[A-Za-z][a-z]/.test(rest) ? [text] : [];
}
