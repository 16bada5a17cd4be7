import type { Keyboard } from '../../../hub/context';
import type { Layout } from '../../../layout/layout';
import { archiveOf } from './archive';
import { type Difference, differenceFrom, hasManyKeys } from './judge';
import type { Offer } from './known-keyboards';

/** How the keyboard differs from the offered layout; undefined when that was deleted. */
export async function differenceFromOffer(
  keyboard: Keyboard,
  { id }: Offer,
  found: Layout,
): Promise<Difference | undefined> {
  const offered = await archiveOf(keyboard.hub.store).find(id);
  return offered && differenceFrom(keyboard, offered, found);
}

export const isNone = ({ changes, isUnfit }: Difference): boolean =>
  changes.length === 0 && !isUnfit;

/** What to offer after a change, `fresh`, that came while an earlier one was still unanswered. */
export async function nextOffer(
  keyboard: Keyboard,
  open: Offer | undefined,
  fresh: Offer,
  { changes }: Difference,
  found: Layout,
): Promise<Offer | undefined> {
  if (!open || open.kind === 'lighting') return fresh;
  const fromOpen = await differenceFromOffer(keyboard, open, found);
  if (!fromOpen) return fresh;
  const wasEdited = open.afterId !== fresh.id;
  // The keyboard holds the offered layout again, so the user has restored it with another program.
  if (isNone(fromOpen)) return wasEdited ? { ...fresh, kind: 'changed' } : undefined;

  const continued = wasEdited ? open : { ...open, afterId: fresh.afterId };
  if (fresh.kind === 'lighting') return continued;
  if (open.kind === 'changed') return fresh.kind === 'wiped' || wasEdited ? fresh : continued;
  // After two reflashes it is still the layout from before the first, unless a larger one was made.
  const isLargerLoss = hasManyKeys(keyboard, changes) && changes.length > fromOpen.changes.length;
  return fresh.kind === 'wiped' && wasEdited && isLargerLoss ? fresh : continued;
}
