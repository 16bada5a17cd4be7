import type { Services } from '../../hub/services';
import { toProblem } from '../../problem';
import type { Sending } from '../../vendor/send';
import type { TransferKind } from './kinds';
import { transferProblems } from './problems';
import type { Transfer, TransferDetails, TransferEnd } from './state';

const PROGRESS_EVERY_MS = 1000;

export interface Job extends Sending {
  note(details: Partial<TransferDetails>): void;
}

interface Target {
  readonly id: string;
  readonly name: string;
}

interface Running {
  readonly target: Target;
  readonly kind: TransferKind;
  readonly cancel: AbortController;
  readonly done: Promise<void>;
}

/** A hub's transfers. One runs at a time, whatever becomes of the client that started it. */
class Jobs {
  running?: Running;
  #count = 0;

  constructor(private readonly hub: Services) {}

  assertIdle(): void {
    if (!this.running) return;
    throw transferProblems.error('transfer-running', { name: this.running.target.name });
  }

  /** `work` resolves to whether it sent everything. */
  start(target: Target, kind: TransferKind, work: (job: Job) => Promise<boolean>): { id: number } {
    this.assertIdle();
    const id = ++this.#count;
    const cancel = new AbortController();
    const details = { id, kind, name: target.name, sentBytes: 0, totalBytes: 0 };
    const done = this.#run(target.id, details, cancel.signal, work);
    this.running = { target, kind, cancel, done };
    return { id };
  }

  /** Resolves once the job has ended. */
  async cancel(targetId: string): Promise<void> {
    if (this.running?.target.id !== targetId) return;
    this.running.cancel.abort();
    await this.running.done;
  }

  dismiss(targetId: string): void {
    if (this.running?.target.id !== targetId) this.#publish(targetId, undefined);
  }

  async #run(
    targetId: string,
    initial: TransferDetails,
    canceled: AbortSignal,
    work: (job: Job) => Promise<boolean>,
  ): Promise<void> {
    let details = initial;
    let sentBytes = 0;
    let firstMs: number | undefined;
    let shownMs = -Infinity;
    const note = (news: Partial<TransferDetails>): void => {
      details = { ...details, ...news };
      this.#publish(targetId, { ...details, status: 'saving' });
    };
    const sent = (bytes: number): void => {
      sentBytes = bytes;
      const nowMs = performance.now();
      if (nowMs - shownMs < PROGRESS_EVERY_MS) return;
      const bytesPerSecond =
        firstMs === undefined ? undefined : Math.ceil((bytes * 1000) / (nowMs - firstMs));
      firstMs ??= nowMs;
      shownMs = nowMs;
      note({ sentBytes, bytesPerSecond });
    };

    note({});
    const end = await work({ canceled, sent, note }).then(
      (isWhole): TransferEnd => ({ status: isWhole ? 'completed' : 'canceled' }),
      (error: unknown): TransferEnd =>
        canceled.aborted ? { status: 'canceled' } : { status: 'failed', problem: toProblem(error) },
    );
    this.running = undefined;
    if (end.status === 'failed') this.hub.errors.add(end.problem);
    this.#publish(targetId, { ...details, sentBytes, ...end });
  }

  #publish(targetId: string, value: Transfer | undefined): void {
    const { state } = this.hub;
    if (!state.value.transfers) state.change({ path: ['transfers'], value: {} });
    state.change({ path: ['transfers', targetId], value });
  }
}

const jobs = new WeakMap<Services, Jobs>();

export function jobsOf(hub: Services): Jobs {
  const found = jobs.get(hub) ?? new Jobs(hub);
  jobs.set(hub, found);
  return found;
}
