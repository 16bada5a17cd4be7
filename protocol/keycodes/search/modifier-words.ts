import { decodeKeycode, encodeKeycode } from '../codec';
import { isRight, type Modifier, positionOf, RIGHT_HAND, unpackModifiers } from '../modifiers';
import type { Numbering } from '../numbering';
import { means, type Term } from './terms';

const MODIFIER_WORDS: Readonly<Record<string, readonly Modifier[]>> = {
  ctrl: ['LCTL'],
  shift: ['LSFT'],
  alt: ['LALT'],
  win: ['LGUI'],
  altgr: ['RALT'],
  meh: ['LCTL', 'LSFT', 'LALT'],
  hyper: ['LCTL', 'LSFT', 'LALT', 'LGUI'],
};

const JOINERS = ['+', '-', 'plus', 'and'];

const onSide = (mods: readonly Modifier[], isOnRight: boolean): Modifier[] =>
  unpackModifiers(
    mods.reduce((field, mod) => field | (1 << positionOf(mod)), isOnRight ? RIGHT_HAND : 0),
  );

export const modifiersCalled = (word: string): readonly Modifier[] => MODIFIER_WORDS[word] ?? [];

export interface LeadingModifiers {
  readonly mods: readonly Modifier[];
  readonly cost: number;
  readonly rest: readonly Term[];
}

/** Reads the modifiers that terms start with, as in "right ctrl + shift + a". */
export function leadingModifiers(terms: readonly Term[]): LeadingModifiers {
  const mods: Modifier[] = [];
  let cost = 0;
  let at = 0;
  for (;;) {
    const side = means(terms[at], 'left', 'right') ? terms[at] : undefined;
    const term = terms[side ? at + 1 : at];
    const word = Object.keys(MODIFIER_WORDS).find((each) => means(term, each));
    if (!term || !word) return { mods, cost, rest: terms.slice(at) };
    const called = modifiersCalled(word);
    mods.push(...(means(side, 'right') ? onSide(called, true) : called));
    cost += term.meanings.get(word) ?? 0;
    at += side ? 2 : 1;
    if (terms[at]?.text === 'key') at++;
    // At the end it is the key, as in "ctrl -".
    if (at < terms.length - 1 && JOINERS.includes(terms[at]?.text ?? '')) at++;
  }
}

/**
 * A keycode's modifiers are all on one side. The left ones may move to the right, but for Alt, which
 * would become AltGr.
 */
export function onOneSide(mods: readonly Modifier[]): Modifier[] | undefined {
  const hasRight = mods.some(isRight);
  return hasRight && mods.includes('LALT') ? undefined : onSide(mods, hasRight);
}

/** The keycode with more modifiers, if a keycode can hold that. */
export function withModifiers(
  value: number,
  added: readonly Modifier[],
  numbering: Numbering,
): number | undefined {
  if (added.length === 0) return value;
  const parts = decodeKeycode(value, numbering);
  const { key, mods: own } = parts.kind === 'modified' ? parts : { key: value, mods: [] };
  const mods = onOneSide([...added, ...own]);
  return mods && key <= 0xff
    ? encodeKeycode({ kind: 'modified', mods, key }, numbering)
    : undefined;
}
