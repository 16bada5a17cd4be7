// Vial's program works a keycode out as C would: a form and the key inside it are joined by bitwise
// or. So it takes more than `parseKeycode` does, such as `LCTL(RALT(KC_A))` and `KC_A | 0x100`.
import { convertKeycode, decodeKeycode } from './codec';
import type { Target } from './forms';
import { modifiersNamed, packModifiers, printModifierList, unpackModifiers } from './modifiers';
import { type Numbering, viaProtocolOf } from './numbering';
import { keycodeReader, splitCall, splitOutsideBrackets, tidy } from './parse';
import { refusalOf, type Refuse } from './problems';
import { rangesOf } from './ranges';

interface Context extends Target {
  /** The numbering of the numbers in the text. */
  readonly written: Numbering;
}

const NUMBER = /^(\d+|0X[\dA-F]+)$/;

/** Which argument is a list of modifiers. */
const MODIFIERS_AT: Readonly<Record<string, number>> = { MT: 0, OSM: 0, LM: 1 };

/**
 * The keycode in `numbering`. A name means the same key in every numbering, and a number is
 * converted from `written`. Throws a KeywrightError that names the text.
 */
export function parseVialKeycode(text: string, written: Numbering, numbering: Numbering): number {
  const refuse = refusalOf(() => text.trim());
  return evaluate(tidy(text, refuse), { written, numbering, refuse });
}

function termsOf(expression: string, refuse: Refuse): string[] {
  const terms = splitOutsideBrackets(expression, '|') ?? refuse('unknown-keycode');
  return terms.flatMap((term) =>
    term.startsWith('(') && term.endsWith(')') ? termsOf(term.slice(1, -1), refuse) : term,
  );
}

function evaluate(expression: string, context: Context): number {
  const { written, numbering, refuse } = context;
  const terms = termsOf(expression, refuse);
  // A number may be only some bits of a keycode, so it is converted together with the other terms.
  if (written !== numbering && terms.some((term) => NUMBER.test(term))) {
    const value = evaluate(expression, { ...context, numbering: written });
    const converted = convertKeycode(value, written, numbering);
    return converted ?? refuse('keycode-unavailable', { numbering: viaProtocolOf(numbering) });
  }
  return terms.reduce((value, term) => value | evaluateTerm(term, context), 0);
}

function evaluateTerm(term: string, context: Context): number {
  const { numbering, refuse } = context;
  const within = (number: number, size: number): number =>
    number < size ? number : refuse('keycode-out-of-range', { max: size - 1 });
  if (NUMBER.test(term)) return within(Number(term), 0x10000);
  // Vial's own list of names has this in place of a key, as in `LSFT(kc)`.
  if (term === 'KC') return 0;

  const [, prefix, index] = /^(M|USER)(\d+)$/.exec(term) ?? [];
  if (prefix) {
    const [first, size] = rangesOf(numbering)[prefix === 'M' ? 'macro' : 'custom'];
    return first + within(Number(index), size);
  }

  const call = splitCall(term.replace(/^LT(\d+)\(/, 'LT($1,')) ?? refuse('unknown-keycode');
  const { name } = call;
  const reader = keycodeReader(context);
  const args = call.args.map((arg, at) =>
    at === MODIFIERS_AT[name] ? modifierList(arg, refuse) : arg,
  );
  const inner = args.at(-1);
  if (inner === undefined) return reader.keycode(name);
  const holdsKey = name === 'LT' || name === 'MT' || name.endsWith('_T') || modifiersNamed(name);
  if (!holdsKey) return reader.keycode(`${name}(${args.join()})`);

  const outer = reader.keycode(`${name}(${args.with(-1, 'KC_NO').join()})`);
  const key = evaluate(inner, context);
  // Any other key would spill into the form's own bits, and make it an unrelated keycode.
  const isModifier = decodeKeycode(outer, numbering).kind === 'modified';
  const room = isModifier ? rangesOf(numbering).modified[1] : 0x100;
  return key < room ? outer | key : refuse('keycode-not-basic');
}

/** Names and numbers of modifiers, as the list that `parseKeycode` reads. */
function modifierList(expression: string, refuse: Refuse): string {
  const field = termsOf(expression, refuse).reduce((bits, term) => {
    if (NUMBER.test(term) && Number(term) < 0x20) return bits | Number(term);
    const mods = term.startsWith('MOD_') ? modifiersNamed(term.slice(4)) : undefined;
    return bits | packModifiers(mods ?? [], refuse);
  }, 0);
  return printModifierList(unpackModifiers(field)).replaceAll(' ', '');
}
