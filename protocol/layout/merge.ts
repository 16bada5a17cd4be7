import type { Keyboard } from '../hub/context';
import { diffContents } from '../features/backups/contents';
import type { Choose, Contents, PartName, Versions } from './part';
import { PARTS } from './parts';
import type { Plan } from './plan';
import { backupProblems } from '../features/backups/problems';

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
export function planBetween(
  keyboard: Keyboard,
  versions: Versions<Contents>,
  later: LaterChanges,
): Plan {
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
  const merged = PARTS.flatMap((part) => {
    const [from, to, held] = [versions.from, versions.to, versions.held].map((it) => it[part.name]);
    if (to === undefined || held === undefined) return [];
    return [[part.name, part.merge({ from: from ?? held, to, held }, chooser(part.name))]];
  });
  const wanted: Contents = Object.fromEntries(merged);
  const notes = keptCount > 0 ? [backupProblems.problem('later-changes-stay', { keptCount })] : [];
  return { wanted, changes: diffContents(keyboard, versions.held, wanted), notes };
}
