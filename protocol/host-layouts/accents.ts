type Accent = readonly [deadKeys: string, marks: string, letters: string];

/**
 * Dead keys, their combining marks, and the letters that usually take them. Systems differ in the
 * rarer pairs, and a macro must not type two characters for one.
 */
const ACCENTS: readonly Accent[] = [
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
  // These accents occur only in the layouts that are made to write every Latin alphabet.
  [',\u0326', '\u0326', ''],
  ['\u0309', '\u0309', ''],
  ['\u030f', '\u030f', ''],
  ['\u0311', '\u0311', ''],
  ['\u031b', '\u031b', ''],
  ['\u0323', '\u0323', ''],
  ['ˍ', '\u0331', ''],
];

/** Unicode has no marks that make these letters. */
const STROKES: Readonly<Record<string, readonly string[]>> = {
  '/': ['oø', 'lł', 'dđ', 'hħ', 'tŧ'],
  '∕': ['oø', 'lł'],
  '−': ['dđ', 'hħ', 'tŧ'],
};

/**
 * These layouts are made to write every Latin alphabet, so any letter takes any accent that Unicode
 * has for it.
 */
const PAN_LATIN = /^(bepo|eurkey|french_afnor|us_extended|us_international_linux)$/;
const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

/** Layouts whose dead keys take more than the usual letters. */
const FURTHER: readonly (readonly [layouts: RegExp, letters: Readonly<Record<string, string>>])[] =
  [
    [/^(croatian|czech|hungarian|romanian|serbian_latin|slovak|slovenian)/, { "´'": 'clnrsz' }],
    [/^(estonian|latvian)$/, { '´': 'cnsz' }],
    [
      /^canadian_multilingual$/,
      { '´': 'clnrsz', '^': 'cghjswy', '~˛': 'iu', '¸': 'gklnrt', '˘': 'u', '˙': 'ceg' },
    ],
  ];

function furtherLetters(layoutId: string, deadKey: string): string {
  if (PAN_LATIN.test(layoutId)) return ALPHABET;
  const [, letters = {}] = FURTHER.find(([layouts]) => layouts.test(layoutId)) ?? [];
  return Object.entries(letters).find(([deadKeys]) => deadKeys.includes(deadKey))?.[1] ?? '';
}

function pairsOf(layoutId: string, deadKey: string): (readonly [string, string])[] {
  // Latvian's dead quotes make its own letters, such as ā, which AltGr gives as well.
  if (layoutId === 'latvian' && `'"`.includes(deadKey)) return [];
  const stroked = STROKES[deadKey];
  if (stroked) {
    return [...stroked, ...stroked.map((pair) => pair.toUpperCase())].map(
      (pair) => [pair.charAt(0), pair.charAt(1)] as const,
    );
  }
  const [, marks, usual] = ACCENTS.find(([deadKeys]) => deadKeys.includes(deadKey)) ?? [];
  if (!marks) return [];
  const letters = usual + furtherLetters(layoutId, deadKey);
  return [...letters, ...letters.toUpperCase()]
    .map((letter) => [letter, (letter + marks).normalize('NFC')] as const)
    .filter(([, accented]) => accented.length === 1);
}

/** US International draws its dead quotes as accents. */
const QUOTES: Readonly<Record<string, string>> = { '´': "'", '¨': '"' };

/** What a dead key makes of the next character. Before a space the accent stands alone. */
export function accentedBy(layoutId: string, deadKey: string): Map<string, string> {
  const quote = layoutId.startsWith('us_international') ? QUOTES[deadKey] : undefined;
  const accents = new Map([[' ', quote ?? deadKey], ...pairsOf(layoutId, deadKey)]);
  // On Linux, a dead quote followed by a space gives the quote, and pressed twice it gives the
  // accent.
  return quote && layoutId.endsWith('_linux') ? accents.set(deadKey, deadKey) : accents;
}
