import type { Store } from '../../../hub/store';
import { archiveOf } from './archive';
import { joinedNames } from './kept-names';
import { changingKnown, isConnected } from './keyboard-history';
import { type KnownKeyboard, listKnown, newKnownKey, storingKnown } from './known-keyboards';
import { isSameLayout } from './same-files';

/** The keyboard was last used in the page, so the page's profile wins over the daemon's. */
function profilesOf(own: KnownKeyboard, page: KnownKeyboard): Partial<KnownKeyboard> {
  const both = [...(page.setAside ?? []), ...(own.setAside ?? [])];
  const setAside = both.filter(
    (each, at) => both.findIndex(({ profileId }) => profileId === each.profileId) === at,
  );
  return {
    profile: page.profile ?? own.profile,
    setAside: setAside.length > 0 ? setAside : undefined,
    isNew: page.profile ? undefined : (own.isNew ?? page.isNew),
  };
}

/**
 * Joins what a page knew of a keyboard to the daemon's record of it. Where the page began with the
 * layout that the daemon saw last, all that came after is known, and is no change made elsewhere.
 */
export async function adoptKnown(store: Store, model: string, page: KnownKeyboard): Promise<void> {
  const archive = archiveOf(store);
  const isSame = async (one: string, other: string): Promise<boolean> => {
    const [first, second] = [await archive.find(one), await archive.find(other)];
    return first !== undefined && second !== undefined && isSameLayout(first.file, second.file);
  };

  async function joined(key: string, own: KnownKeyboard): Promise<KnownKeyboard | undefined> {
    const { offer, latestId } = own;
    if (offer && (await isSame(offer.afterId, page.latestId))) {
      return (await isSame(offer.id, page.firstId)) ? { ...own, offer: page.offer } : own;
    }
    if (await isSame(latestId, page.latestId)) return { ...own, offer: offer ?? page.offer };
    if (!(await isSame(latestId, page.firstId))) return undefined;
    if (!isConnected(store, key)) {
      return { ...own, latestId: page.latestId, offer: offer ?? page.offer };
    }
    // It is plugged in, and holds again what it held before the page's edits.
    const kind = [own.firstId, ...own.resetIds].includes(latestId) ? 'wiped' : 'changed';
    return { ...own, offer: offer ?? { kind, id: page.latestId, afterId: latestId } };
  }

  const records = await listKnown(store, model);
  for (const { key, value: own } of records) {
    const continued = await joined(key, own);
    if (!continued) continue;
    const names = joinedNames(own.names, page.names);
    const value = { ...continued, ...profilesOf(own, page), names };
    return store.write([changingKnown(store, { key, value })]);
  }
  // The page's record continues none of the daemon's. Stored beside one, it would be taken for a
  // twin's and could hide a reflash, so then only its names are kept.
  const [only, second] = records;
  if (!only) return store.write([storingKnown(newKnownKey(model), page)]);
  if (second || !page.names) return;
  const value = { ...only.value, names: joinedNames(only.value.names, page.names) };
  await store.write([changingKnown(store, { key: only.key, value })]);
}
