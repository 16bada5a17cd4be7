import type { Caller, HubEvents } from '../../contract/caller';
import { hubProblems } from '../../contract/problems';
import type { Device } from '../../hub/context';
import { KeywrightError } from '../../problem';
import { takeLease } from '../matrix/feature';

export const BENCHMARK_READS = 100;

/** How long one reading of the whole switch matrix takes. */
export interface SwitchTiming {
  readonly reads: number;
  readonly fastestMs: number;
  readonly medianMs: number;
  readonly slowestMs: number;
}

/** Holds the matrix lease for a number of reads. The switches themselves go to nobody. */
export function benchmarkSwitches(device: Device, caller: Caller): Promise<SwitchTiming> {
  const done = new AbortController();
  return new Promise<SwitchTiming>((resolve, reject) => {
    const timesMs: number[] = [];
    const holder: Caller = {
      ...caller,
      emit(name, data) {
        if (name !== 'matrix.ended') return;
        reject(new KeywrightError((data as HubEvents['matrix.ended']).problem));
      },
    };
    const lease = takeLease(device, holder, 0);
    caller.gone.addEventListener('abort', () => reject(hubProblems.error('disconnected')), {
      signal: done.signal,
    });
    lease.onRead = (readMs) => {
      if (timesMs.push(readMs) < BENCHMARK_READS) return;
      lease.end();
      resolve({
        reads: timesMs.length,
        fastestMs: Math.min(...timesMs),
        medianMs: timesMs.sort((a, b) => a - b)[BENCHMARK_READS / 2] ?? readMs,
        slowestMs: Math.max(...timesMs),
      });
    };
  }).finally(() => done.abort());
}
