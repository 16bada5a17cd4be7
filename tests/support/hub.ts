import { onTestFinished, vi } from 'vitest';
import { loadDecoder } from '../../protocol/firmware/vial/definition';
import { type Rig, type RigOptions, startRig } from './hub-rig';

export * from './hub-rig';

// Loading a module takes real time, which a test on a fake clock would take for a hang.
await loadDecoder();

/** A keyboard that has only begun to connect. Its hub stops after the test. */
export async function plugIn(options?: RigOptions): Promise<Rig> {
  const rig = await startRig(options);
  onTestFinished(() => settle(rig.hub.stop()));
  return rig;
}

/** A keyboard that is fully read. Its hub stops after the test. */
export async function connect(options?: RigOptions): Promise<Rig> {
  const rig = await plugIn(options);
  await settle(rig.loaded());
  return rig;
}

/** For the rest of this test, time passes only in `elapse` and `settle`. Call it first. */
export function useFakeClock(): void {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance', 'Date'] });
  onTestFinished(() => void vi.useRealTimers());
}

export const elapse = (ms: number) => vi.advanceTimersByTimeAsync(ms);

/** Awaits `work`. On a fake clock, it runs timers meanwhile, and calls ten minutes a hang. */
export async function settle<Result>(work: Promise<Result>): Promise<Result> {
  if (!vi.isFakeTimers()) return work;
  let isDone = false;
  const done = () => (isDone = true);
  work.then(done, done);
  const deadlineMs = Date.now() + 600_000;
  await elapse(0);
  while (!isDone) {
    if (vi.getTimerCount() === 0 || Date.now() > deadlineMs) throw new Error('It hangs');
    await vi.advanceTimersToNextTimerAsync();
  }
  return work;
}
