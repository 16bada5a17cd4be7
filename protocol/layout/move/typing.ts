// Which keys a layout can type, and which of them a move would take away.
import { convertKeycode, decodeKeycode, isModifier, KC_A, withoutHold } from '../../keycodes';
import { positionOf } from '../../keycodes/modifiers';
import type { Board } from '../board';
import type { Move, Side } from './context';
import { hintOf, HINTS } from './hints';
import { actingLayers, actionsOf, isForTyping, outputsOf, reachedFrom, shownOn } from './layers';
import { standardKeyFor } from './names';

const run = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);

export const DIGITS = run(0x1e, 0x27);
const LETTERS = run(KC_A, 0x1d);
const ENTER_TO_SLASH = run(HINTS.enter, 0x38);
const FUNCTION_KEYS = run(0x3a, 0x45);
const INSERT_TO_PAGE_DOWN = run(0x49, 0x4e);
const ARROWS = run(HINTS.right, HINTS.up);
const LEFT_MODIFIERS = run(HINTS.leftCtrl, 0xe3);

/** The keys that nobody should lose, the most needed first. Those of a group belong side by side. */
const NEEDED: readonly (readonly number[])[] = [
  DIGITS,
  ...[...LETTERS, ...ENTER_TO_SLASH, ...LEFT_MODIFIERS].map((key) => [key]),
  ARROWS,
  FUNCTION_KEYS,
  ...INSERT_TO_PAGE_DOWN.map((key) => [key]),
];

/** The basic keys that a keycode sends when tapped or held. A right modifier counts as its left twin. */
export function sentBy(value: number, board: Board): number[] {
  const { numbering } = board;
  const parts = decodeKeycode(value, numbering);
  const mods = parts.kind === 'mod-tap' || parts.kind === 'one-shot-mod' ? parts.mods : [];
  const held = mods.map((mod) => HINTS.leftCtrl + positionOf(mod));
  const tap = standardKeyFor(value, board) ?? withoutHold(value, numbering);
  if (isModifier(tap)) return [HINTS.leftCtrl + ((tap - HINTS.leftCtrl) % 4), ...held];
  const hint = hintOf(convertKeycode(tap, numbering, 12) ?? HINTS.none);
  return [hint === HINTS.letter ? tap : hint, ...held];
}

/** What the keys of these layers send, also through their tap dances and as combos. */
export function typedOn(side: Side, layers: Iterable<number>): Set<number> {
  const acting = actingLayers(side);
  const values = new Set([...layers].flatMap((layer) => acting[layer] ?? []));
  const actions = [...values, ...outputsOf(values, side)].flatMap((value) =>
    actionsOf(value, side),
  );
  return new Set(actions.flatMap((value) => sentBy(value, side.board)));
}

/** All that the keyboard can type while it starts on this base layer. */
function typedFrom(base: number, side: Side): Set<number> {
  const layout = { ...side.layout, keys: side.layout.keys?.with(base, shownOn(base, side)) };
  return typedOn({ ...side, layout }, reachedFrom(base, side));
}

/**
 * The groups of needed keys that both keyboards could type, and that `after` cannot from this base
 * layer. A small keyboard has its digits on a layer, which a move from a large one replaces while
 * the row of digits finds no place. A pad is not for typing, and loses nothing.
 */
export function lostKeys({ source, target, layers }: Move, base: number, after: Side): number[][] {
  if (!isForTyping(target.layout.keys?.[base], target.board)) return [];
  const [had, has] = [typedFrom(base, target), typedFrom(base, after)];
  const given = typedOn(source, layers.keys());
  const isLost = (key: number): boolean => had.has(key) && given.has(key) && !has.has(key);
  return NEEDED.map((group) => group.filter(isLost)).filter(({ length }) => length > 0);
}
