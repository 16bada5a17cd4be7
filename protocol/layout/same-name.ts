import type { Board } from './board';

/** "Rev. 1a" and "rev1A" have the same words. "Q1" and "Q10" do not. */
const wordsOf = (name: string): string[] =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .match(/\p{L}+|\p{N}+/gu) ?? [];

/**
 * Whether a file's name for its keyboard may mean this board. Definitions of one model get longer
 * names over time, as "Keychron Q2" became "Keychron Q2 ANSI Knob", so added words do not count.
 */
export function mayNameBoard(name: string, board: Board): boolean {
  const { name: defined, dynamicName } = board.definition.definition;
  const words = wordsOf(name);
  const isWithin = (some: string[], all: string[]): boolean =>
    new Set([...some, ...all]).size === new Set(all).size;
  return [board.name, defined, ...(dynamicName?.options ?? [])]
    .map(wordsOf)
    .some((own) => own.join('') === words.join('') || isWithin(own, words) || isWithin(words, own));
}
