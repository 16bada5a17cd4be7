/**
 * Dead keys, their combining marks, and the letters that take them. Systems differ in the rarer
 * pairs, so only the usual ones are listed: a macro must not type two characters for one.
 */
const ACCENTS: readonly (readonly [deadKeys: string, marks: string, letters: string])[] = [
  ["´'΄", '\u0301', 'aeiouyαεηιουω'],
  ['`', '\u0300', 'aeiou'],
  ['^ˆ', '\u0302', 'aeiou'],
  ['¨"', '\u0308', 'aeiouyιυ'],
  ['΅', '\u0308\u0301', 'ιυ'],
  ['~˜', '\u0303', 'ano'],
  ['ˇ', '\u030c', 'cdelnrstz'],
  ['°˚', '\u030a', 'au'],
  ['¸', '\u0327', 'cs'],
  ['˛', '\u0328', 'ae'],
  ['˝', '\u030b', 'ou'],
  ['˘', '\u0306', 'ag'],
  ['˙', '\u0307', 'z'],
  ['¯', '\u0304', 'aeiou'],
];

/** What a dead key makes of the next character. After a space the accent stands alone. */
export function accentedBy(deadKey: string): Map<string, string> {
  const accent = ACCENTS.find(([deadKeys]) => deadKeys.includes(deadKey));
  if (!accent) return new Map();
  const [, marks, letters] = accent;
  const pairs = [...letters, ...letters.toUpperCase()]
    .map((letter) => [letter, (letter + marks).normalize('NFC')] as const)
    .filter(([, accented]) => accented.length === 1);
  return new Map([[' ', deadKey], ...pairs]);
}
