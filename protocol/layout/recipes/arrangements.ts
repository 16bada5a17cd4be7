// Where each letter layout has its letters and marks.
import type { ListedLayout } from '../../host-layouts/layout';
import { isLetter, KC_NO } from '../../keycodes';
import { US_LAYOUT } from '../../macros/keystrokes';
import { LETTER_RECIPES, type LetterRecipe } from './list';

/** The three rows under the fingers, and then five keys to the right of them and above. */
const ARRANGEMENTS: Readonly<Record<LetterRecipe, string>> = {
  qwerty: "qwertyuiop asdfghjkl; zxcvbnm,./ '[]-=",
  colemak: "qwfpgjluy; arstdhneio zxcvbkm,./ '[]-=",
  'colemak-dh': "qwfpbjluy; arstgmneio zxcdvkh,./ '[]-=",
  'colemak-dh-angle': "qwfpbjluy; arstgmneio xcdvzkh,./ '[]-=",
  dvorak: "',.pyfgcrl aoeuidhtns ;qjkxbmwvz -/=[]",
  workman: "qdrwbjfup; ashtgyneoi zxmcvkl,./ '[]-=",
};

/** The keys under the fingers. */
export const CELLS = 30;

export const usKeys = (characters: string): number[] =>
  [...characters.replaceAll(' ', '')].map((each) => US_LAYOUT.keystrokeOf(each)?.key ?? KC_NO);

export const QWERTY = usKeys(ARRANGEMENTS.qwerty);
const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

/**
 * The keycodes of an arrangement. A computer that has letters on other keys, as a German one has Y
 * and Z, gets the keys that type them there. QWERTY is the keyboard as it came, whatever that types.
 */
export function keycodesOf(recipe: LetterRecipe, host: ListedLayout | undefined): number[] {
  const keycodes = usKeys(ARRANGEMENTS[recipe]);
  if (!host || recipe === 'qwerty') return keycodes;
  const letters = usKeys(ALPHABET);
  const typing = [...ALPHABET].map((letter) => {
    const stroke = host.keystrokeOf(letter);
    return stroke && !stroke.shift && !stroke.chooser ? stroke.key : KC_NO;
  });
  if (!typing.every((key) => QWERTY.slice(0, CELLS).includes(key))) return keycodes;
  const from = [...letters, ...typing.filter((key) => !isLetter(key))];
  const to = [...typing, ...letters.filter((key) => !typing.includes(key))];
  return keycodes.map((key) => to[from.indexOf(key)] ?? key);
}

export interface Recognised {
  readonly keycodes: readonly number[];
  /** How many of its letters are not in their places. */
  readonly missCount: number;
}

/** The arrangement that is most like what the keys under the fingers type. */
export function recognise(
  typed: readonly (number | undefined)[],
  host: ListedLayout | undefined,
): Recognised {
  const known = [host, undefined].flatMap((each) =>
    LETTER_RECIPES.map((recipe) => keycodesOf(recipe, each)),
  );
  return known
    .map((keycodes) => ({
      keycodes,
      missCount: keycodes.filter((key, index) => isLetter(key) && typed[index] !== key).length,
    }))
    .reduce((best, each) => (each.missCount < best.missCount ? each : best));
}
