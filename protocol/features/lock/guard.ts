// Services refuse what a locked keyboard would spoil. Work of several writes asks here first, so that
// it is refused before the first of them. The caller holds the keyboard's turn, as for any service.
import { lockProblems } from '../../firmware/problems';
import type { Keyboard } from '../../hub/context';
import type { Layout } from '../../layout/layout';

/** It asks the keyboard, since another program may have locked it. */
export const isLocked = async ({ services }: Keyboard): Promise<boolean> =>
  (await services.lock?.read())?.status === 'locked';

export async function assertUnlocked(keyboard: Keyboard): Promise<void> {
  if (await isLocked(keyboard)) throw lockProblems.error('keyboard-locked');
}

/** Whether the keyboard must be unlocked before it can go from one layout to the other. */
export const needsUnlock = async (keyboard: Keyboard, from: Layout, to: Layout): Promise<boolean> =>
  Boolean(keyboard.services.lock?.guards(from, to)) && isLocked(keyboard);

export async function assertLockAllows(
  keyboard: Keyboard,
  from: Layout,
  to: Layout,
): Promise<void> {
  if (await needsUnlock(keyboard, from, to)) throw lockProblems.error('keyboard-locked');
}
