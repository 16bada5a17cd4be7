import { IS_UNSPACED, isWord } from './text';
import { ASIDES, FILLERS, SYNONYMS } from './words/english';
import { linesOf } from './words/lines';

/** One word of a query. Costs rank the results: 0 is a perfect match, and about 1 a likely one. */
export interface Term {
  readonly text: string;
  /** The words that it may mean, each with its cost. */
  readonly meanings: ReadonlyMap<string, number>;
  /** Its meanings, and the words that it is the start of. */
  readonly readings: ReadonlyMap<string, number>;
  /** What it costs to match a phrase without it. */
  readonly skipCost: number;
}

/** The words that phrases are made of. */
export interface Vocabulary {
  readonly all: ReadonlySet<string>;
  /** Those that people use, unlike the pieces of QMK's names. Typos are corrected to these. */
  readonly everyday: ReadonlySet<string>;
}

const COST = { synonym: 0.1, ending: 0.1, start: 1, typo: 1.1 };
const SKIP_COST = { filler: 0.15, aside: 0.75, punctuation: 0.8, particle: 0.7, ideograph: 1.2 };

const FILLER_WORDS = new Set(FILLERS.split(/\s+/));
const ASIDE_WORDS = new Set(ASIDES.split(/\s+/));
const MEANINGS = new Map<string, string[]>();
for (const [meaning, words] of linesOf(SYNONYMS)) {
  for (const word of words.split(' ')) MEANINGS.set(word, [...(MEANINGS.get(word) ?? []), meaning]);
}

export const means = (term: Term | undefined, ...words: string[]): boolean =>
  words.some((word) => term?.meanings.has(word));

/** Makes terms of a query's words. */
export function termReader(vocabulary: Vocabulary): (words: readonly string[]) => Term[] {
  const everyday = new Set([
    ...vocabulary.everyday,
    ...MEANINGS.keys(),
    ...FILLER_WORDS,
    ...ASIDE_WORDS,
  ]);
  const all = [...new Set([...everyday, ...vocabulary.all])];

  /** Cuts words that were run together, such as "volup". */
  function cut(word: string): string[] | undefined {
    if (everyday.has(word)) return [word];
    for (let at = word.length - 2; at >= 2; at--) {
      const rest = everyday.has(word.slice(0, at)) ? cut(word.slice(at)) : undefined;
      if (rest) return [word.slice(0, at), ...rest];
    }
    return undefined;
  }

  function termOf(text: string, at: number, words: readonly string[]): Term {
    const isLast = at === words.length - 1;
    const meanings = new Map<string, number>();
    add(meanings, text, 0);
    const stems = stemsOf(text).filter((stem) => everyday.has(stem));
    for (const stem of stems) add(meanings, stem, COST.ending);
    if (!everyday.has(text) && stems.length === 0) {
      for (const word of everyday) if (isTypoOf(text, word)) add(meanings, word, COST.typo);
    }
    const readings = new Map(meanings);
    if (isLast ? isWord(text) : /^[a-z]{2}/.test(text)) {
      for (const word of all) if (word.startsWith(text)) add(readings, word, COST.start);
    }
    return { text, meanings, readings, skipCost: skipCostOf(text, at === 0, isLast) };
  }

  return (words) =>
    words
      .flatMap((word) => (all.some((each) => each.startsWith(word)) ? word : (cut(word) ?? word)))
      .map(termOf);
}

function add(costs: Map<string, number>, word: string, cost: number): void {
  const offer = (each: string, price: number): void =>
    void costs.set(each, Math.min(price, costs.get(each) ?? Infinity));
  offer(word, cost);
  for (const meaning of MEANINGS.get(word) ?? []) offer(meaning, cost + COST.synonym);
}

function stemsOf(word: string): string[] {
  const [, stem, ending] = /^([a-z]{3,}?)(s|es|ing|ed)$/.exec(word) ?? [];
  if (!stem) return [];
  // The last is for a doubled letter, as in "snipping".
  return ending === 's' ? [stem] : [stem, `${stem}e`, stem.slice(0, -1)];
}

function skipCostOf(text: string, isFirst: boolean, isLast: boolean): number {
  // "A" is an article only in the middle, as in "take a screenshot".
  if (FILLER_WORDS.has(text) || (text === 'a' && !isFirst && !isLast)) return SKIP_COST.filler;
  if (ASIDE_WORDS.has(text)) return SKIP_COST.aside;
  // What the dictionary leaves of these scripts is mostly particles and the endings of verbs.
  if (IS_UNSPACED.test(text))
    return /\p{sc=Han}/u.test(text) ? SKIP_COST.ideograph : SKIP_COST.particle;
  // Any other symbol is the key that is asked for, or joins a shortcut.
  return (isFirst ? `"'([` : `"'()[],./-_:&!?`).includes(text) ? SKIP_COST.punctuation : Infinity;
}

/** Whether one letter is wrong, missing, extra or swapped with the next. A long word may have two. */
function isTypoOf(typed: string, word: string): boolean {
  if (typed.length < 3 || word.length < 3) return false;
  // Among words of three letters, any other change would make nearly every one a match.
  if (typed.length === 3) {
    const [first, second, third] = typed;
    return word === `${second}${first}${third}` || word === `${first}${third}${second}`;
  }
  return isWithin(typed, word, typed.length >= 8 && typed[0] === word[0] ? 2 : 1);
}

function isWithin(one: string, other: string, edits: number): boolean {
  if (Math.abs(one.length - other.length) > edits) return false;
  if (one === other) return true;
  if (edits === 0) return false;
  let at = 0;
  while (one[at] === other[at]) at++;
  const after = (here: number, there: number): boolean =>
    isWithin(one.slice(at + here), other.slice(at + there), edits - 1);
  const isSwap = one[at] === other[at + 1] && one[at + 1] === other[at];
  return after(1, 1) || after(1, 0) || after(0, 1) || (isSwap && after(2, 2));
}
