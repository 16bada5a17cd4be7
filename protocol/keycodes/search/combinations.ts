import { modifierOf } from '../basic-keys';
import { decodeKeycode, encodeIfItFits } from '../codec';
import type { Modifier } from '../modifiers';
import type { Numbering } from '../numbering';
import { KC_NO, KC_TRNS, type KeycodeParts } from '../parts';
import type { Characters } from './characters';
import { leadingModifiers, onOneSide, withModifiers } from './modifier-words';
import { means, type Term } from './terms';
import { isWord } from './text';

export interface Match {
  readonly value: number;
  readonly cost: number;
  /** The id of the action that it was found as. */
  readonly action?: string;
}

/** What it takes to find the parts of a combination. */
export interface Finder {
  readonly numbering: Numbering;
  readonly characters: Characters;
  /** The keys and actions that terms name, best first. */
  named(terms: readonly Term[]): Match[];
}

/** A name that fits as it is, such as "control panel", beats a shortcut. Nothing beats "hold". */
const COST = { shortcut: 0.2, character: -0.25, tapHold: -0.5, otherWayRound: 0.3, unsaid: 0.9 };
/** A combination is made with this many of the matches for its key, if they are nearly as good. */
const ALTERNATIVES = { count: 6, cost: 1.2 };

const LINKS =
  'when while if on for as and or but is it the with to mod else otherwise then key'.split(' ');

function nearlyBest(matches: readonly Match[]): Match[] {
  const most = (matches[0]?.cost ?? 0) + ALTERNATIVES.cost;
  return matches.slice(0, ALTERNATIVES.count).filter(({ cost }) => cost <= most);
}

function encoded(parts: KeycodeParts, cost: number, { numbering }: Finder): Match[] {
  const value = encodeIfItFits(parts, numbering);
  return value === undefined ? [] : [{ value, cost }];
}

/** Shortcuts such as "ctrl+shift+t", and modifiers alone such as "ctrl shift". */
export function shortcuts(terms: readonly Term[], finder: Finder): Match[] {
  const { mods, cost, rest } = leadingModifiers(terms);
  if (mods.length === 0) return [];
  const [only] = rest;
  const character = only && rest.length === 1 && finder.characters.inShortcuts.get(only.text);
  const keys = nearlyBest([
    ...(character ? [{ value: character, cost: COST.character }] : []),
    ...(rest.length === 0 && mods.length > 1 ? [{ value: KC_NO, cost: 0 }] : []),
    ...finder
      .named(rest)
      .filter(({ value, action }) => !action && value > KC_TRNS && !modifierOf(value)),
  ]);
  return keys.flatMap((key) => {
    const value = withModifiers(key.value, mods, finder.numbering);
    return value === undefined ? [] : { value, cost: COST.shortcut + cost + key.cost };
  });
}

/** Modifiers for the next key, such as "sticky shift". */
export function oneShots(terms: readonly Term[], finder: Finder): Match[] {
  const others = terms.filter((term) => !means(term, 'oneshot', 'key'));
  if (!terms.some((term) => means(term, 'oneshot'))) return [];
  return holdsOf(others, finder).flatMap(({ mods, cost }) =>
    mods ? encoded({ kind: 'one-shot-mod', mods }, cost, finder) : [],
  );
}

interface Hold {
  readonly mods?: readonly Modifier[];
  readonly layer?: number;
  readonly cost: number;
}

/** The modifiers or the layer that terms name. */
function holdsOf(terms: readonly Term[], finder: Finder): Hold[] {
  const { mods, cost, rest } = leadingModifiers(terms);
  const oneSided = mods.length > 0 && rest.length === 0 && onOneSide(mods);
  const holds = finder.named(terms).flatMap(({ value, cost }): (Hold & Match)[] => {
    const mod = modifierOf(value);
    if (mod) return [{ value, cost, mods: [mod] }];
    const parts = decodeKeycode(value, finder.numbering);
    const isHeld = parts.kind === 'layer-action' && parts.action === 'MO';
    return isHeld ? [{ value, cost, layer: parts.layer }] : [];
  });
  return [...(oneSided ? [{ mods: oneSided, cost }] : []), ...holds.slice(0, ALTERNATIVES.count)];
}

const isHoldWord = (term: Term): boolean => means(term, 'hold', 'long');
const isTapWord = (term: Term): boolean => means(term, 'tap', 'press', 'short', 'alone');
const isMarker = (term: Term): boolean => isHoldWord(term) || isTapWord(term);
const isSeparator = ({ text }: Term): boolean => !isWord(text) && text !== '+';
const isGlue = (term: Term): boolean =>
  isMarker(term) || isSeparator(term) || LINKS.includes(term.text);

/** One half of a tap and a hold, without the words that only say which half it is. */
function coreOf(half: readonly Term[]): Term[] {
  const core = half.filter((term) => !isGlue(term));
  // Chinese says "click" for a tap, and Korean has one word for Tab and tap.
  if (core.length > 1 && ['click', 'tab'].includes(core[0]?.text ?? '')) return core.slice(1);
  // The plus joins the halves in "esc + hold ctrl".
  if (core.length > 1 && core.at(-1)?.text === '+' && !means(core[0], 'volume', 'numpad'))
    return core.slice(0, -1);
  if (core.length > 0) return core;
  // The key itself is punctuation, as in "; hold ctrl".
  const marks = half.filter((term) => !isWord(term.text));
  const mark = marks.find(({ text }) => text !== ',') ?? marks[0];
  return mark ? [mark] : [];
}

/** The places where the terms may be cut into a tap and a hold. */
function cutsOf(terms: readonly Term[]): number[] {
  const cuts = [...terms.keys()].slice(1);
  if (!terms.some(isHoldWord)) {
    const isPair = (at: number): boolean => ['/', 'or'].includes(terms[at]?.text ?? '');
    if (terms.some(isTapWord)) return cuts.filter((at) => at > terms.findIndex(isTapWord));
    return cuts.filter((at) => isPair(at) && at < terms.length - 1);
  }
  // "Hold left shift" is one key, and not the left arrow with Shift.
  const isAtGlue = (at: number): boolean => terms.slice(at - 1, at + 1).some(isGlue);
  const opening = terms.slice(0, 3).findIndex((term) => !isGlue(term));
  const isAnnounced = terms.slice(0, Math.max(0, opening)).filter(isMarker).length > 1;
  return isAnnounced ? cuts : cuts.filter(isAtGlue);
}

/** Whether "hold" belongs to the first half. It may stand before its key or after it. */
function isHoldFirst(terms: readonly Term[]): boolean {
  const at = terms.findIndex(isHoldWord);
  const last = terms.findLast((term) => isWord(term.text));
  const hasKey = (part: readonly Term[]): boolean => coreOf(part).length > 0;
  if (at < 0) return false;
  return last && isMarker(last) ? hasKey(terms.slice(at + 1)) : !hasKey(terms.slice(0, at));
}

/** Keys with two jobs, such as "esc, hold ctrl" or "layer 1 when held, space when tapped". */
export function tapHolds(terms: readonly Term[], finder: Finder): Match[] {
  function pair(tap: Term[], hold: Term[], extra: number): Match[] {
    const holds = holdsOf(hold, finder);
    // A symbol that needs Shift does not fit, and no lesser match may stand in for it.
    const keys = holds.length > 0 ? nearlyBest(finder.named(tap)) : [];
    if ((keys[0]?.value ?? Infinity) > 0xff) return [];
    return keys.flatMap(({ value: key, cost: keyCost }) =>
      holds.flatMap(({ mods, layer = 0, cost }) => {
        const parts: KeycodeParts = mods
          ? { kind: 'mod-tap', mods, key }
          : { kind: 'layer-tap', layer, key };
        return key > 0xff ? [] : encoded(parts, COST.tapHold + extra + keyCost + cost, finder);
      }),
    );
  }

  const holdsFirst = isHoldFirst(terms);
  // Without the word "hold", as in "esc/ctrl", it is only a guess.
  const extra = terms.some(isHoldWord) ? 0 : COST.unsaid;
  const seen = new Set<string>();
  return cutsOf(terms).flatMap((at) => {
    const [first, second] = [coreOf(terms.slice(0, at)), coreOf(terms.slice(at))];
    const id = [first, second].map((half) => half.map(({ text }) => text).join(' ')).join('\n');
    if (first.length === 0 || second.length === 0 || seen.has(id)) return [];
    seen.add(id);
    const [tap, hold] = holdsFirst ? [second, first] : [first, second];
    const asWritten = pair(tap, hold, extra);
    return asWritten.length > 0 ? asWritten : pair(hold, tap, extra + COST.otherWayRound);
  });
}
