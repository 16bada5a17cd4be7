import { isOnKeyboard, type PaletteContext } from '../categories';
import { describeKeycode, type KeycodeInfo } from '../describe';
import { parseIfValid, parseTyped } from '../parse';
import { type Action, actionsOf } from './actions';
import { catalogOf } from './catalog';
import { charactersOf } from './characters';
import { type Finder, type Match, oneShots, shortcuts, tapHolds } from './combinations';
import { phraseMatcher } from './match';
import { means, type Term, termReader } from './terms';
import { DICTIONARY, fold, IS_UNSPACED, isWord, wordsOf } from './text';
import { SEARCH_SYSTEMS, type SearchSystem } from './systems';

// This folder holds long word lists, so the page imports it lazily and `../index.ts` leaves it out.

export interface SearchOptions {
  /** Whose shortcuts are meant by "paste" and the like. */
  readonly system: SearchSystem;
  /** The layer that "Fn" means. By default it is layer 1. */
  readonly fnLayer?: number;
  readonly limit?: number;
}

export interface SearchResult extends KeycodeInfo {
  /** What the key makes the computer do, and on which systems. */
  readonly action?: { readonly id: string; readonly systems: readonly SearchSystem[] };
}

/** Gives each keycode at most once, and the one that most people mean first. */
export type Search = (query: string, options: SearchOptions) => SearchResult[];

/** No one types more than this to name a key. */
const MAX = { characters: 200, words: 16, completions: 8 };
const COST = { exact: -2, character: -0.2, bareCode: 0.5, otherSystem: 0.9, system: 0.1 };
const VARIANT_COST = { joined: 0.05, fn: 0.25, completed: 1 };

const SYSTEM_WORDS: Readonly<Record<SearchSystem, readonly string[]>> = {
  windows: ['windows'],
  mac: ['mac', 'macos', 'osx', 'macbook'],
  linux: ['linux', 'ubuntu', 'gnome'],
};

const byCost = (one: Match, other: Match): number => one.cost - other.cost;
const dearer = (matches: readonly Match[], extra: number): Match[] =>
  matches.map((match) => ({ ...match, cost: match.cost + extra }));

/**
 * Prepares the search for one keyboard, which takes some tens of milliseconds. `explain` lets it look
 * at what the keys do, in the user's language.
 */
export function createSearch(
  context: PaletteContext,
  explain: (info: KeycodeInfo) => string = () => '',
): Search {
  const { numbering } = context;
  const characters = charactersOf(context);
  const actions = actionsOf(characters, numbering);
  const { phrases, codes } = catalogOf(context, characters, actions, explain);
  const matchPhrases = phraseMatcher(phrases);
  const everyday = phrases.filter(({ isEveryday }) => isEveryday).flatMap(({ words }) => words);
  const termsOf = termReader({
    all: new Set(phrases.flatMap(({ words }) => words)),
    everyday: new Set([...everyday, ...Object.values(SYSTEM_WORDS).flat(), 'long', 'short']),
  });

  function character(text: string): Match[] {
    const value = characters.typed.get(text);
    return value === undefined ? [] : [{ value, cost: COST.character }];
  }

  function named(terms: readonly Term[], system: SearchSystem): Match[] {
    const core = terms.filter(({ text }) => !['key', 'sign', 'the'].includes(text));
    const typed = core.length === 1 ? character(core[0]?.text ?? '') : [];
    const matches = matchPhrases(terms).flatMap(({ target, cost }) =>
      typeof target === 'number' ? { value: target, cost } : keysOf(target, cost, system),
    );
    return [...typed, ...matches].sort(byCost);
  }

  function understand(words: readonly string[], { system }: SearchOptions): Match[] {
    const terms = termsOf(words);
    const finder: Finder = { numbering, characters, named: (part) => named(part, system) };
    // "Paste on a Mac" asks for that system's shortcut.
    const forOthers = SEARCH_SYSTEMS.flatMap((other) => {
      const rest = terms.filter((term) => !means(term, ...SYSTEM_WORDS[other]));
      const matches = rest.length < terms.length ? named(rest, other) : [];
      const isAction = matches[0]?.action && matches[0].cost < 1;
      return dearer(isAction || other !== 'windows' ? matches : [], COST.system);
    });
    return [
      ...finder.named(terms),
      ...[shortcuts, oneShots, tapHolds].flatMap((find) => find(terms, finder)),
      ...forOthers,
    ];
  }

  function inQmkSyntax(query: string): Match[] {
    const text = query.normalize('NFKC').trim().toLowerCase();
    const isCode = /^\w*_\w|^\w+_$|^\w+\(|^0x/.test(text);
    const value = parseIfValid(text, numbering, parseTyped);
    // A word such as "reset" may happen to be a code too.
    const cost = isCode || text.includes('(') ? COST.exact : COST.bareCode;
    const started = isCode
      ? [...codes].filter(([, all]) => all.some((one) => one.startsWith(text)))
      : [];
    return [
      ...(value === undefined ? [] : [{ value, cost }]),
      ...started.map(([each]) => ({ value: each, cost: COST.bareCode })),
    ];
  }

  function matchesOf(query: string, options: SearchOptions): Match[] {
    const coded = inQmkSyntax(query);
    if (coded.some(({ cost }) => cost === COST.exact)) return coded;
    // Folding would turn characters such as ² and ´ into others.
    const typed = character(query.trim().normalize('NFC').toLowerCase());
    const understood = variantsOf(fold(query), options).flatMap(([words, cost]) =>
      dearer(understand(words, options), cost),
    );
    return [...typed, ...coded, ...understood];
  }

  /** A shortcut is explained by its action, also when it was typed as "ctrl+c". */
  function resultOf({ value, action: id }: Match, system: SearchSystem): SearchResult {
    const action = actions.find((each) =>
      id ? each.id === id : value > 0xff && each.keys[system] === value,
    );
    const info = describeKeycode(value, context);
    if (!action) return info;
    const systems = SEARCH_SYSTEMS.filter((each) => action.keys[each] === value);
    return { ...info, action: { id: action.id, systems } };
  }

  return (query, options) => {
    if (query.length > MAX.characters) return [];
    const best = new Map<number, Match>();
    for (const match of matchesOf(query, options).sort(byCost)) {
      if (best.size === options.limit) break;
      if (!best.has(match.value) && isOnKeyboard(match.value, context))
        best.set(match.value, match);
    }
    return [...best.values()].map((match) => resultOf(match, options.system));
  };
}

/** An action's shortcut on the user's system, and further down those of the others. */
function keysOf({ id, keys }: Action, cost: number, system: SearchSystem): Match[] {
  return SEARCH_SYSTEMS.flatMap((each) => {
    const value = keys[each];
    const extra = each === system ? 0 : COST.otherSystem;
    return value === undefined ? [] : { value, action: id, cost: cost + extra };
  });
}

/** The ways to read a query, each as its words and a cost. */
function variantsOf(folded: string, { fnLayer = 1 }: SearchOptions): [string[], number][] {
  const words = wordsOf(
    folded
      .replace(/^\^(?=[a-z]$)/, 'ctrl ')
      .replace(/^(ctrl|cmd|alt|shift)(?=[a-z]$)(?!(?<=(.))\2)/, '$1 ')
      .replace(/^(capital|uppercase)(?= \p{L}$)/u, 'shift'),
  );
  if (words.length === 0 || words.length > MAX.words) return [];
  const variants: [string[], number][] = [[words, 0]];
  if (/^[a-z]{2,}[ -][a-z]{2,}$/.test(folded))
    variants.push([[words.filter(isWord).join('')], VARIANT_COST.joined]);

  const fn = words.findIndex((word) => word === 'fn' || word === 'function');
  if (fn >= 0 && !words.slice(fn + 1, fn + 3).some((word) => /^\d/.test(word))) {
    const length = words[fn + 1] === 'layer' ? 2 : 1;
    variants.push([words.toSpliced(fn, length, 'layer', `${fnLayer}`), VARIANT_COST.fn]);
  }

  // The dictionary has whole words, and this one may not be finished yet.
  if (IS_UNSPACED.test(folded)) {
    const start = folded.replaceAll(' ', '');
    const longer = [...DICTIONARY].filter(([word]) => word !== start && word.startsWith(start));
    for (const [, english] of longer.slice(0, MAX.completions))
      variants.push([[...english], VARIANT_COST.completed]);
  }
  return variants;
}
