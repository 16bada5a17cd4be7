import { SYMBOLS } from './words/english';
import { JAPANESE } from './words/ja';
import { KOREAN } from './words/ko';
import { linesOf } from './words/lines';
import { CHINESE, SIMPLIFIED } from './words/zh';

/** The punctuation that an input method or a word processor makes of a key, and that key. */
const PUNCTUATION = '。. 、, 「[ 」] 【[ 】] 《< 》> “" ”" ‘\' ’\' ・/ 〜~ −- –- —- ー-';
const KATAKANA_OFFSET = 0x60;

const REPLACEMENTS = new Map(
  `${SIMPLIFIED} ${PUNCTUATION}`.split(/\s+/).map((pair) => [pair.charAt(0), pair.charAt(1)]),
);

/** The scripts that put no spaces between words, or in Korean's case none that can be relied on. */
const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Hangul}';
const PIECE = new RegExp(
  `[${UNSPACED}](?: ?[${UNSPACED}])*|(?:(?![${UNSPACED}])[\\p{L}\\p{M}])+|\\d+|\\S`,
  'gu',
);

export const IS_UNSPACED = new RegExp(`^[${UNSPACED}]`, 'u');

/** One spelling for all widths and cases, both kinds of kana, and both kinds of Chinese. */
export function fold(text: string): string {
  return text
    .normalize('NFKC')
    .replaceAll('İ', 'i')
    .toLowerCase()
    .replace(/[\p{Cf}\p{Variation_Selector}]/gu, '')
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - KATAKANA_OFFSET))
    .replace(/(?<before>[ぁ-ゖ])ー+/g, '$<before>')
    .replace(/[^ -~]/g, (character) => REPLACEMENTS.get(character) ?? character)
    .replace(/\s+/g, ' ')
    .trim();
}

/** The English for each foreign word and symbol. Where two lists share a word, the later one wins. */
export const DICTIONARY: ReadonlyMap<string, readonly string[]> = new Map(
  [SYMBOLS, KOREAN, JAPANESE, CHINESE].flatMap(linesOf).flatMap(([english, words]) =>
    fold(words)
      .split(' ')
      .map((word) => [word, english.split(' ')] as const),
  ),
);

const LONGEST_WORD = Math.max(...[...DICTIONARY.keys()].map((word) => word.length));
const UNKNOWN_COST = 3;

/** Cuts a text into as few words of the dictionary as it can. Other characters stay single. */
function segment(run: string): readonly string[] {
  const best = [{ cost: 0, words: [] as readonly string[] }];
  for (let end = 1; end <= run.length; end++) {
    for (let start = Math.max(0, end - LONGEST_WORD); start < end; start++) {
      const piece = run.slice(start, end);
      const english = DICTIONARY.get(piece);
      const before = best[start];
      if (!before || (!english && piece.length > 1)) continue;
      const cost = before.cost + (english ? 1 : UNKNOWN_COST);
      if (cost < (best[end]?.cost ?? Infinity))
        best[end] = { cost, words: [...before.words, ...(english ?? [piece])] };
    }
  }
  return best[run.length]?.words ?? [];
}

/** The words, numbers and symbols of a folded text, in English where the dictionary has them. */
export function wordsOf(folded: string): string[] {
  const joined = folded
    .replace(/\b([lr])(?=(ctrl|ctl|shift|sft|alt|opt|gui|win|cmd)\b)/g, '$1 ')
    .replace(/\b([a-z]+) ?\((left|right|l|r)\)/g, '$2 $1')
    .replace(/\bon ?\/ ?off\b/g, 'on off')
    .replace(/\balt[ -]gr\b/g, 'altgr')
    .replace(/\b(one|1)[ -]shot\b/g, 'oneshot')
    .replace(/\be-mail\b/g, 'mail')
    .replace(/한 ?\/ ?영/g, '한영');
  return (joined.match(PIECE) ?? []).flatMap((piece) =>
    IS_UNSPACED.test(piece) ? segment(piece.replaceAll(' ', '')) : (DICTIONARY.get(piece) ?? piece),
  );
}

export const isWord = (word: string): boolean => /^[\p{L}\p{N}]/u.test(word);
