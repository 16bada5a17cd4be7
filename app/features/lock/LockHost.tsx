import { lazy, type ReactNode } from 'react';
import type { LockState } from '../../../protocol/firmware/lock';
import { selectedKeyboard, useConnection } from '../../connection/store';
import { useUnlockRequests } from '../../connection/unlock-requests';
import { Boundary } from '../../ui/Boundary';

const UnlockDialog = lazy(() => import('./UnlockDialog'));
const UnlockedBanner = lazy(() => import('./UnlockedBanner'));

/** The selected keyboard's id, while it is ready and its lock has this status. */
const useSelectedId = (status: LockState['status']): string | undefined =>
  useConnection((state) => {
    const keyboard = selectedKeyboard(state);
    const isSo = keyboard?.status === 'ready' && keyboard.lock?.status === status;
    return isSo && state.kind !== 'lost' ? keyboard.id : undefined;
  });

/** The unlock dialog, for a task of this page or an unlock that began elsewhere, and what follows it. */
export function LockHost(): ReactNode {
  const unlockingId = useSelectedId('unlocking');
  const unlockedId = useSelectedId('unlocked');
  const id = useUnlockRequests(({ requests }) => requests[0]?.keyboardId) ?? unlockingId;
  return (
    <>
      {unlockedId && (
        <Boundary fallback={null}>
          <UnlockedBanner key={unlockedId} id={unlockedId} />
        </Boundary>
      )}
      {id && (
        <Boundary fallback={null}>
          <UnlockDialog key={id} id={id} />
        </Boundary>
      )}
    </>
  );
}
