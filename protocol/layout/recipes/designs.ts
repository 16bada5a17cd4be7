// What the new layers hold, for the thirty keys under the fingers.
import { encodeKeycode, type Modifier, parseKeycode } from '../../keycodes';
import { Key, type Keystroke, US_LAYOUT } from '../../macros/keystrokes';
import { COLUMNS, type Draft } from './base';
import type { LayerKind } from './list';

/** Three rows of ten. A single character is typed, a longer word is a keycode, and `··` shows through. */
const DESIGNS: Readonly<Record<LayerKind, string>> = {
  navigation: `
    ··   ··   ··   ··   ··   PGUP HOME UP   END  DEL
    LGUI LALT LCTL LSFT ··   PGDN LEFT DOWN RGHT BSPC
    ··   ··   ··   ··   ··   ··   ··   ··   ··   ··`,
  symbols: `
    !  @  #  $  %    ^  &  *  (  )
    \`  {  }  [  ]    -  =  _  +  :
    ~  \\  |  '  "    ;  /  <  >  ?`,
  numbers: `
    ·· ·· ·· ·· ··   /  7  8  9  -
    ·· ·· ·· ·· ··   *  4  5  6  +
    ·· ·· ·· ·· ··   0  1  2  3  .`,
};

export const DEFAULT_NAMES: Readonly<Record<LayerKind, string>> = {
  navigation: 'Nav',
  symbols: 'Sym',
  numbers: 'Num',
};

export interface DesignKey {
  /** Its place among the thirty. */
  readonly cell: number;
  /** As the design spells it. */
  readonly text: string;
  /** Undefined where the computer's layout has no key for the character. */
  readonly value: number | undefined;
  /** The computer waits for another key before it types this one. */
  readonly isDead: boolean;
  /** The layer does its job without this key. */
  readonly isExtra: boolean;
}

/** One keycode has modifiers of one hand only, so Shift is on the side of the other modifier. */
function keycodeOf({ key, shift, chooser }: Keystroke, { board }: Draft): number {
  const isRight = chooser === Key.rightAlt || chooser === Key.rightCtrl;
  const mods: Modifier[] = shift ? [isRight ? 'RSFT' : 'LSFT'] : [];
  if (chooser) mods.push(chooser === Key.rightCtrl ? 'RCTL' : isRight ? 'RALT' : 'LALT');
  return mods[0] ? encodeKeycode({ kind: 'modified', mods, key }, board.numbering) : key;
}

export function designOf(kind: LayerKind, draft: Draft): DesignKey[] {
  const { host, board } = draft;
  const words = DESIGNS[kind].trim().split(/\s+/);
  return words.flatMap((text, cell): DesignKey | [] => {
    if (text === '··') return [];
    const isExtra = kind === 'navigation' && cell % COLUMNS < COLUMNS / 2;
    if (text.length > 1) {
      const value = parseKeycode(`KC_${text}`, board.numbering);
      return { cell, text, value, isDead: false, isExtra };
    }
    const direct = (host ?? US_LAYOUT).keystrokeOf(text);
    const stroke = direct ?? host?.entries.find(({ character }) => character === text)?.stroke;
    const value = stroke && keycodeOf(stroke, draft);
    return { cell, text, value, isDead: !direct && !!stroke, isExtra };
  });
}
