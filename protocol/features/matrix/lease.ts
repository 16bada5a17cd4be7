import type { Caller } from '../../contract/caller';
import type { Keyboard } from '../../hub/context';
import { type Problem, toProblem } from '../../problem';

const FASTEST_POLL_MS = 4;
const LONGEST_PAUSE_MS = 100;
/** The newest poll has at least this weight in the mean interval. */
const SMOOTHING = 0.05;
/**
 * While a switch stays closed, the client is told so this often. Otherwise it could not tell a held
 * key from a keyboard that has stopped answering.
 */
const REMINDER_MS = 200;

/**
 * What changed since the last poll. The first event, and reminders of a held key, may list no
 * change.
 */
export interface MatrixChange {
  readonly lease: number;
  /** On the hub's clock, so a busy page does not blur the time between changes. */
  readonly atMs: number;
  /** The mean time between the latest polls. */
  readonly intervalMs: number;
  /** Switches, as `row,col`. */
  readonly down: readonly string[];
  readonly up: readonly string[];
}

declare module '../../contract/caller' {
  interface HubEvents {
    'matrix.changed': MatrixChange;
    'matrix.ended': { readonly lease: number; readonly problem: Problem };
  }
}

/**
 * One client's right to watch one keyboard's switch matrix. It polls until the client or the
 * keyboard goes, or the lease is ended.
 */
export class Lease {
  /** This is called with the time that each reading of the matrix took. */
  onRead?: (readMs: number) => void;

  #isOver = false;

  constructor(
    private readonly keyboard: Keyboard,
    readonly holder: Caller,
    readonly number: number,
  ) {
    this.#poll().catch((error: unknown) => this.end(toProblem(error)));
  }

  /** Ends the lease. If a problem is given, the client is told of it. */
  end(problem?: Problem): void {
    if (problem && this.#isHeld())
      this.holder.emit('matrix.ended', { lease: this.number, problem });
    this.#isOver = true;
  }

  #isHeld(): boolean {
    return !this.#isOver && !this.holder.gone.aborted;
  }

  /** Each poll queues for the lock anew, so edits get their turn in between. */
  #read(): Promise<Set<string> | undefined> {
    const { matrix } = this.keyboard.services;
    return this.keyboard.exclusive(async () => (this.#isHeld() ? matrix?.read() : undefined));
  }

  async #poll(): Promise<void> {
    let last: { closed: Set<string>; atMs: number; intervalMs: number } | undefined;
    let sentAtMs = 0;
    for (let polls = 0; ; polls++) {
      const startMs = performance.now();
      const closed = await this.#read();
      if (!closed || !this.#isHeld()) return;
      const atMs = performance.now();
      this.onRead?.(atMs - startMs);
      const intervalMs = last
        ? last.intervalMs + Math.max(SMOOTHING, 1 / polls) * (atMs - last.atMs - last.intervalMs)
        : Math.max(FASTEST_POLL_MS, atMs - startMs);
      const down = [...closed].filter((id) => !last?.closed.has(id));
      const up = [...(last?.closed ?? [])].filter((id) => !closed.has(id));
      const isReminder = closed.size > 0 && atMs - sentAtMs >= REMINDER_MS;
      if (!last || isReminder || down.length + up.length > 0) {
        sentAtMs = atMs;
        this.holder.emit('matrix.changed', { lease: this.number, atMs, intervalMs, down, up });
      }
      // Some firmware answers each poll twice. The link learns of that only if the second answer
      // comes while no equal poll is waiting, so there is a pause after the first.
      const pauseMs = last ? 0 : Math.min(2 * (atMs - startMs), LONGEST_PAUSE_MS);
      last = { closed, atMs: atMs + pauseMs, intervalMs };
      const restMs = Math.ceil(
        Math.max(0, startMs + FASTEST_POLL_MS - performance.now()) + pauseMs,
      );
      if (restMs > 0) await new Promise((wake) => setTimeout(wake, restMs));
    }
  }
}
