// Letter layouts. Keys trade places, so nothing is lost, and what a key does when held stays with the finger.
import { isBlank, isLetter, KC_NO } from '../../keycodes';
import { isMark } from '../move/hints';
import { nameOfKey } from '../move/names';
import { CELLS, keycodesOf, QWERTY, usKeys } from './arrangements';
import { type Base, type Draft, keyNear, splitHold, typedBy } from './base';
import type { LetterRecipe } from './list';
import { recipeProblems as problems } from './problems';

/** As column and row. Only Dvorak changes these. */
const OUTER_PLACES = [
  [10, 1],
  [10, 0],
  [11, 0],
  [10, -1],
  [11, -1],
] as const;
const OUTER_MARKS = usKeys("'[]-=/");
/** With fewer letters than this under the fingers, those keys have other work. */
const ENOUGH_LETTERS = 20;

/** A key that takes part, with what it holds. */
interface Slot {
  readonly at: number;
  /** Its place in an arrangement. */
  readonly index: number;
  readonly tap: number;
  readonly hold: number;
  readonly typed: number;
}

function slotsOf(draft: Draft, base: Base): Slot[] {
  const places = [
    ...base.cells,
    ...OUTER_PLACES.map(([column, row]) => keyNear(base, column, row)),
  ];
  const slots = places.flatMap((at, index) => {
    if (at === undefined || places.indexOf(at) !== index) return [];
    const value = base.values[at] ?? KC_NO;
    return { at, index, ...splitHold(value, draft), typed: typedBy(value, draft) };
  });
  const cells = slots.filter(({ index }) => index < CELLS);
  // A key such as Enter that is pushed aside stays under the fingers, where the next recipe finds it.
  if (!cells.every(({ typed }) => QWERTY.includes(typed))) return cells;
  return slots.filter(({ index, typed }) => index < CELLS || OUTER_MARKS.includes(typed));
}

function assertFits(draft: Draft, base: Base, slots: readonly Slot[], wanted: number[]): void {
  const { board } = draft;
  const others = slots.filter(({ typed }) => !isLetter(typed) && !isBlank(typed));
  const letterCount = slots.filter(({ typed }) => isLetter(typed)).length;
  if (letterCount < ENOUGH_LETTERS && others.length > CELLS - ENOUGH_LETTERS) {
    throw problems.error('recipe-no-hands', { name: board.name });
  }
  const apart = base.spots
    .map(({ key }) => typedBy(base.values[key.at] ?? KC_NO, draft))
    .find((typed) => isLetter(typed) && !slots.some((slot) => slot.typed === typed));
  if (apart !== undefined) {
    const params = { layer: draft.mention(base.layer), key: nameOfKey(apart, board) };
    throw problems.error('recipe-letter-apart', params);
  }
  const homeless = wanted.find((key, index) => isLetter(key) && base.cells[index] === undefined);
  if (homeless !== undefined) {
    throw problems.error('recipe-no-key-for', {
      name: board.name,
      key: nameOfKey(homeless, board),
    });
  }
}

/** For each slot, the slot whose key it gets. */
function pairUp(slots: readonly Slot[], now: readonly number[], wanted: number[]): Map<Slot, Slot> {
  const pairs = new Map<Slot, Slot>();
  const left = new Set(slots);
  const rules: ((to: Slot, from: Slot) => boolean)[] = [
    (to, from) => from.typed === wanted[to.index],
    // A key that stands where the semicolon belongs goes where the semicolon goes.
    (to, from) => now[from.index] === wanted[to.index],
    (to, from) => to === from,
    () => true,
  ];
  for (const fits of rules) {
    for (const to of slots.filter((slot) => !pairs.has(slot))) {
      const from = [to, ...left].find((slot) => left.has(slot) && fits(to, slot));
      if (!from) continue;
      pairs.set(to, from);
      left.delete(from);
    }
  }
  return pairs;
}

export function arrangeLetters(draft: Draft, base: Base, recipe: LetterRecipe): void {
  const wanted = keycodesOf(recipe, draft.host);
  const slots = slotsOf(draft, base);
  assertFits(draft, base, slots, wanted);

  const { keycodes: now, missCount } = base.arrangement;
  // Where the two arrangements agree, a mark that the owner has put there stays.
  const isKnown = missCount === 0;
  const moving = slots.filter(
    ({ index }) => now[index] !== wanted[index] || (!isKnown && index < CELLS),
  );

  const became = new Map<number, number>();
  const put = (at: number, tap: number, hold: number): void => {
    base.values[at] = tap <= 0xff ? hold + tap : tap;
  };
  for (const [to, from] of pairUp(moving, now, wanted)) {
    const tap = isBlank(from.tap) ? (wanted[to.index] ?? KC_NO) : from.tap;
    put(to.at, tap, to.hold);
    if (isLetter(to.typed)) became.set(to.typed, tap);
    if (to !== from && !isLetter(typedBy(tap, draft)) && !isMark(typedBy(tap, draft))) {
      draft.note(problems.problem('recipe-key-moved', { key: nameOfKey(tap, draft.board) }));
    }
  }
  // An Alice has its B under both hands, and the second B must become what the first one does.
  for (const { key, column } of base.spots) {
    if (base.cells.includes(key.at) || Math.abs(column - 4.5) > 1.5) continue;
    const { tap, hold } = splitHold(base.values[key.at] ?? KC_NO, draft);
    const next = became.get(tap);
    if (next !== undefined) put(key.at, next, hold);
  }
}
