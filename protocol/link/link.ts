import { type KeywrightError, messageOf, type Problem } from '../problem';
import { startsWith } from '../bytes';
import { CommandId, UNHANDLED } from '../firmware/via/ids';
import { type HidPort, REPORT_BYTES } from './adapter';
import { commandName, describeReport } from '../firmware/via/dialect';
import { Mutex } from '../mutex';
import { linkProblems } from './problems';

export interface LinkTiming {
  /** How long each sending of a request waits for the reply; their sum is the deadline. */
  readonly waitsMs: readonly number[];
  /** How long a doubtful "not handled" waits for a better reply. */
  readonly graceMs: number;
}

export const DEFAULT_TIMING: LinkTiming = { waitsMs: [500, 1000, 1500, 2000], graceMs: 50 };

const SEND_RETRIES = 3;
const FENCE = [CommandId.getProtocolVersion];

/** Starts a report that firmware sends unasked, when it has changed menu values itself. */
const VALUES_CHANGED = [0x16, 0x01];

export interface RequestOptions {
  /** For a request that acts each time it arrives: it is sent once and gets the whole deadline. */
  readonly once?: boolean;
  /** Recognises the reply of a request that is not echoed whole. */
  readonly matches?: (reply: Uint8Array) => boolean;
}

export interface LinkEvents {
  /** A request is over: it got this reply, or none. */
  exchanged?(report: Uint8Array, reply: Uint8Array | undefined): void;
  /** A report was not the awaited reply. */
  skipped(problem: Problem): void;
  /** The link is dead, and every later request fails with this error. */
  failed(error: KeywrightError): void;
}

interface Pending {
  readonly report: Uint8Array;
  readonly matches: (reply: Uint8Array) => boolean;
  /** A "not handled" that might be another program's. */
  doubtful?: Uint8Array;
  reply?: Uint8Array;
  wake?: () => void;
}

/** One request at a time to one keyboard, each with a deadline. */
export class Link {
  /** Runs before a request joins the queue, and may make requests of its own. */
  beforeRequest?: (bytes: ArrayLike<number>) => Promise<void>;
  /** Goes out before a silent keyboard is given up, since it may still be listening. */
  lastReport?: ArrayLike<number>;

  readonly #queue = new Mutex();
  readonly #valueListeners: (() => void)[] = [];
  #pending?: Pending;
  #failure?: KeywrightError;
  /** A reply to an earlier request may still be on its way. */
  #mayGetLateReply = false;
  /** The fence's own reply may come twice, the second time during the request after it. */
  #isBehindFence = false;
  #lastReplyMs = 0;

  constructor(
    private readonly port: Pick<HidPort, 'write'>,
    private readonly events: LinkEvents,
    private readonly timing: LinkTiming = DEFAULT_TIMING,
  ) {}

  /** The reply to `bytes`. Fails with `not-handled` where the firmware lacks the command. */
  async request(bytes: ArrayLike<number>, options?: RequestOptions): Promise<Uint8Array> {
    const reply = await this.ask(bytes, options);
    if (reply) return reply;
    throw linkProblems.error('not-handled', { command: commandName(Uint8Array.from(bytes)) });
  }

  /** The reply to `bytes`, or undefined where the firmware lacks the command. */
  async ask(
    bytes: ArrayLike<number>,
    options: RequestOptions = {},
  ): Promise<Uint8Array | undefined> {
    if (this.beforeRequest) await this.beforeRequest(bytes);
    return this.#queue.run(async () => {
      // Replies carry no sequence number but keep their order: once the keyboard has answered
      // something else, no late reply is left to be taken for the answer to an equal request.
      this.#isBehindFence = this.#mayGetLateReply && bytes[0] !== FENCE[0];
      if (this.#isBehindFence) {
        await this.#exchange(FENCE, {});
        this.#mayGetLateReply = false;
      }
      const reply = await this.#exchange(bytes, options);
      return reply[0] === UNHANDLED ? undefined : reply;
    });
  }

  onValuesChanged(listener: () => void): void {
    this.#valueListeners.push(listener);
  }

  /** Takes each report that the port delivers. */
  receive(reply: Uint8Array): void {
    if (startsWith(reply, VALUES_CHANGED)) {
      for (const listener of this.#valueListeners) listener();
      return;
    }
    const pending = this.#pending;
    if (!pending || pending.reply) return;
    const { report } = pending;
    const isWhole = reply.length >= REPORT_BYTES;
    if (isWhole && isRefusalOf(report, reply)) {
      // A refusal loses its command id, so without parameters it looks like anybody's.
      if (report.subarray(1).some((byte) => byte !== 0)) pending.reply = reply;
      else if (pending.doubtful) return;
      else pending.doubtful = reply;
    } else if (isWhole && pending.matches(reply)) {
      pending.reply = reply;
    } else {
      const mayBeOurs = this.#mayGetLateReply || (this.#isBehindFence && reply[0] === FENCE[0]);
      if (!mayBeOurs) this.events.skipped(incorrectResponse(report, reply));
      return;
    }
    pending.wake?.();
  }

  /** Ends the link: the request under way and all later ones fail with `error`. */
  fail(error: KeywrightError): void {
    if (this.#failure) return;
    this.#failure = error;
    this.#pending?.wake?.();
    this.events.failed(error);
  }

  async #exchange(bytes: ArrayLike<number>, options: RequestOptions): Promise<Uint8Array> {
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
        // Not awaited: a write that never returns must run into the deadline too.
        void this.#send(report);
        await wait;
        if (pending.doubtful && !pending.reply) await this.#wait(pending, this.#graceMs());
        if (pending.reply) {
          this.#lastReplyMs = performance.now() - startedMs;
          return pending.reply;
        }
        if (pending.doubtful && !this.#failure) return pending.doubtful;
        this.#mayGetLateReply = true;
      }
    } finally {
      this.#pending = undefined;
      this.events.exchanged?.(report, pending.reply ?? pending.doubtful);
    }
    if (this.lastReport && !this.#failure) {
      void this.#send(toReport(this.lastReport));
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

export function isRefusalOf(report: Uint8Array, reply: Uint8Array): boolean {
  return reply[0] === UNHANDLED && report.every((byte, at) => at === 0 || reply[at] === byte);
}

function incorrectResponse(report: Uint8Array, reply: Uint8Array): Problem {
  return linkProblems.problem('incorrect-response', {
    command: commandName(report),
    request: describeReport(report),
    reply: describeReport(reply, report),
  });
}
