import { oncePer } from '../../once-per';
import { type Hint, HINTS, hintOf, isMarkAmongLetters } from './hints';
import type { PlacedKey } from './placed-keys';

/** The keys of one finger's column: above the home row, in it and below it, as Q, A and Z. */
export type Column = readonly [top: PlacedKey, home: PlacedKey, bottom: PlacedKey | undefined];

/** Ten columns from left to right, five for each hand. */
export type Hands = readonly [...Hand, ...Hand];
type Hand = readonly [Column, Column, Column, Column, Column];

const COLUMN_COUNT = 10;
export const FIRST_RIGHT_COLUMN = 5;

const areHands = (columns: readonly Column[]): columns is Hands => columns.length === COLUMN_COUNT;

/** No keyboard for typing has more keys, and the search grows with their square. */
const MAX_KEYS = 400;
/** Keys that a definition draws on top of each other must not multiply the search. */
const MAX_NEIGHBOURS = 3;
/** How many of the best paths go on: to the next column, and to any column beyond the left hand. */
type Beam = Readonly<Record<'step' | 'cross', number>>;
/** Letters make the right path stand out early. Shapes alone leave many in the running. */
const BEAMS = { letters: { step: 40, cross: 16 }, shapes: { step: 400, cross: 24 } };
const ENOUGH_LETTERS = 20;

/** Whether QWERTY has a letter there. Small keyboards put other keys in the four other cells. */
export const isLetterCell = (column: number, row: number): boolean =>
  column < ([10, 9, 7][row] ?? 0);

/** `Math.hypot` is several times slower, and the search spends most of its time here. */
const length = (dx: number, dy: number): number => Math.sqrt(dx * dx + dy * dy);

const distance = (a: PlacedKey, b: PlacedKey): number => length(b.x - a.x, b.y - a.y);

/** A wide key at the right end of a row is pressed at its left end. */
export const pressedX = ({ x, w }: PlacedKey): number => x - Math.max(0, w - 1) / 2;

/** In a staggered column the keys are further apart than in a straight one, however it is turned. */
export const isStaggered = ([top, home, bottom]: Column): boolean =>
  bottom !== undefined && Math.abs(top.x + bottom.x - 2 * home.x) + distance(home, bottom) > 1.09;

interface Neighbours {
  readonly hint: Hint;
  readonly above: readonly PlacedKey[];
  readonly below: readonly PlacedKey[];
  readonly right: readonly PlacedKey[];
  /** The keys of about the same height to the left, nearest first. */
  readonly rowToLeft: readonly PlacedKey[];
  readonly thumbCost: number;
}

function neighboursOf(key: PlacedKey, keys: readonly PlacedKey[]): Neighbours {
  const nearest = (fits: (other: PlacedKey) => boolean): PlacedKey[] =>
    keys.filter(fits).sort((a, b) => distance(key, a) - distance(key, b));
  const isOver = (upper: PlacedKey, lower: PlacedKey): boolean =>
    Math.abs(lower.y - upper.y - 1) < 0.45 && Math.abs(pressedX(lower) - pressedX(upper) - 0.1) < 1;
  const isBeside = (other: PlacedKey): boolean =>
    Math.abs(pressedX(other) - key.x - 1.05) < 0.6 && Math.abs(other.y - key.y) < 1.1;
  return {
    hint: hintOf(key.keycode),
    above: nearest((other) => isOver(other, key)).slice(0, MAX_NEIGHBOURS),
    below: nearest((other) => isOver(key, other)).slice(0, MAX_NEIGHBOURS),
    right: nearest(isBeside).slice(0, MAX_NEIGHBOURS),
    rowToLeft: nearest((other) => other.x < key.x - 0.5 && Math.abs(other.y - key.y) < 0.6),
    thumbCost: thumbCost(key, keys),
  };
}

/** Below the index fingers' keys comes one more row, for the thumbs. */
function thumbCost(bottom: PlacedKey, keys: readonly PlacedKey[]): number {
  const depths = keys
    .filter(({ x, y, w }) => y > bottom.y + 0.5 && Math.abs(x - bottom.x) < w / 2 + 0.6)
    .map(({ y }) => y - bottom.y);
  if (depths.length === 0) return 0.4;
  return Math.max(...depths) > 1.8 ? 0.3 : 0;
}

/** The best columns so far, as a list that runs from the latest back to the first. */
interface Path {
  readonly column: Column;
  readonly score: number;
  readonly before?: Path;
}

const likeliest = (paths: readonly Path[], count: number): Path[] =>
  [...paths].sort((a, b) => b.score - a.score).slice(0, count);

/**
 * Scores say how much some keys look like the place of the hands. A key that holds any letter,
 * or a mark that may have traded places with one, gives 3. What shapes give is kept well below that, and decides on a blank keyboard.
 */
class Search {
  readonly #near: (key: PlacedKey) => Neighbours;
  readonly #columns: Column[];
  readonly #middleX: number;

  constructor(
    keys: readonly PlacedKey[],
    private readonly beam: Beam,
  ) {
    this.#near = oncePer((key: PlacedKey) => neighboursOf(key, keys));
    this.#columns = keys.flatMap((home) => {
      const { above, below } = this.#near(home);
      return above.flatMap((top) =>
        [...below, undefined].map((bottom): Column => [top, home, bottom]),
      );
    });
    const xs = keys.map(({ x }) => x);
    this.#middleX = (Math.min(...xs) + Math.max(...xs)) / 2;
  }

  /** A beam search: for each finger in turn, the best way to reach each column. */
  run(): Hands | undefined {
    let paths: Path[] = this.#columns.map((column) => ({
      column,
      score: this.#scoreColumn(column, 0) + this.#scoreLeftEdge(column),
    }));
    for (let index = 1; index < COLUMN_COUNT; index++) {
      const steps = index === FIRST_RIGHT_COLUMN ? this.#cross(paths) : this.#step(paths, index);
      paths = steps.map((path) => ({
        ...path,
        score: path.score + this.#scoreColumn(path.column, index),
      }));
    }
    const hands: Column[] = [];
    for (let path = likeliest(paths, 1).at(0); path; path = path.before) hands.unshift(path.column);
    return areHands(hands) ? hands : undefined;
  }

  #extend(from: readonly Path[], column: Column, score: (last: Column) => number): Path[] {
    let best: Path | undefined;
    for (const before of from) {
      const total = before.score + score(before.column);
      if (total > (best?.score ?? -Infinity)) best = { column, before, score: total };
    }
    return best ? [best] : [];
  }

  /** To the next column of the same hand, whose three keys all lie the same step further on. */
  #step(paths: readonly Path[], index: number): Path[] {
    const reaching = new Map<PlacedKey, Path[]>();
    for (const path of likeliest(paths, this.beam.step)) {
      for (const key of this.#near(path.column[1]).right) {
        reaching.set(key, [...(reaching.get(key) ?? []), path]);
      }
    }
    const reached = this.#columns.filter(([, home]) => reaching.has(home));
    return reached.flatMap((column) =>
      this.#extend(reaching.get(column[1]) ?? [], column, (last) => {
        const [dx, dy] = [pressedX(column[1]) - last[1].x, column[1].y - last[1].y];
        let cost = 0.6 * Math.abs(dy) + Math.abs(dx - 1);
        if (isStaggered(last)) {
          // The bottom row lies right of the home row, which tells an Alice's N from its second B.
          const [, home, bottom = home] = last;
          cost += Math.max(0, (home.x - bottom.x) * dx + (home.y - bottom.y) * dy);
        } else {
          // Straight columns rise towards the middle finger, which is the longest.
          const rise = index % FIRST_RIGHT_COLUMN <= 2 ? -dy : dy;
          cost += 3 * Math.min(0.2, Math.max(0, -rise));
        }
        for (const row of [0, 2]) {
          const [from, to] = [last[row], column[row]];
          if (to && last.includes(to)) return -Infinity;
          if (!from || !to) continue;
          if (pressedX(to) - pressedX(from) < 0.4) return -Infinity;
          cost += 2 * length(pressedX(to) - from.x - dx, to.y - from.y - dy);
        }
        return -cost;
      }),
    );
  }

  /** To the right hand, which may lie beyond a gap or beyond other keys. */
  #cross(paths: readonly Path[]): Path[] {
    const leaders = likeliest(paths, this.beam.cross);
    return this.#columns.flatMap((column) =>
      this.#extend(leaders, column, (last) => {
        const [left, right] = [last[1], column[1]];
        if (column.some((key, row) => key && last[row] && key.x - last[row].x < 0.5)) {
          return -Infinity;
        }
        const between = this.#near(right).rowToLeft.filter(({ x }) => x > left.x + 0.5).length;
        const isApart = right.x - left.x > 1.4;
        // The halves of a split keyboard with straight columns mirror each other.
        const lopsided =
          isApart && !isStaggered(last) ? Math.abs(left.x + right.x - 2 * this.#middleX) : 0;
        const tilt = Math.max(0, Math.abs(right.y - left.y) - 0.25);
        // An Alice has its B under both hands, and the right hand's column is the next one.
        const isTwin = this.#isLetterTwice(last[2], column[2]);
        const cost = 2 * tilt + 0.15 * Math.min(between, 3) + 0.5 * Math.min(lopsided, 2);
        return -cost - (isTwin ? 4 : 0);
      }),
    );
  }

  #isLetterTwice(a: PlacedKey | undefined, b: PlacedKey | undefined): boolean {
    return a !== undefined && a.keycode === b?.keycode && this.#near(a).hint === HINTS.letter;
  }

  /** One key lies beside the left little finger, and on most keyboards it is a wide one. */
  #scoreLeftEdge([, home]: Column): number {
    const [beside, ...beyond] = this.#near(home).rowToLeft;
    if (!beside) return -0.3;
    return beside.w > 1.2 ? 1 : -0.6 * Math.min(beyond.length, 2);
  }

  #scoreColumn(column: Column, index: number): number {
    const [top, home, bottom] = column;
    const cells = column.reduce((sum, key, row) => sum + this.#scoreCell(key, index, row), 0);
    // A staggered row lies a quarter key right of the top row, and the next half a key further.
    const slant = (upper: PlacedKey, lower: PlacedKey, usual: number): number => {
      const dx = pressedX(lower) - pressedX(upper);
      const stretch = length(dx, lower.y - upper.y) - length(usual, 1);
      return 2 * Math.max(0, stretch) + 0.3 * Math.max(0, 0.1 - dx);
    };
    const shape = slant(top, home, 0.25) + (bottom ? slant(home, bottom, 0.5) : 0);
    const isIndexFinger = Math.abs(index - 4.5) < 2;
    return cells - shape - (isIndexFinger && bottom ? this.#near(bottom).thumbCost : 0);
  }

  #scoreCell(key: PlacedKey | undefined, column: number, row: number): number {
    const isForLetter = isLetterCell(column, row);
    if (!key) return isForLetter ? -3 : -1.2;
    const size = key.w > 1.2 || key.h > 1.2 ? (isForLetter ? -2 : -0.3) : 0;
    const { hint } = this.#near(key);
    if (hint === HINTS.none) return size;
    if (hint === HINTS.letter || isMarkAmongLetters(hint)) return size + 3;
    return size - (isForLetter ? 1 : 0.3);
  }
}

function holdsOnlyLetters(hands: Hands): boolean {
  return hands.every((column, index) =>
    column.every((key, row) => {
      if (!key || !isLetterCell(index, row)) return true;
      const hint = hintOf(key.keycode);
      return hint === HINTS.letter || isMarkAmongLetters(hint);
    }),
  );
}

/**
 * Finds the thirty keys under the fingers, from the keyboard's shape and from which keys hold
 * letters, whichever those are. A numpad or a macropad has none.
 */
export function findHands(keys: readonly PlacedKey[]): Hands | undefined {
  if (keys.length > MAX_KEYS) return undefined;
  const letters = keys.filter(({ keycode }) => hintOf(keycode) === HINTS.letter).length;
  const quick = letters >= ENOUGH_LETTERS ? new Search(keys, BEAMS.letters).run() : undefined;
  // The quick search drops the right path early if Q and W, say, have been given other jobs.
  return quick && holdsOnlyLetters(quick) ? quick : new Search(keys, BEAMS.shapes).run();
}
