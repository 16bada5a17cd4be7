import type { Sending } from '../../firmware/services';
import type { HubContext, LongJob } from '../../hub/context';
import { oncePer } from '../../once-per';
import { toProblem } from '../../problem';
import { BOOT_TARGET, type TransferKind } from './kinds';
import type { Port } from './ports';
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

/** The serial port that a job opens, if it uses one. */
type JobPort = Pick<Port, 'id'> | undefined;

interface Running {
  readonly target: Target;
  readonly kind: TransferKind;
  readonly port: JobPort;
  readonly cancel: AbortController;
  readonly done: Promise<void>;
}

function longJob({ name }: Target, kind: TransferKind): LongJob {
  const holdsLock = kind === 'firmware';
  const code = holdsLock ? 'flash-running' : 'transfer-running';
  return { holdsLock, refusal: transferProblems.problem(code, { name }) };
}

/** A hub's transfers. Each target has one at a time, which goes on even if its client leaves. */
class Jobs {
  /** The running jobs, by their target's id. */
  readonly running = new Map<string, Running>();
  #count = 0;

  constructor(private readonly hub: HubContext) {}

  /** Keyboards of one model may be offered the same port, so that must be free too. */
  assertIdle(targetId: string, port?: JobPort): void {
    for (const { target, port: used } of this.running.values()) {
      if (target.id !== targetId && !(port && port.id === used?.id)) continue;
      throw transferProblems.error('transfer-running', { name: target.name });
    }
  }

  /** `work` resolves to whether it sent everything. */
  start(
    target: Target,
    kind: TransferKind,
    port: JobPort,
    work: (job: Job) => Promise<boolean>,
  ): { id: number } {
    this.assertIdle(target.id, port);
    const device = target.id === BOOT_TARGET ? undefined : this.hub.devices.get(target.id);
    const id = ++this.#count;
    const cancel = new AbortController();
    const details = { id, kind, name: target.name, sentBytes: 0, totalBytes: 0 };
    const done = this.#run(target.id, details, cancel.signal, (job) =>
      device ? device.occupy(longJob(target, kind), () => work(job)) : work(job),
    );
    this.running.set(target.id, { target, kind, port, cancel, done });
    return { id };
  }

  /** Resolves once the job has ended. */
  async cancel(targetId: string): Promise<void> {
    const running = this.running.get(targetId);
    running?.cancel.abort();
    await running?.done;
  }

  dismiss(targetId: string): void {
    if (!this.running.has(targetId)) this.#publish(targetId, undefined);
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
    this.running.delete(targetId);
    if (end.status === 'failed') this.hub.errors.add(end.problem);
    this.#publish(targetId, { ...details, sentBytes, ...end });
  }

  #publish(targetId: string, value: Transfer | undefined): void {
    const { state } = this.hub;
    if (!state.value.transfers) state.change({ path: ['transfers'], value: {} });
    state.change({ path: ['transfers', targetId], value });
  }
}

export const jobsOf = oncePer((hub: HubContext): Jobs => new Jobs(hub));
