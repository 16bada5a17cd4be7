import type { Phrase } from './catalog';
import type { Term } from './terms';

export interface PhraseMatch {
  readonly target: Phrase['target'];
  readonly cost: number;
}

/** Less than a missing word, since Chinese, Japanese and Korean order words in their own ways. */
const DISORDER_COST = 0.35;
/** For a word of another phrase of the same key, as in "enter/return". */
const REPEAT_COST = 0.45;
/** A query with more left over than this is about something else. */
const MAX_SKIP_COST = 2.2;

/** Finds the phrases that have a query's words, in any order. The best come first. */
export function phraseMatcher(
  phrases: readonly Phrase[],
): (terms: readonly Term[]) => PhraseMatch[] {
  const places = new Map<string, number[]>();
  const ownWords = new Map<Phrase['target'], Set<string>>();
  phrases.forEach(({ target, words, isEveryday }, at) => {
    const own = ownWords.get(target) ?? new Set();
    ownWords.set(target, own);
    for (const word of words) {
      if (!places.get(word)?.push(at)) places.set(word, [at]);
      if (isEveryday) own.add(word);
    }
  });
  const placesOf = ({ readings }: Term): number[] =>
    [...readings.keys()].flatMap((word) => places.get(word) ?? []);

  return (terms) => {
    const candidates = new Uint32Array(new Set(terms.flatMap(placesOf)));
    const best = new Map<Phrase['target'], PhraseMatch & { at: number }>();
    for (const at of candidates.sort()) {
      const phrase = phrases[at];
      if (!phrase) continue;
      const { target } = phrase;
      const cost = costOf(phrase, terms, ownWords.get(target));
      if (cost < (best.get(target)?.cost ?? Infinity)) best.set(target, { target, cost, at });
    }
    return [...best.values()].sort((one, other) => one.cost - other.cost || one.at - other.at);
  };
}

function hasAny(own: ReadonlySet<string> | undefined, meanings: Term['meanings']): boolean {
  for (const word of meanings.keys()) if (own?.has(word)) return true;
  return false;
}

function costOf(
  { words, cost, gapCost }: Phrase,
  terms: readonly Term[],
  own?: ReadonlySet<string>,
): number {
  const used: number[] = [];
  let total = cost;
  let skipped = 0;
  for (const { text, meanings, readings, skipCost } of terms) {
    let [place, price] = [-1, Infinity];
    for (let at = 0; at < words.length; at++) {
      const each = readings.get(words[at] ?? '') ?? Infinity;
      if (each < price && !used.includes(at)) [place, price] = [at, each];
    }
    if (place >= 0) {
      total += price;
      used.push(place);
    } else {
      const isRepeat = /^[a-z]{2}/.test(text) && hasAny(own, meanings);
      skipped += isRepeat ? Math.min(skipCost, REPEAT_COST) : skipCost;
    }
    if (skipped > MAX_SKIP_COST) return Infinity;
  }
  const isInOrder = used.every((place, at) => place > (used[at - 1] ?? -1));
  total += skipped + (words.length - used.length) * gapCost + (isInOrder ? 0 : DISORDER_COST);
  // Sums that differ only by rounding must tie, so that the order of the lists decides.
  return Math.round(total * 1000) / 1000;
}
