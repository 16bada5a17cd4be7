// Keyboards with a chip's ids each have a history under their product name. The first release kept
// one for them all, under the ids, and nothing in it says which keyboard a snapshot is of.
import type { Keyboard } from '../../../hub/context';
import type { Store } from '../../../hub/store';
import { isChipIds, isVialModel, namedModelsOf, sharedModelOf } from '../../../product-name';
import { archiveOf, type Page } from './archive';
import { type EarlierHistory, historyBeforeUid } from './before-uids';
import { knownFromSnapshots, type KnownKeyboard } from './known-keyboards';

async function sharedHistoryOf(store: Store, model: string): Promise<EarlierHistory | undefined> {
  if (isVialModel(model)) return historyBeforeUid(store, model);
  const shared = isChipIds(model) ? model : sharedModelOf(model);
  return shared === undefined ? undefined : { shared, own: async (page) => page };
}

/**
 * A page of the model's own snapshots, which those from the shared history follow. A chip's ids stand
 * for all of its models.
 */
export async function pageWithShared(
  store: Store,
  model: string | undefined,
  limit: number,
  after?: string,
): Promise<Page> {
  const archive = archiveOf(store);
  const history = model === undefined ? undefined : await sharedHistoryOf(store, model);
  if (!history) return archive.page(model, limit, after);
  const { shared } = history;
  // The first key of the shared history is not known yet when a page ends just before it.
  if (after?.startsWith(`${shared}/`)) {
    return history.own(
      await archive.page(shared, limit, after === `${shared}/` ? undefined : after),
    );
  }
  const prefix = model === shared ? namedModelsOf(shared) : `${model}/`;
  const own = await archive.pageWithPrefix(prefix, limit, after);
  if (own.next) return own;
  const room = limit - own.entries.length;
  const earlier = await history.own(await archive.page(shared, Math.max(room, 1)));
  if (room > 0) return { ...earlier, entries: [...own.entries, ...earlier.entries] };
  return { ...own, next: earlier.entries.length > 0 || earlier.next ? `${shared}/` : undefined };
}

/** The record to go on from, if the shared history ends with a keyboard of this definition. */
export async function knownFromShared({
  hub: { store },
  state,
}: Keyboard): Promise<{ shared: string; known: KnownKeyboard } | undefined> {
  const shared = sharedModelOf(state.model);
  if (!shared) return undefined;
  const newest = await archiveOf(store).edge('newest', shared, state.serialNumber);
  if (newest?.keyboardName !== state.name) return undefined;
  const known = await knownFromSnapshots(store, shared, { ...state, model: shared });
  return known && { shared, known };
}
