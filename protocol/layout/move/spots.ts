import { FIRST_RIGHT_COLUMN, type Hands, isStaggered, pressedX } from './hands';
import { type Hint, HINTS, hintOf } from './hints';
import type { PlacedKey } from './placed-keys';

/**
 * `main` is the block that a 60% keyboard has. `middle` is between the hands, `top` is the
 * function row, and `left` and `right` are macro columns, navigation keys and numpads.
 */
export type Zone = 'main' | 'middle' | 'top' | 'arrows' | 'left' | 'right';

/**
 * A key as the hands find it, with the keyboard's stagger, tilt and gap taken out. QWERTY's Q is in
 * column 0 of row 0, and its slash in column 9 of row 2.
 */
export interface Spot {
  readonly key: PlacedKey;
  readonly hint: Hint;
  readonly zone: Zone;
  readonly column: number;
  readonly row: number;
  readonly width: number;
}

/** A keyboard as the hands find it. */
export interface Spots {
  readonly isStaggered: boolean;
  readonly all: readonly Spot[];
}

const LAST_COLUMN = 9;
const THUMB_ROW = 3;
const FUNCTION_ROW = -2;
/** Escape and F1 to F12. */
const FUNCTION_KEYS = 13;

interface Cell {
  readonly key: PlacedKey;
  readonly column: number;
  readonly row: number;
  /** How far the hand is turned here, in radians clockwise. */
  readonly turn: number;
}

function cellsOf(hands: Hands, staggered: boolean): Cell[] {
  return hands.flatMap((keys, column) => {
    const [top, home] = keys;
    const isOuter = column === 0 || column === LAST_COLUMN;
    // Staggered keys line up in rows and the others in columns. An Alice's ends are level.
    const [from, to] = column < FIRST_RIGHT_COLUMN ? [column - 1, column] : [column, column + 1];
    const alongRow = (a: PlacedKey, b: PlacedKey): number => Math.atan2(b.y - a.y, b.x - a.x);
    const turn = !staggered
      ? Math.atan2(pressedX(top) - pressedX(home), home.y - top.y)
      : isOuter
        ? 0
        : alongRow(hands[from]?.[1] ?? home, hands[to]?.[1] ?? home);
    return keys.flatMap((key, row) => (key ? [{ key, column, row, turn }] : []));
  });
}

function offsetFrom({ key: from, turn }: Cell, key: PlacedKey): { across: number; down: number } {
  const [dx, dy] = [key.x - pressedX(from), key.y - from.y];
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  return { across: dx * cos + dy * sin, down: dy * cos - dx * sin };
}

const least = <Item>(items: readonly Item[], measure: (item: Item) => number): Item =>
  items.reduce((best, item) => (measure(item) < measure(best) ? item : best));

function spotOf(key: PlacedKey, hands: Hands, cells: readonly Cell[], staggered: boolean): Spot {
  const nearest = least(cells, (cell) =>
    Math.hypot(key.x - pressedX(cell.key), key.y - cell.key.y),
  );
  const cell = least(
    cells.filter(({ column }) => column === nearest.column),
    (each) => Math.abs(offsetFrom(each, key).down),
  );
  const { across, down } = offsetFrom(cell, key);
  const row = cell.row + down;
  let column = cell.column + across;
  let zone: Zone = 'main';

  // However far apart the hands are, what lies between them is between columns 4 and 5.
  const inward = cell.column === 4 ? across : cell.column === 5 ? -across : 0;
  if (inward > 0) {
    const gap = Math.max(1, hands[5][1].x - hands[4][1].x);
    if (row > -0.5 || !staggered) column = cell.column + across / gap;
    if (inward > 0.7 && row < 2.5) zone = 'middle';
  }
  // The digits of a staggered keyboard lie half a key left of their fingers' columns.
  if (staggered && row < -0.5) column += 0.5;

  if (key.x > pressedX(hands[LAST_COLUMN][1]) + (staggered ? 3.9 : 3.5)) zone = 'right';
  else if (key.x < hands[0][1].x - (staggered ? 2.3 : 2.5)) zone = 'left';

  const spot = { key, hint: hintOf(key.keycode), zone, column, row, width: key.w };
  // The tall Enter of ISO keyboards is struck where ANSI's is.
  const isTallEnter = zone === 'main' && key.h > 1.5 && column > 10.5 && Math.abs(row - 0.5) < 0.3;
  return isTallEnter ? { ...spot, column: 11.625, row: 1, width: 2.25 } : spot;
}

/** Makers space the function keys as they like, so these are counted and not measured. */
function withFunctionRow(spots: readonly Spot[]): Spot[] {
  const high = spots.filter(({ row, column }) => row < -1.6 && column > -1.7);
  const lowest = Math.max(...high.filter(({ zone }) => zone !== 'right').map(({ row }) => row));
  const keys = high
    .filter(({ row }) => Math.abs(row - lowest) < 0.8)
    .sort((a, b) => a.key.x - b.key.x);
  const counted = keys.length < FUNCTION_KEYS - 1 ? [] : keys;
  // A row that starts over the digits has no Escape.
  const first = (counted[0]?.column ?? 0) > -0.3 ? 0 : -1;
  return spots.map((spot) => {
    const rank = counted.indexOf(spot);
    if (rank < 0) return spot;
    return rank + first < FUNCTION_KEYS - 1
      ? { ...spot, zone: 'top', column: rank + first, row: FUNCTION_ROW, width: 1 }
      : { ...spot, zone: 'right' };
  });
}

/** Finds the inverted T by its shape, so that it is known whatever its keys hold. */
function withArrows(spots: readonly Spot[]): Spot[] {
  const beside = ({ key }: Spot, dx: number, dy: number): Spot | undefined =>
    spots.find(
      ({ key: { x, y, w } }) => w === 1 && Math.hypot(x - key.x - dx, y - key.y - dy) < 0.2,
    );
  const shapes = spots
    .filter(({ key, column, row }) => key.w === 1 && column > 9.5 && row > 1.5 && row < 2.7)
    .sort((a, b) => a.key.x - b.key.x)
    .map((up) => [beside(up, 1, 1), beside(up, -1, 1), beside(up, 0, 1), up] as const)
    .filter((shape) => shape.every((spot) => spot !== undefined));
  const arrows: readonly (Spot | undefined)[] =
    shapes.find(([, , , up]) => up.hint === HINTS.up) ??
    shapes.find(([, , , up]) => !beside(up, -1, 0) && up.hint === HINTS.none) ??
    shapes.find(([, , , up]) => !beside(up, -1, 0) && up.column < 14.5) ??
    [];
  return spots.map((spot) => {
    const index = arrows.indexOf(spot);
    if (index < 0) return spot;
    return {
      ...spot,
      zone: 'arrows',
      hint: spot.hint === HINTS.none ? HINTS.right + index : spot.hint,
      column: 12 + ([1, -1][index] ?? 0),
      row: spot === arrows[3] ? THUMB_ROW - 1 : THUMB_ROW,
    };
  });
}

/** Each key's place, measured from the nearest key under a finger. */
export function spotsOf(keys: readonly PlacedKey[], hands: Hands): Spots {
  const staggered = hands.filter(isStaggered).length >= FIRST_RIGHT_COLUMN;
  const cells = cellsOf(hands, staggered);
  const spots = withFunctionRow(keys.map((key) => spotOf(key, hands, cells, staggered)));
  return { isStaggered: staggered, all: staggered ? withArrows(spots) : spots };
}
