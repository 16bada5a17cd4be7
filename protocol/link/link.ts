import { startsWith } from '../bytes';
import { Mutex } from '../mutex';
import { type KeywrightError, messageOf, type Problem } from '../problem';
import { type HidPort, REPORT_BYTES } from './adapter';
import { linkProblems } from './problems';
import type { Dialect, OpenRequest, RequestOptions, Wire } from './wire';

export interface LinkTiming {
  /** How long each sending of a request waits for the reply; their sum is the deadline. */
  readonly waitsMs: readonly number[];
  /** How long a doubtful "not handled" waits for a better reply. */
  readonly graceMs: number;
}

export const DEFAULT_TIMING: LinkTiming = { waitsMs: [500, 1000, 1500, 2000], graceMs: 50 };

const SEND_RETRIES = 3;

/** A request and its reply, as a log may show them. */
export interface Exchange {
  readonly command: string;
  readonly request: string;
  /** Absent where the keyboard never answered. */
  readonly reply?: string;
}

export interface LinkEvents {
  /** A request is over. */
  exchanged?(exchange: Exchange): void;
  /** A report was not the awaited reply. */
  skipped(problem: Problem): void;
  /** The link is dead, and every later request fails with this error. */
  failed(error: KeywrightError): void;
}

interface Pending extends OpenRequest {
  /** A refusal that might be another program's. */
  doubtful?: Uint8Array;
  reply?: Uint8Array;
  isRefused?: boolean;
  wake?: () => void;
}

/** One request at a time to one keyboard, each with a deadline. */
export class Link implements Wire {
  readonly #queue = new Mutex();
  readonly #newsListeners: ((report: Uint8Array) => void)[] = [];
  #lastReport?: ArrayLike<number>;
  #pending?: Pending;
  #failure?: KeywrightError;
  /** A reply to an earlier request may still be on its way. */
  #mayGetLateReply = false;
  /** The fence's own reply may come twice, the second time during the request after it. */
  #isBehindFence = false;
  #lastReplyMs = 0;

  constructor(
    private readonly port: Pick<HidPort, 'write'>,
    /** Changes as one firmware family after another is tried. */
    public dialect: Dialect,
    private readonly events: LinkEvents,
    private readonly timing: LinkTiming = DEFAULT_TIMING,
  ) {}

  async request(bytes: ArrayLike<number>, options?: RequestOptions): Promise<Uint8Array> {
    const reply = await this.ask(bytes, options);
    if (reply) return reply;
    throw linkProblems.error('not-handled', { command: this.dialect.nameOf(toReport(bytes)) });
  }

  ask(bytes: ArrayLike<number>, options: RequestOptions = {}): Promise<Uint8Array | undefined> {
    return this.#queue.run(async () => {
      // Replies carry no sequence number but keep their order: once the keyboard has answered
      // something else, no late reply is left to be taken for the answer to an equal request.
      const { fence } = this.dialect;
      this.#isBehindFence = this.#mayGetLateReply && bytes[0] !== fence[0];
      if (this.#isBehindFence) {
        await this.#exchange(fence, {});
        this.#mayGetLateReply = false;
      }
      return this.#exchange(bytes, options);
    });
  }

  onNews(listener: (report: Uint8Array) => void): void {
    this.#newsListeners.push(listener);
  }

  setLastReport(bytes: ArrayLike<number> | undefined): void {
    this.#lastReport = bytes;
  }

  /** Takes each report that the port delivers. */
  receive(report: Uint8Array): void {
    const pending = this.#pending?.reply ? undefined : this.#pending;
    const kind = this.dialect.classify(report, pending);
    if (kind === 'news') return this.#newsListeners.forEach((listener) => listener(report));
    if (!pending || (kind === 'doubtful-refusal' && pending.doubtful)) return;
    if (kind === 'stray') return this.#skip(pending.report, report);
    if (kind === 'doubtful-refusal') pending.doubtful = report;
    else Object.assign(pending, { reply: report, isRefused: kind === 'refusal' });
    pending.wake?.();
  }

  /** Ends the link: the request under way and all later ones fail with `error`. */
  fail(error: KeywrightError): void {
    if (this.#failure) return;
    this.#failure = error;
    this.#pending?.wake?.();
    this.events.failed(error);
  }

  #skip(request: Uint8Array, stray: Uint8Array): void {
    const isFenceAgain = this.#isBehindFence && stray[0] === this.dialect.fence[0];
    if (this.#mayGetLateReply || isFenceAgain) return;
    this.events.skipped(
      linkProblems.problem('incorrect-response', { ...this.#forLog(request, stray) }),
    );
  }

  #forLog(request: Uint8Array, reply: Uint8Array | undefined): Exchange {
    const { nameOf, describe } = this.dialect;
    const sent = { command: nameOf(request), request: describe(request, request) };
    return reply ? { ...sent, reply: describe(reply, request) } : sent;
  }

  /** Resolves to undefined when the request is refused. */
  async #exchange(
    bytes: ArrayLike<number>,
    options: RequestOptions,
  ): Promise<Uint8Array | undefined> {
    const report = toReport(bytes);
    const echo = report.subarray(0, bytes.length);
    const matches = options.matches ?? ((reply) => startsWith(reply, echo));
    const pending: Pending = { report, matches };
    const startedMs = performance.now();
    if (this.#failure) throw this.#failure;
    this.#pending = pending;
    try {
      for (const waitMs of this.#waitsMs(options)) {
        if (this.#failure) break;
        const wait = this.#wait(pending, waitMs);
        // Not request: a write that never returns must run into the deadline too.
        void this.#send(report);
        await wait;
        if (pending.doubtful && !pending.reply) await this.#wait(pending, this.#graceMs());
        if (pending.reply) {
          this.#lastReplyMs = performance.now() - startedMs;
          return pending.isRefused ? undefined : pending.reply;
        }
        if (pending.doubtful && !this.#failure) return undefined;
        this.#mayGetLateReply = true;
      }
    } finally {
      this.#pending = undefined;
      this.events.exchanged?.(this.#forLog(report, pending.reply ?? pending.doubtful));
    }
    if (this.#lastReport && !this.#failure) {
      void this.#send(toReport(this.#lastReport));
      // Closing the port at once could drop it.
      await this.#wait(pending, this.timing.graceMs);
    }
    this.fail(linkProblems.error('not-answering'));
    throw this.#failure;
  }

  #waitsMs({ once }: RequestOptions): readonly number[] {
    const { waitsMs } = this.timing;
    if (once) return [waitsMs.reduce((sum, waitMs) => sum + waitMs)];
    // A keyboard on a slow radio link is not sent everything twice.
    const usualMs = Math.min(1.5 * this.#lastReplyMs, Math.max(...waitsMs));
    return waitsMs.map((waitMs) => Math.max(waitMs, usualMs));
  }

  #graceMs(): number {
    return this.timing.graceMs + this.#lastReplyMs;
  }

  #wait(pending: Pending, waitMs: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, waitMs);
      pending.wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }

  async #send(report: Uint8Array): Promise<void> {
    for (let retries = 0; !this.#failure; retries++) {
      try {
        return await this.port.write(report);
      } catch (error) {
        if (retries < SEND_RETRIES) continue;
        this.fail(linkProblems.error('send-failed', { detail: messageOf(error) }, error));
      }
    }
  }
}

function toReport(bytes: ArrayLike<number>): Uint8Array {
  const report = new Uint8Array(REPORT_BYTES);
  report.set(bytes);
  return report;
}
