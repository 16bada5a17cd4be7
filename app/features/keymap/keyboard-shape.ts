import { type KeycodeInfo, parseKeycode } from '../../../protocol/keycodes';
import type { Keycodes } from '../../keycodes/use-keycodes';

export interface PaletteKey {
  readonly info: KeycodeInfo;
  /** Its place on the basic palette, as a CSS `grid-area`. The columns are quarters of a key. */
  readonly area?: string;
  /** A short legend, where the key's place says the rest. */
  readonly caption?: string;
}

/** A key of JIS, of ISO, of Brazil's and of Korea's keyboards that others lack. */
const [YEN, ISO_BACKSLASH, RO, HANGUL] = [0x89, 0x64, 0x87, 0x90];

const CAPTIONS: Readonly<Record<string, string>> = {
  PSCR: 'PrtSc',
  SCRL: 'ScrLk',
  PGUP: 'PgUp',
  PGDN: 'PgDn',
  NUM: 'Num',
  PENT: '↵',
};
/** Modifiers and the numpad, whose legends begin with their side or with "Num". */
const NAMED_BY_LAST_WORD = /^([LR](CTL|SFT|ALT|GUI)|P(\d|SLS|AST|MNS|PLS|DOT))$/;

/**
 * The rows of a full-size keyboard. A key is QMK's name without `KC_`, then its width in quarters if
 * that is not 4, and `:2` if it is two rows high. `_` is a gap, and `|` the one between two blocks.
 */
function rowsFor(has: (key: number) => boolean): string[] {
  const isTall = has(YEN) || has(ISO_BACKSLASH);
  const leftShift = has(ISO_BACKSLASH) ? 'LSFT:5 NUBS' : 'LSFT:9';
  const space = has(YEN)
    ? 'INT5:5 SPC:10 INT4:5 INT2:5'
    : has(HANGUL)
      ? 'LNG2:5 SPC:15 LNG1:5'
      : 'SPC:25';
  return [
    'ESC _ F1 F2 F3 F4 _:2 F5 F6 F7 F8 _:2 F9 F10 F11 F12 | PSCR SCRL PAUS | NO:7 TRNS:9',
    `GRV 1 2 3 4 5 6 7 8 9 0 MINS EQL ${has(YEN) ? 'INT3 BSPC' : 'BSPC:8'} | INS HOME PGUP | NUM PSLS PAST PMNS`,
    `TAB:6 Q W E R T Y U I O P LBRC ${isTall ? 'RBRC:5 ENT:5:2' : 'RBRC BSLS:6'} | DEL END PGDN | P7 P8 P9 PPLS:4:2`,
    `CAPS:7 A S D F G H J K L SCLN QUOT ${isTall ? 'BSLS _:5' : 'ENT:9'} | _:12 | P4 P5 P6`,
    `${leftShift} Z X C V B N M COMM DOT SLSH ${has(RO) ? 'INT1 RSFT:7' : 'RSFT:11'} | _ UP _ | P1 P2 P3 PENT:4:2`,
    `LCTL:5 LGUI:5 LALT:5 ${space} RALT:5 RGUI:5 APP:5 RCTL:5 | LEFT DOWN RGHT | P0:8 PDOT`,
  ];
}

/** The keyboard that goes with the computer's layout, which is known by the keys that it offers. */
export function keyboardShape(
  { context, describe }: Pick<Keycodes, 'context' | 'describe'>,
  offered: readonly KeycodeInfo[],
): PaletteKey[] {
  return rowsFor((key) => offered.some(({ value }) => value === key)).flatMap((text, row) => {
    let column = 1;
    return text.split(' ').flatMap((token) => {
      const [name = '', width = name === '|' ? 1 : 4, height = 1] = token.split(':');
      const area = `${row + 1} / ${column} / span ${height} / span ${width}`;
      column += Number(width);
      if (name === '_' || name === '|') return [];
      const info = describe(parseKeycode(`KC_${name}`, context.numbering));
      const isShortened = NAMED_BY_LAST_WORD.test(name);
      return {
        info,
        area,
        caption: isShortened ? info.legend.label.split(' ').pop() : CAPTIONS[name],
      };
    });
  });
}
