import { isOnKeyboard, keycodeCategories, type PaletteContext } from '../categories';
import { decodeKeycode } from '../codec';
import { describeKeycode, type KeycodeInfo } from '../describe';
import { namesOf } from '../names';
import { perNumbering } from '../numbering';
import { parseIfValid } from '../parse';
import type { KeycodeParts } from '../parts';
import { shorthandsOf } from '../shorthands';
import type { Action } from './actions';
import { CHARACTER_GROUPS, type Characters } from './characters';
import { fold, isWord, wordsOf } from './text';
import { CHARACTER_PHRASES, KEY_PHRASES, LAYER_PHRASES } from './words/keys';
import { linesOf, phrasesOf } from './words/lines';

/** One way to ask for a keycode or an action. */
export interface Phrase {
  readonly target: number | Action;
  readonly words: readonly string[];
  /** The cost of a query that has just these words. */
  readonly cost: number;
  /** The cost of each word that the query lacks. */
  readonly gapCost: number;
  /** Whether people say this, unlike QMK's names and our descriptions. */
  readonly isEveryday: boolean;
}

/** All that a search of one keyboard can find. */
export interface Catalog {
  /** Of two that match equally well, the earlier one wins. */
  readonly phrases: readonly Phrase[];
  /** Each keycode with its names in QMK, in lower case. */
  readonly codes: ReadonlyMap<number, readonly string[]>;
}

const COST = {
  /** The user's names for macros beat ours, and ours beat those of layers, such as "Windows". */
  macroName: -0.05,
  ownKeyName: 0.12,
  layerName: 0.2,
  /** The first words of a long name, as they stand in the field while the rest is being typed. */
  startOfName: 0.4,
  /** Firmware that has a key of its own for these is often too old for QMK's. */
  newerKey: 0.3,
  /** Layer 0 is always on, so holding it does nothing. */
  holdingBase: 0.5,
  qmkName: 0.65,
  description: 2,
  notInPalette: 2,
  /** Most systems ignore USB's own Paste, Mute and the like. */
  ignoredKey: 3,
};
const GAP_COST = { name: 0.7, macroName: 0.35, description: 0.03, dangerous: 5 };

const NEWER_KEYS = ['KC_MCTL', 'KC_LPAD', 'KC_ASST', 'QK_LLCK'];
/** Half of a name, such as "clear", must not put these under the Enter key. */
const DANGEROUS_KEYS = ['QK_BOOT', 'EE_CLR', 'QK_RBT', 'KC_PWR'];

const read = (list: string): [string, string[][]][] =>
  linesOf(list).map(([head, phrases]) => [head, phrasesOf(phrases)]);
const CHARACTERS = read(CHARACTER_PHRASES);
const KEYS = read(KEY_PHRASES);

const aliasesOf = perNumbering((numbering): ReadonlyMap<number, readonly string[]> => {
  const aliases = new Map<number, string[]>();
  for (const name of [...namesOf(numbering).byName.keys(), ...shorthandsOf(numbering).keys()]) {
    const value = parseIfValid(name, numbering);
    if (value !== undefined) aliases.set(value, [...(aliases.get(value) ?? []), fold(name)]);
  }
  return aliases;
});

/** A new catalog follows each change of a macro or a name, and nearly all its texts are the same. */
const knownNames = new Map<string, string[]>();
const MAX_KNOWN_NAMES = 20_000;

/** The words of a name. One of symbols alone, such as an emoji, keeps them. */
function nameWords(name = ''): string[] {
  const known = knownNames.get(name);
  if (known) return known;
  const all = wordsOf(fold(name));
  const words = all.some(isWord) ? all.filter((word) => isWord(word) || word === '+') : all;
  if (knownNames.size === MAX_KNOWN_NAMES) knownNames.clear();
  knownNames.set(name, words);
  return words;
}

export function catalogOf(
  context: PaletteContext,
  characters: Characters,
  actions: readonly Action[],
  explain: (info: KeycodeInfo) => string,
): Catalog {
  const { numbering } = context;
  const { byValue } = namesOf(numbering);
  const palette = keycodeCategories(context).flatMap(({ groups }) =>
    groups.flatMap(({ keys }) => keys),
  );
  const listed = new Set(palette.map(({ value }) => value));
  const others = [...byValue.keys()]
    .filter((value) => !listed.has(value) && isOnKeyboard(value, context))
    .map((value) => describeKeycode(value, context));

  const phrases: Phrase[] = [];
  function add(target: Phrase['target'], words: string[], how: Partial<Phrase> = {}): void {
    const key = typeof target === 'number' ? byValue.get(target) : undefined;
    // Under 12, only firmware from late 2024 on has the keys of a matrix of lights.
    const isNewer =
      NEWER_KEYS.includes(key?.name ?? '') || (numbering === 12 && key?.group.endsWith('Matrix'));
    const cost =
      (how.cost ?? 0) +
      (typeof target === 'number' && !listed.has(target) ? COST.notInPalette : 0) +
      (key?.group === 'commands' ? COST.ignoredKey : 0) +
      (isNewer ? COST.newerKey : 0);
    const isDangerous = DANGEROUS_KEYS.includes(key?.name ?? '');
    const gapCost = isDangerous ? GAP_COST.dangerous : (how.gapCost ?? GAP_COST.name);
    if (words.length > 0) phrases.push({ target, words, isEveryday: true, ...how, cost, gapCost });
  }

  const addAll = (target: Phrase['target'] | undefined, all: readonly string[][]): void => {
    if (target !== undefined) for (const words of all) add(target, words);
  };
  for (const [names, all] of KEYS) {
    for (const name of names.split(' ')) addAll(parseIfValid(name, numbering), all);
  }
  for (const action of actions) addAll(action, action.phrases);
  for (const [character, all] of CHARACTERS) addAll(characters.typed.get(character), all);
  for (const [character, value] of characters.typed) {
    if (isWord(character))
      add(value, [character], { cost: /\d/.test(character) ? 0 : COST.qmkName });
  }
  for (const { value } of palette) {
    const parts = decodeKeycode(value, numbering);
    for (const [words, cost] of numberedPhrases(parts, context))
      add(value, words, {
        cost,
        gapCost: cost === COST.macroName ? GAP_COST.macroName : undefined,
      });
  }

  const codes = new Map<number, string[]>();
  for (const info of [...palette, ...others]) {
    const { value, code, legend } = info;
    const aliases = aliasesOf(numbering).get(value) ?? [];
    codes.set(value, [code.toLowerCase(), ...aliases]);
    const parts = decodeKeycode(value, numbering);
    // QMK names a character's key for what it types on a US layout.
    const isCharacter =
      parts.kind === 'modified' || CHARACTER_GROUPS.includes(byValue.get(value)?.group ?? '');
    const names = context.host && isCharacter ? [] : aliases;
    const label = parts.kind === 'plain' && !isCharacter ? [legend.label] : [];
    for (const name of new Set([...label, ...names.map((each) => each.replace(/^(kc|qk)_/, ''))]))
      add(value, nameWords(name), { cost: COST.qmkName, isEveryday: false });
    if (isCharacter) continue;
    const how = { cost: COST.description, gapCost: GAP_COST.description, isEveryday: false };
    add(value, nameWords(`${legend.label} ${explain(info)}`), how);
  }
  return { phrases, codes };
}

/** The phrases of layers, macros and the like, by number and by name. */
function numberedPhrases(
  parts: KeycodeParts,
  { layerNames, macroNames, customKeycodes, tapDance }: PaletteContext,
): (readonly [words: string[], cost: number])[] {
  const priced = (text: string, cost = 0, name: string[] = []): [string[], number][] =>
    text.includes('#') && name.length === 0
      ? []
      : phrasesOf(text).map((words) => [
          words.flatMap((word) => (word === '#' ? name : word)),
          cost,
        ]);
  const named = (...names: (string | undefined)[]): [string[], number][] =>
    names
      .map(nameWords)
      .flatMap((words) => [
        [words, COST.ownKeyName],
        ...words
          .slice(2)
          .map((_, at): [string[], number] => [words.slice(0, at + 2), COST.startOfName]),
      ]);
  switch (parts.kind) {
    case 'layer-action': {
      const { action, layer } = parts;
      const text = LAYER_PHRASES[action];
      const name = nameWords(layerNames?.[layer]);
      const cost = layer === 0 && action === 'MO' ? COST.holdingBase : 0;
      const ways = layer === 0 && action === 'TO' ? `#, ${text}` : text;
      return [
        ...priced(ways, cost, ['layer', `${layer}`]),
        ...priced(`${action.toLowerCase()} ${layer}`),
        ...priced(action === 'MO' ? `l ${layer}` : '#', cost),
        ...priced(ways, cost + COST.layerName, layer === 0 ? ['base', 'layer'] : []),
        ...priced(ways, cost + COST.layerName, name),
        ...priced(ways, cost + COST.layerName, name.length > 0 ? [...name, 'layer'] : []),
        ...priced(ways, cost + COST.layerName, name.length > 0 ? ['layer', ...name] : []),
      ];
    }
    case 'macro':
      return [
        ...priced(`play|run? macro ${parts.index}, m ${parts.index}`),
        ...priced('#, macro #, # macro', COST.macroName, nameWords(macroNames?.[parts.index])),
      ];
    case 'tap-dance':
      return [
        ...priced(`tap? dance ${parts.index}, td ${parts.index}`),
        ...named(tapDance?.[parts.index]?.name),
      ];
    case 'custom': {
      const { name, shortName, title } = customKeycodes?.[parts.index] ?? {};
      return [...priced(`custom|user ${parts.index}`), ...named(name, shortName, title)];
    }
    default:
      return [];
  }
}
