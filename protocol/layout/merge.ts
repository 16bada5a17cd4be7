import type { Board } from './board';
import { diffLayouts } from './diff';
import type { Layout } from './layout';
import type { Choose, Versions } from './part-format';
import { PART_FORMATS } from './parts';
import type { PartName } from './places';
import type { Plan } from './plan';
import { layoutProblems as problems } from './problems';

/** Records are equal whatever the order of their members. */
function isSame(one: unknown, other: unknown): boolean {
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return one === other;
  const members = Object.entries(one);
  return (
    members.length === Object.keys(other).length &&
    members.every(([name, value]) => isSame(value, (other as Record<string, unknown>)[name]))
  );
}

/** What to do with a place that holds neither the value to go from nor the one to go to. */
export type LaterChanges =
  /** It was changed since, and stays. */
  | 'keep'
  /** It is what the firmware made of our own write, and is written again. */
  | 'overwrite'
  /** The keyboard was wiped since: all is written, but for macros that were made after that. */
  | 'refill';

/** The way from one end of a write to the other, which touches only what that write changes. */
export function planBetween(board: Board, versions: Versions<Layout>, later: LaterChanges): Plan {
  let keptCount = 0;
  const chooser =
    (part: PartName): Choose =>
    ({ from, to, held }) => {
      const isEmpty = held instanceof Uint8Array && held.length === 0;
      if (later === 'refill' && (part !== 'macros' || isEmpty)) return to;
      if (isSame(from, to)) return held;
      if (later === 'overwrite' || isSame(held, from) || isSame(held, to)) return to;
      keptCount++;
      return held;
    };
  const merged = PART_FORMATS.flatMap((part) => {
    const [from, to, held] = [versions.from, versions.to, versions.held].map((it) => it[part.name]);
    if (to === undefined || held === undefined) return [];
    return [[part.name, part.merge({ from: from ?? held, to, held }, chooser(part.name))]];
  });
  const wanted: Layout = Object.fromEntries(merged);
  const notes = keptCount > 0 ? [problems.problem('later-changes-stay', { keptCount })] : [];
  return { wanted, changes: diffLayouts(board, versions.held, wanted), notes };
}
