import type { Unlocking } from '../firmware/lock';

/** Another program's polls count as going on for this long after the last that was heard. */
const OTHER_POLLER_MS = 1000;

export interface Following {
  /** Without polls, an unlock is only watched, and gets nowhere unless another program polls. */
  readonly mayPoll: boolean;
  /** Another program has started it, and may still be polling. */
  readonly isForeign: boolean;
  readonly signal: AbortSignal;
  onProgress(progress: number): void;
}

/** Resolves when the unlock is over. Two programs that both poll would keep it from ever ending. */
export async function followUnlock(unlocking: Unlocking, following: Following): Promise<void> {
  const { mayPoll, isForeign, signal } = following;
  let otherPollMs = isForeign ? performance.now() : -Infinity;
  let shown = 0;
  let isFollowing = true;
  const show = (progress: number): void => {
    if (isFollowing && progress !== shown) following.onProgress((shown = progress));
  };
  unlocking.onOtherPoll((progress) => {
    otherPollMs = performance.now();
    show(progress);
  });
  try {
    for (;;) {
      await pause(unlocking.pollMs, signal);
      if (performance.now() - otherPollMs < OTHER_POLLER_MS) continue;
      if (!mayPoll) {
        if (await unlocking.isOver()) return;
        continue;
      }
      const progress = await unlocking.poll();
      if (progress === undefined) return;
      show(progress);
    }
  } finally {
    isFollowing = false;
  }
}

function pause(delayMs: number, signal: AbortSignal): Promise<void> {
  return new Promise<void>((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal.removeEventListener('abort', end);
      resolve();
    };
    const timer = setTimeout(end, signal.aborted ? 0 : delayMs);
    signal.addEventListener('abort', end);
  }).then(() => signal.throwIfAborted());
}
