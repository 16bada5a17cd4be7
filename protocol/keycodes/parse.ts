import { KeywrightError } from '../problem';
import { ALL_FORMS, encodeParts, type Call, type Reader, type Target } from './forms';
import type { Numbering } from './numbering';
import { refusalOf, type Refuse } from './problems';
import { shorthandsOf } from './shorthands';

/** This is twice the length of the longest real keycode. It also bounds how deep forms can nest. */
const MAX_CHARS = 200;

/** Throws a KeywrightError that names the text and says why it is refused. */
export const parseKeycode = (text: string, numbering: Numbering): number =>
  parse(text, numbering, String);

/**
 * For what a user has typed, which may also be spelled as Vial's program shows it. In a file that
 * is not Vial's, a name such as `M1` may be the keymap's own, and mean anything.
 */
export const parseTyped = (text: string, numbering: Numbering): number =>
  parse(text, numbering, (expression) =>
    expression
      .replace(/^M(\d+)$/, 'MACRO($1)')
      .replace(/^USER(\d\d)$/, 'CUSTOM($1)')
      .replace(/^LT(\d+)\(/, 'LT($1,'),
  );

function parse(text: string, numbering: Numbering, respell: (text: string) => string): number {
  const refuse = refusalOf(() => text.trim());
  return keycodeReader({ numbering, refuse }).keycode(respell(tidy(text, refuse)));
}

/** The text in upper case, without the spaces around its words. */
export function tidy(text: string, refuse: Refuse): string {
  const spaced = text.trim().replace(/\s+/g, ' ');
  if (spaced.length > MAX_CHARS) refuse('unknown-keycode');
  // Spaces inside a word stay, so that MO(1 2) is not read as MO(12).
  return spaced.replace(/ ?([(),|]) ?/g, '$1').toUpperCase();
}

/** Reads text that is tidy. */
export function keycodeReader({ numbering, refuse }: Target): Reader {
  const reader: Reader = {
    numbering,
    refuse,
    keycode(expression) {
      const call =
        splitCall(shorthandsOf(numbering).get(expression) ?? expression) ??
        refuse('unknown-keycode');
      for (const form of ALL_FORMS) {
        const parts = form.parse(call, reader);
        if (parts) return encodeParts(parts, reader);
      }
      return refuse('unknown-keycode');
    },
  };
  return reader;
}

export function parseIfValid(
  text: string,
  numbering: Numbering,
  read = parseKeycode,
): number | undefined {
  try {
    return read(text, numbering);
  } catch (error) {
    if (error instanceof KeywrightError) return undefined;
    throw error;
  }
}

export function splitCall(expression: string): Call | undefined {
  const [, name, inside] = /^(\w+)(?:\((.*)\))?$/.exec(expression) ?? [];
  if (name === undefined) return undefined;
  const args = inside === undefined ? [] : splitOutsideBrackets(inside, ',');
  return args && { name, args };
}

/** Undefined when the brackets do not pair up. */
export function splitOutsideBrackets(text: string, separator: string): string[] | undefined {
  const pieces: string[] = [];
  let start = 0;
  let depth = 0;
  for (let index = 0; index < text.length; index++) {
    const char = text[index];
    if (char === '(') depth++;
    else if (char === ')' && --depth < 0) return undefined;
    else if (char === separator && depth === 0) {
      pieces.push(text.slice(start, index));
      start = index + 1;
    }
  }
  return depth === 0 ? [...pieces, text.slice(start)] : undefined;
}
