// Finds the keys that lie under the fingers on a layer for typing. Every recipe starts from these.
import type { ListedLayout } from '../../host-layouts/layout';
import { decodeKeycode, isLetter, KC_A, KC_NO, withoutHold } from '../../keycodes';
import type { Problem } from '../../problem';
import type { Side } from '../move/context';
import { findHands } from '../move/hands';
import { placedKeys } from '../move/placed-keys';
import { type Spot, spotsOf } from '../move/spots';
import { recognise, type Recognised } from './arrangements';
import { recipeProblems } from './problems';

/** A keyboard, and the keys that a recipe is changing. */
export interface Draft extends Side {
  /** A copy of the layout's keys, which the recipe writes into. */
  readonly keys: number[][];
  /** The computer's layout; undefined for US. */
  readonly host: ListedLayout | undefined;
  /** A layer as a message mentions it: by its name, or else by its number. */
  readonly mention: (layer: number) => string | number;
  readonly note: (problem: Problem) => void;
}

export const COLUMNS = 10;

export interface Base {
  readonly layer: number;
  /** The draft's own row of keycodes. */
  readonly values: number[];
  /** The places of the thirty keys under the fingers, row by row from QWERTY's Q to its slash. */
  readonly cells: readonly (number | undefined)[];
  readonly spots: readonly Spot[];
  readonly arrangement: Recognised;
}

/** It throws for a keyboard without rows of letter keys, such as a number pad. */
export function findBase(draft: Draft, layer: number): Base {
  const { board, layout, host } = draft;
  const values = draft.keys[layer] ?? [];
  const typed = values.map((value) => typedBy(value, draft));
  const baseBy = (hints: readonly number[]): Base | undefined => {
    const placed = placedKeys(board, { keys: [hints], layoutOptions: layout.layoutOptions });
    const hands = findHands(placed);
    if (!hands) return undefined;
    const cells = [0, 1, 2].flatMap((row) => hands.map((column) => column[row]?.at));
    const arrangement = recognise(
      cells.map((at) => typed[at ?? -1]),
      host,
    );
    return { layer, values, cells, arrangement, spots: spotsOf(placed, hands).all };
  };
  const first = baseBy(typed);
  if (!first) throw recipeProblems.error('recipe-no-hands', { name: board.name });
  if (first.arrangement.missCount === 0) return first;
  // A small keyboard has keys such as Enter among its letters, which can lead the search astray.
  const second = baseBy(typed.map((key) => (isLetter(key) ? key : KC_NO)));
  return second && second.arrangement.missCount < first.arrangement.missCount ? second : first;
}

/** The key at a place beyond the thirty, where Q is in column 0 of row 0. A wide one counts by its near end. */
export function keyNear({ spots, cells }: Base, column: number, row: number): number | undefined {
  const distance = (spot: Spot): number =>
    Math.max(0, Math.abs(spot.column - column) - (spot.width - 1) / 2);
  return spots
    .filter((spot) => !cells.includes(spot.key.at) && Math.abs(spot.row - row) < 0.55)
    .filter((spot) => distance(spot) < 0.55)
    .sort((one, other) => distance(one) - distance(other))[0]?.key.at;
}

/** The last key that is an ordinary one in every numbering. Media keys and modifiers follow it. */
const KC_EXSEL = 0xa4;

export const isOrdinary = (value: number): boolean => value >= KC_A && value <= KC_EXSEL;

/** A keycode as what it does when tapped, and the bits that say what it does when held. */
export function splitHold(value: number, { board }: Side): { tap: number; hold: number } {
  const tap = withoutHold(value, board.numbering);
  return { tap, hold: value - tap };
}

/** What a key types when it is tapped once, also where it is a tap dance. */
export function typedBy(value: number, side: Side): number {
  const parts = decodeKeycode(value, side.board.numbering);
  const dance = parts.kind === 'tap-dance' ? side.layout.tapDances?.[parts.index] : undefined;
  return dance?.tap || splitHold(value, side).tap;
}
