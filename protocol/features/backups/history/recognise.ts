import type { Keyboard } from '../../../hub/context';
import { isEveryday } from '../../../layout/change';
import type { Layout } from '../../../layout/layout';
import { archiveOf } from './archive';
import { withoutOwnWrites } from './cut-off-writes';
import { type Difference, differenceFrom, judge, mayBeFresh, touchesLayout } from './judge';
import type { KnownEntry, Offer } from './known-keyboards';

/** Which known keyboard has connected, and what has happened to it since it was last seen. */
export interface Recognised {
  readonly known: KnownEntry;
  readonly change?: Offer['kind'];
  /** The snapshot of what it held before the change. */
  readonly beforeId: string;
  readonly difference: Difference;
  /** The key of another record with this very layout, which is taken for a reflash all the same. */
  readonly lookalike?: string;
}

type Candidate = Pick<Recognised, 'known' | 'beforeId' | 'difference'>;

/** `possible` begins with the one that was connected last. */
export async function recognise(
  keyboard: Keyboard,
  possible: readonly KnownEntry[],
  found: Layout,
): Promise<Recognised | undefined> {
  const candidates: Candidate[] = [];
  for (const known of possible) candidates.push(await compare(keyboard, known, found));
  const [last] = candidates;
  if (!last) return undefined;
  const judged = async (candidate: Candidate): Promise<Recognised> => ({
    ...candidate,
    change: await judge(keyboard, candidate.known.value, candidate.difference, found),
  });

  const [nearest = last] = candidates.toSorted(
    (one, other) => distance(one.difference) - distance(other.difference),
  );
  if (nearest === last) return judged(last);
  const isSameLayout = !touchesLayout(nearest.difference);
  if (await mayBeFresh(keyboard, last.known.value, found)) {
    return { ...(await judged(last)), lookalike: isSameLayout ? nearest.known.key : undefined };
  }
  const recognised = await judged(nearest);
  // A wiped keyboard is far from all of them, and most likely the one that was here last.
  return recognised.change === 'wiped' && !isSameLayout ? judged(last) : recognised;
}

/** Lighting decides only between keyboards whose layouts are equally near. */
function distance({ changes, isUnfit }: Difference): number {
  if (isUnfit) return Number.MAX_SAFE_INTEGER;
  return changes.reduce((sum, change) => sum + (isEveryday(change) ? 0.001 : 1), 0);
}

async function compare(keyboard: Keyboard, known: KnownEntry, found: Layout): Promise<Candidate> {
  const archive = archiveOf(keyboard.hub.store);
  const latest = await archive.find(known.value.latestId);
  if (latest) {
    const difference = differenceFrom(keyboard, latest, found);
    const changes = await withoutOwnWrites(keyboard, known.value, difference.changes);
    return { known, beforeId: latest.entry.id, difference: { ...difference, changes } };
  }
  // The user has deleted the latest snapshot. An older one can still reveal a wipe, but not a
  // smaller change, which may have been the user's own edit.
  const { state } = keyboard;
  const newest = await archive.edge('newest', state.model, state.serialNumber);
  if (!newest || !(await mayBeFresh(keyboard, known.value, found))) {
    return { known, beforeId: known.value.latestId, difference: { changes: [] } };
  }
  const difference = differenceFrom(keyboard, await archive.get(newest.id), found);
  return { known, beforeId: newest.id, difference };
}
