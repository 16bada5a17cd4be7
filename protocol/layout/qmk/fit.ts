// Which of QMK's keyboards and layouts suit a keyboard. Keys are compared by row and column.
import { allKeys, isWired, visibleKeys } from '../../definitions/layout';
import type { Definition, Key, Matrix } from '../../definitions/types';
import type { QmkKeyboard, QmkLayout } from '../../formats/qmk/data';
import { namesAgree } from '../../product-name';

/** Each is `row,col`. */
export interface Places {
  /** Those that have a key under some layout option. */
  readonly all: ReadonlySet<string>;
  /** Those that the owner has keys on. */
  readonly shown: ReadonlySet<string>;
}

export const placesInLayout = ({ keys }: QmkLayout): Set<string> =>
  new Set(keys.map(({ matrix }) => matrix.join()));

export function placesOf({ layouts, matrix }: Definition, choices: readonly number[] = []): Places {
  const wired = (keys: readonly Key[]): Set<string> =>
    new Set(keys.filter((key) => isWired(key, matrix)).map(({ row, col }) => `${row},${col}`));
  return { all: wired(allKeys(layouts)), shown: wired(visibleKeys(layouts, choices)) };
}

const isSubset = (some: ReadonlySet<string>, all: ReadonlySet<string>): boolean =>
  [...some].every((place) => all.has(place));

/** The keyboard has each of the layout's keys. */
export const liesWithin = (layout: QmkLayout, { all }: Places): boolean =>
  isSubset(placesInLayout(layout), all);

/** The layout has each of the owner's keys. */
export const covers = (layout: QmkLayout, { shown }: Places): boolean =>
  isSubset(shown, placesInLayout(layout));

/** A layout that would lose one of the owner's keys counts only where each one would. */
export function fittingLayouts({ layouts }: QmkKeyboard, places: Places): readonly QmkLayout[] {
  const whole = layouts.filter((layout) => covers(layout, places));
  const some = whole.length > 0 ? whole : layouts;
  const within = some.filter((layout) => liesWithin(layout, places));
  return within.length > 0 ? within : some;
}

export const hasMatrix = ({ matrix }: QmkKeyboard, { rows, cols }: Matrix): boolean =>
  matrix.rows === rows && matrix.cols === cols;

/** Definitions name a keyboard by its product name or by its folder, as "Corne" is "Crkbd". */
export function goesByName({ name, folder }: QmkKeyboard, own: string): boolean {
  const parts = folder.split('/').filter((part) => !/^(rev|v)?\d+\w?$/.test(part));
  // The first of several folders is the maker's, who has other keyboards too.
  const models = parts.length > 1 ? parts.slice(1) : parts;
  return [name, folder, ...models].some((each) => namesAgree(each, own));
}
