import { sameBytes } from '../../../bytes';
import type { Keyboard } from '../../../hub/context';
import type { Layout } from '../../../layout/layout';
import { archiveOf } from './archive';
import { privateSlots, readPrivacy, withMark } from './privacy';
import { notePrivacyChange, ownerOfMacros } from './state';

const macrosOf = ({ macros }: Layout): readonly Uint8Array[] => macros?.macros ?? [];

/**
 * A copy of a private macro is recognised by comparing it with the original. Once that has left its
 * slot, the copy's slot is marked in its turn, so that moving a password does not get it stored.
 */
export async function markMovedMacros(
  keyboard: Keyboard,
  before: Layout,
  after: Layout,
): Promise<void> {
  const { hub } = keyboard;
  const [owner, old, now] = [ownerOfMacros(keyboard), macrosOf(before), macrosOf(after)];
  const marked = privateSlots(await readPrivacy(hub.store), owner);
  const isPrivateIn = (macros: readonly Uint8Array[], bytes: Uint8Array): boolean =>
    marked.some((index) => sameBytes(bytes, macros[index]));
  const moved = now.flatMap((bytes, index) =>
    bytes.length > 0 && isPrivateIn(old, bytes) && !isPrivateIn(now, bytes) ? index : [],
  );
  if (moved.length === 0) return;
  await archiveOf(hub.store).changePrivacy((choices) =>
    moved.reduce((sofar, index) => withMark(sofar, owner, index, true), choices),
  );
  notePrivacyChange(hub);
}
