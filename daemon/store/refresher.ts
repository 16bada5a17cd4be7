import type { Definition } from '../../protocol/definitions/types';
import { type Problem, toProblem, withCause } from '../../protocol/problem';
import { storeProblems } from './problems';

const REFRESH_AFTER_MS = 24 * 3_600_000;
const RETRY_AFTER_MS = 3_600_000;
const LOOK_EVERY_MS = 10 * 60_000;

export interface RefreshJob {
  /** The definition's name, for a warning. */
  readonly name: string;
  /** When it was last known to be current. Without a time, it is checked at once. */
  readonly checkedAt?: number | null;
  run(): Promise<void>;
}

interface Watched {
  readonly job: RefreshJob;
  dueAt: number;
  hasWarned?: boolean;
}

/**
 * Checks the definitions that this process has used, daily and one at a time. It changes only what
 * is stored, so a connected keyboard keeps its definition until it connects again.
 */
export class Refresher {
  readonly #watched = new Map<string, Watched>();
  #queue = Promise.resolve();

  constructor(
    private readonly warn: (problem: Problem) => void,
    private readonly stopped: AbortSignal,
  ) {
    const timer = setInterval(
      () => this.#watched.forEach((watched) => this.#queueIfDue(watched)),
      LOOK_EVERY_MS,
    ).unref();
    stopped.addEventListener('abort', () => clearInterval(timer));
  }

  watch(key: string, job: RefreshJob): void {
    // A time in the future comes from a clock that was wrong.
    const checkedAt = job.checkedAt && job.checkedAt <= Date.now() ? job.checkedAt : 0;
    const watched = this.#watched.get(key) ?? { job, dueAt: checkedAt + REFRESH_AFTER_MS };
    this.#watched.set(key, watched);
    this.#queueIfDue(watched);
  }

  /** Resolves when the checks that were due have ended. */
  idle(): Promise<void> {
    return this.#queue;
  }

  #queueIfDue(watched: Watched): void {
    if (watched.dueAt > Date.now()) return;
    watched.dueAt = Infinity;
    this.#queue = this.#queue.then(() => this.#run(watched));
  }

  async #run(watched: Watched): Promise<void> {
    try {
      this.stopped.throwIfAborted();
      await watched.job.run();
      watched.dueAt = Date.now() + REFRESH_AFTER_MS;
      watched.hasWarned = false;
    } catch (error) {
      watched.dueAt = Date.now() + RETRY_AFTER_MS;
      // A computer without a network would otherwise be told every hour.
      if (watched.hasWarned || this.stopped.aborted) return;
      watched.hasWarned = true;
      const failed = storeProblems.problem('refresh-failed', { name: watched.job.name });
      this.warn(withCause(failed, toProblem(error)));
    }
  }
}

/**
 * The matrix says where each key lies in the keyboard's memory. A definition with another one is
 * for other firmware, and with it a load would put keys in the wrong places.
 */
export function assertSameMatrix(stored: Definition, fetched: Definition): void {
  const sizeOf = ({ matrix }: Definition): string => `${matrix.rows} × ${matrix.cols}`;
  if (sizeOf(stored) === sizeOf(fetched)) return;
  throw storeProblems.error('refresh-other-matrix', { old: sizeOf(stored), new: sizeOf(fetched) });
}
