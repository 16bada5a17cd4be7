import { keycodeCategories, type PaletteContext } from './categories';
import { describeKeycode, type Description, type KeycodeInfo } from './describe';
import { namesOf } from './names';
import { perNumbering } from './numbering';
import { parseIfValid, parseTyped } from './parse';
import { rangesOf } from './ranges';
import { shorthandsOf } from './shorthands';

export interface SearchOptions {
  readonly limit?: number;
  /** Lets the search look at descriptions in the user's language. */
  readonly translate?: (description: Description) => string;
}

const aliasesOf = perNumbering((numbering): ReadonlyMap<number, readonly string[]> => {
  const aliases = new Map<number, string[]>();
  for (const name of [...namesOf(numbering).byName.keys(), ...shorthandsOf(numbering).keys()]) {
    const value = parseIfValid(name, numbering);
    if (value !== undefined) aliases.set(value, [...(aliases.get(value) ?? []), name]);
  }
  return aliases;
});

/** Keycodes with words that start with the typed ones, best first. A whole expression finds itself. */
export function searchKeycodes(
  query: string,
  context: PaletteContext,
  { limit, translate }: SearchOptions = {},
): KeycodeInfo[] {
  const typed = query.trim().replace(/\s+/g, ' ').toLowerCase();
  if (!typed) return [];
  const terms = typed.split(' ');
  const { numbering } = context;
  const exact = parseIfValid(query, numbering, parseTyped);
  const customNames = customNamesOf(context);

  const rank = ({ value, code, legend, description }: KeycodeInfo): number | undefined => {
    // Where Z is typed by KC_Y, "z" means that key and not KC_Z.
    const isCharacter = context.host && [...typed].length === 1 && !legend.bottomLabel;
    if (isCharacter && legend.label.toLowerCase() === typed) return -1;
    if (value === exact) return 0;
    const customName = customNames.get(value) ?? [];
    const texts = [
      legend.label,
      code,
      ...customName,
      ...(aliasesOf(numbering).get(value) ?? []),
    ].map((text) => text.toLowerCase());
    if (texts.includes(typed) || texts.includes(`kc_${typed}`)) return 1;
    if (texts.some((text) => text.startsWith(typed) || text.startsWith(`kc_${typed}`))) return 2;
    if (hasAll(terms, texts)) return 3;
    const prose = 'text' in description ? description.text : translate?.(description);
    return prose && hasAll(terms, [...texts, prose.toLowerCase()]) ? 4 : undefined;
  };

  return candidates(context, exact)
    .flatMap((info) => {
      const place = rank(info);
      return place === undefined ? [] : [{ info, place }];
    })
    .sort((a, b) => a.place - b.place)
    .slice(0, limit)
    .map(({ info }) => info);
}

/** A custom key's legend may be its short name, which would hide the full one from the search. */
function customNamesOf({ customKeycodes = [], numbering }: PaletteContext): Map<number, string[]> {
  const [first, size] = rangesOf(numbering).custom;
  return new Map(customKeycodes.slice(0, size).map(({ name }, index) => [first + index, [name]]));
}

/** The palette comes first, so that among equal matches the common keys do. */
function candidates(context: PaletteContext, exact: number | undefined): KeycodeInfo[] {
  const palette = keycodeCategories(context).flatMap(({ groups }) =>
    groups.flatMap(({ keys }) => keys),
  );
  const others = new Set(namesOf(context.numbering).byValue.keys());
  if (exact !== undefined) others.add(exact);
  for (const { value } of palette) others.delete(value);
  return [...palette, ...[...others].map((value) => describeKeycode(value, context))];
}

function hasAll(terms: readonly string[], texts: readonly string[]): boolean {
  return terms.every((term) => texts.some((text) => startsWord(term, text)));
}

/** Only Latin letters and digits form words here: Chinese and Japanese have no spaces to go by. */
function startsWord(term: string, text: string): boolean {
  for (let at = text.indexOf(term); at >= 0; at = text.indexOf(term, at + 1)) {
    if (!/[a-z\d]/.test(text.charAt(at - 1)) || !/^[a-z\d]/.test(term)) return true;
  }
  return false;
}
