import type { Caller } from '../../contract/caller';
import { hubProblems } from '../../contract/problems';
import type { LockService } from '../../firmware/lock';
import { lockProblems } from '../../firmware/problems';
import type { Device, HubContext, Keyboard } from '../../hub/context';
import { followUnlock } from '../../hub/unlocking';
import { oncePer } from '../../once-per';
import { toProblem } from '../../problem';

/** An unlock waits for the user without end, and must not keep the hub from stopping. */
const stoppingOf = oncePer<HubContext, AbortController>(() => new AbortController());

const starts = new WeakMap<Keyboard, Promise<void>>();

export function lockOf({ services, state }: Keyboard): LockService {
  if (!services.lock) throw lockProblems.error('no-lock', { name: state.name });
  return services.lock;
}

/**
 * Resolves once the unlock has begun, or has proved needless. The hub then sees it through, whatever
 * becomes of the caller. A second call joins the first.
 */
export function startUnlock(device: Device, caller: Caller): Promise<void> {
  const running = starts.get(device.keyboard());
  if (running) return running;
  const keyboard = device.keyboardFor('write');
  const lock = lockOf(keyboard);
  const job = { refusal: lockProblems.problem('keyboard-unlocking'), holdsLock: true };
  const started = new Promise<void>((onStarted, onFailed) => {
    async function unlock(): Promise<boolean> {
      caller.throwIfDropped();
      const unlocking = await lock.start();
      if (!unlocking) return false;
      const { keys } = unlocking;
      const onProgress = (progress: number): void =>
        keyboard.publish('lock', { status: 'unlocking', keys, progress });
      onProgress(0);
      onStarted();
      const signal = AbortSignal.any([keyboard.ended, stoppingOf(keyboard.hub).signal]);
      await followUnlock(unlocking, { mayPoll: true, isForeign: false, signal, onProgress });
      return true;
    }
    // Background readings wait for their turn meanwhile, and so get no echo in place of a value.
    void device
      .occupy(job, () => keyboard.exclusive(unlock))
      .finally(() => starts.delete(keyboard))
      // Clients hear of the end only when the job is over, since they go on with their task at once.
      .then(
        (hasPolled) => (hasPolled ? refreshLock(keyboard) : onStarted()),
        (error: unknown) => {
          onFailed(error);
          // A new connection finds the unlock, if it is still under way.
          const isLeft = keyboard.state.lock?.status === 'unlocking' && !keyboard.ended.aborted;
          if (isLeft && !stoppingOf(keyboard.hub).signal.aborted) void device.restart();
        },
      );
  });
  starts.set(keyboard, started);
  return started;
}

/** Brings the state up to date. Nobody waits for that, so a failure goes to the log. */
export async function refreshLock(keyboard: Keyboard): Promise<void> {
  try {
    await keyboard.exclusive(() => lockOf(keyboard).read());
  } catch (error) {
    if (!keyboard.ended.aborted) keyboard.logError(toProblem(error));
  }
}

export function stopUnlocks(hub: HubContext): void {
  stoppingOf(hub).abort(hubProblems.error('closed'));
}
