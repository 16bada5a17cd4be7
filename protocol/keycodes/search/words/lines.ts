/** The lines of a word list, each as what stands before its last colon and what follows it. */
export function linesOf(list: string): [head: string, rest: string][] {
  return list.split('\n').flatMap((line): [string, string][] => {
    const at = line.lastIndexOf(': ');
    return at < 0 ? [] : [[line.slice(0, at).trim(), line.slice(at + 2).trim()]];
  });
}

/** Every wording of phrases such as `left? ctrl|control, strg`, each as its words. */
export function phrasesOf(text: string): string[][] {
  return text.split(', ').flatMap((phrase) =>
    phrase.split(' ').reduce<string[][]>(
      (starts, slot) => {
        const words = slot.replace(/\?$/, '').split('|');
        const longer = starts.flatMap((start) => words.map((word) => [...start, word]));
        return slot.endsWith('?') ? [...starts, ...longer] : longer;
      },
      [[]],
    ),
  );
}
