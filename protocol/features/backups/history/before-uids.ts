// The first release took a Vial keyboard for a VIA one, and kept its snapshots under its USB ids,
// along with those of every other keyboard that has the same.
import type { Keyboard } from '../../../hub/context';
import type { Store } from '../../../hub/store';
import type { Layout } from '../../../layout/layout';
import { formatUsbIds, fromVendorProductId } from '../../../usb-id';
import { archiveOf, type Page } from './archive';
import { differenceFrom, touchesLayout } from './judge';
import { knownFromSnapshots, type KnownKeyboard } from './known-keyboards';
import type { SnapshotEntry } from './snapshot';

export interface EarlierHistory {
  /** The model that it is stored under. */
  readonly shared: string;
  /** Leaves out the snapshots that cannot be this keyboard's. */
  own(page: Page): Promise<Page>;
}

/** It goes by the ids and the matrix that the model had when it was first known by its uid. */
export async function historyBeforeUid(
  store: Store,
  model: string,
): Promise<EarlierHistory | undefined> {
  const archive = archiveOf(store);
  const oldest = await archive.edge('oldest', model);
  const first = oldest && (await archive.find(oldest.id))?.file;
  if (!first) return undefined;
  const mayBeOwn = async ({ id, hasMacros }: SnapshotEntry): Promise<boolean> => {
    // That release could not read Vial's macros.
    const file = hasMacros ? undefined : (await archive.find(id))?.file;
    return file !== undefined && file.layers[0]?.length === first.layers[0]?.length;
  };
  return {
    shared: formatUsbIds(fromVendorProductId(first.vendorProductId)),
    async own(page) {
      const verdicts = await Promise.all(page.entries.map(mayBeOwn));
      return { ...page, entries: page.entries.filter((_, at) => verdicts[at]) };
    },
  };
}

/**
 * The record to go on from, for a keyboard that still holds what an open offer of that release is
 * about. Any other layout may as well be another model's, so it is no sign of a wipe.
 */
export async function offerBeforeUid(
  keyboard: Keyboard,
  found: Layout,
): Promise<{ shared: string; known: KnownKeyboard } | undefined> {
  const { store } = keyboard.hub;
  const shared = formatUsbIds(keyboard.state);
  const known = await knownFromSnapshots(store, shared, { ...keyboard.state, model: shared });
  const latest = known?.offer && (await archiveOf(store).find(known.latestId));
  if (!known || !latest || latest.entry.hasMacros) return undefined;
  return touchesLayout(differenceFrom(keyboard, latest, found)) ? undefined : { shared, known };
}
