import { sameBytes } from '../bytes';
import { Mutex } from '../mutex';
import { type KeywrightError, messageOf, type Problem } from '../problem';
import type { HidPort } from './adapter';
import { Habits } from './habits';
import { Pending, toReport } from './pending';
import { linkProblems } from './problems';
import type { Dialect, RequestOptions, Wire } from './wire';

export interface LinkTiming {
  /**
   * How long each report waits for an answer: first the request, twice, and then the fence. Their
   * sum is the deadline.
   */
  readonly waitsMs: readonly number[];
  /** How long a doubtful or wrong answer waits for a better one. */
  readonly graceMs: number;
}

export const DEFAULT_TIMING: LinkTiming = { waitsMs: [500, 1000, 1500, 2000], graceMs: 50 };

const SEND_RETRIES = 3;
/** After so many sendings without an answer, the fence finds out whether the keyboard is there. */
const SENDINGS_BEFORE_FENCE = 2;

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

/**
 * One request at a time to one keyboard, each with a deadline.
 *
 * Replies carry no sequence number, but they keep their order. So once the keyboard has answered the
 * dialect's fence, nothing is left to come for what was sent before it. That drains late replies,
 * and it tells a request that gets no answer from a keyboard that is slow or gone.
 */
export class Link implements Wire {
  readonly #queue = new Mutex();
  readonly #habits = new Habits();
  readonly #newsListeners: ((report: Uint8Array) => void)[] = [];
  #lastReport?: ArrayLike<number>;
  /** The request under way, or else the last one. */
  #pending?: Pending;
  #isWaiting = false;
  /** The last request that got its reply, which some firmware sends twice. */
  #answered?: Pending;
  #fenceReply?: Uint8Array;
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
      if (this.#failure) throw this.#failure;
      const pending = new Pending(bytes, options);
      const isLacking = this.#habits.isUnanswered(this.dialect.kindOf(pending.report));
      if (isLacking && !options.once && !options.always) return undefined;
      this.#isBehindFence = this.#mayGetLateReply && !this.#isFence(pending.report);
      if (this.#isBehindFence) {
        await this.#exchange(
          new Pending(this.dialect.fence, { matches: this.dialect.isFenceReply }),
        );
        this.#mayGetLateReply = false;
      } else if (this.#expectsRepeat(pending)) await this.#awaitRepeat();
      return this.#exchange(pending);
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
    const pending = this.#isWaiting && !this.#pending?.reply ? this.#pending : undefined;
    // A reply without an echo can look like anything, the fence's reply included.
    const isOfFence =
      pending && !this.#isFence(pending.report) && sameBytes(report, this.#fenceReply);
    const kind = isOfFence ? 'stray' : this.dialect.classify(report, pending);
    if (kind === 'news') {
      this.#takeRepeat(report);
      for (const listener of this.#newsListeners) listener(report);
    } else if (kind !== 'stray') {
      pending?.take(report, kind);
      if (pending?.reply) this.#answered = pending;
    } else if (pending?.fence === 'sent' && this.#isFenceReply(report)) pending.fence = 'answered';
    else if (!this.#takeRepeat(report) && pending) this.#takeStray(pending, report);
    this.#pending?.wake();
  }

  /** Ends the link: the request under way and all later ones fail with `error`. */
  fail(error: KeywrightError): void {
    if (this.#failure) return;
    this.#failure = error;
    this.#pending?.wake();
    this.events.failed(error);
  }

  #isFence(report: Uint8Array): boolean {
    return report[0] === this.dialect.fence[0];
  }

  #isFenceReply(report: Uint8Array): boolean {
    return this.dialect.isFenceReply?.(report) ?? this.#isFence(report);
  }

  #takeStray(pending: Pending, stray: Uint8Array): void {
    pending.isDisturbed = true;
    const isFenceAgain = this.#isBehindFence && this.#isFenceReply(stray);
    if (!this.#mayGetLateReply && !isFenceAgain) pending.keepStray(stray);
  }

  /** Returns whether the report is the last reply over again. */
  #takeRepeat(report: Uint8Array): boolean {
    const last = this.#answered;
    if (!last?.isFirstRepeat(report)) return false;
    last.isRepeated = true;
    if (last.sendings === 1) this.#habits.setAnsweredTwice(this.dialect.kindOf(last.report), true);
    return true;
  }

  /** Whether the last reply is about to come again, and could pass for the answer to `next`. */
  #expectsRepeat(next: Pending): boolean {
    const last = this.#answered;
    if (!last || last !== this.#pending || last.isRepeated) return false;
    if (last.report[0] !== next.report[0]) return false;
    const isTwice = this.#habits.isAnsweredTwice(this.dialect.kindOf(last.report));
    return isTwice ?? this.dialect.mayAnswerTwice?.(last.report) ?? false;
  }

  async #awaitRepeat(): Promise<void> {
    const last = this.#answered;
    if (!last) return;
    await this.#wait(last, this.#graceMs(), () => last.isRepeated);
    this.#habits.setAnsweredTwice(this.dialect.kindOf(last.report), last.isRepeated);
  }

  /** Resolves to undefined when the keyboard refuses the request, or leaves just that unanswered. */
  async #exchange(pending: Pending): Promise<Uint8Array | undefined> {
    if (this.#failure) throw this.#failure;
    const startedMs = performance.now();
    const { report, options } = pending;
    [this.#pending, this.#isWaiting] = [pending, true];
    const isAwake = await (this.#isFence(report) ? this.#sendFence(pending) : this.#send(pending));
    if (pending.doubtful) await this.#wait(pending, this.#graceMs(), () => Boolean(pending.reply));
    this.#isWaiting = false;
    this.events.exchanged?.(this.#forLog(report, pending.reply ?? pending.doubtful));

    const isLacking = isAwake && !pending.isAnswered && !this.#failure;
    // What a keyboard says in place of an answer that it lacks is not another program's doing.
    for (const stray of isLacking ? [] : pending.strays) {
      const exchange = this.#forLog(report, stray);
      this.events.skipped(linkProblems.problem('incorrect-response', { ...exchange }));
    }
    if (isLacking) {
      this.#habits.noteUnanswered(this.dialect.kindOf(report));
      if (!options.once) return undefined;
      throw linkProblems.error('unconfirmed', { command: this.dialect.nameOf(report) });
    }
    if (!pending.reply)
      return pending.doubtful && !this.#failure ? undefined : this.#giveUp(pending);
    this.#lastReplyMs = performance.now() - startedMs;
    this.#habits.noteAnswered(this.dialect.kindOf(report));
    if (this.#isFence(report)) this.#fenceReply = pending.reply;
    return pending.isRefused ? undefined : pending.reply;
  }

  /** Sends the fence until it is answered. Resolves to whether it was. */
  async #sendFence(pending: Pending, waitsMs = this.#waitsMs()): Promise<boolean> {
    const isOver = (): boolean => pending.isAnswered || pending.fence === 'answered';
    for (const waitMs of waitsMs) {
      if (this.#isFence(pending.report)) pending.sendings++;
      void this.#write(toReport(this.dialect.fence));
      await this.#wait(pending, waitMs, isOver);
      if (isOver() || this.#failure) break;
      this.#mayGetLateReply = true;
    }
    return isOver();
  }

  /**
   * Sends a request until it is answered, or has been passed over so often that the firmware must
   * lack it. Resolves to false if the keyboard has stopped answering altogether.
   */
  async #send(pending: Pending): Promise<boolean> {
    const { once } = pending.options;
    const kind = this.dialect.kindOf(pending.report);
    const allowed = once ? 1 : this.#habits.allowedMisses(kind);
    const waitsMs = this.#waitsMs();
    const deadlineMs = this.timing.waitsMs.reduce((sum, waitMs) => sum + waitMs);
    let isPatient = this.#habits.isWorthWaitingFor(kind);
    while (pending.sendings < allowed && !this.#failure) {
      const patientMs = once ? deadlineMs : (waitsMs[pending.sendings] ?? deadlineMs);
      await this.#sendAndWait(pending, isPatient ? patientMs : this.#graceMs());
      if (pending.isAnswered) return true;
      this.#mayGetLateReply = true;
      const wasSilent = isPatient && !pending.isDisturbed;
      if (wasSilent && pending.sendings < Math.min(allowed, SENDINGS_BEFORE_FENCE)) continue;
      // The time that has gone by in silence counts towards the deadline.
      const leftMs = wasSilent ? waitsMs.slice(-SENDINGS_BEFORE_FENCE) : waitsMs;
      pending.fence = 'sent';
      if (!(await this.#sendFence(pending, leftMs))) return false;
      if (pending.isAnswered) return true;
      // From here on the fence shows that no reply is coming, so there is no need to wait long.
      isPatient = false;
    }
    return true;
  }

  async #sendAndWait(pending: Pending, waitMs: number): Promise<void> {
    pending.sendings++;
    [pending.fence, pending.isDisturbed] = [undefined, false];
    // A write that never returns must run into the deadline too, so it is not awaited.
    void (pending.options.once ? this.#writeOnce(pending) : this.#write(pending.report));
    await this.#wait(pending, waitMs, () => pending.isAnswered || pending.isDisturbed);
    if (pending.isDisturbed) await this.#wait(pending, this.#graceMs(), () => pending.isAnswered);
  }

  async #giveUp(pending: Pending): Promise<never> {
    if (this.#lastReport && !this.#failure) {
      void this.#write(toReport(this.#lastReport));
      // Closing the port at once could drop it.
      await this.#wait(pending, this.timing.graceMs, () => false);
    }
    this.fail(linkProblems.error('not-answering'));
    throw this.#failure;
  }

  #forLog(request: Uint8Array, reply: Uint8Array | undefined): Exchange {
    const { nameOf, describe } = this.dialect;
    const sent = { command: nameOf(request), request: describe(request, request) };
    return reply ? { ...sent, reply: describe(reply, request) } : sent;
  }

  #waitsMs(): readonly number[] {
    const { waitsMs } = this.timing;
    // A keyboard on a slow radio link is not sent everything twice.
    const usualMs = Math.min(1.5 * this.#lastReplyMs, Math.max(...waitsMs));
    return waitsMs.map((waitMs) => Math.max(waitMs, usualMs));
  }

  #graceMs(): number {
    return this.timing.graceMs + this.#lastReplyMs;
  }

  #wait(pending: Pending, waitMs: number, isOver: () => boolean): Promise<void> {
    return pending.until(() => isOver() || this.#failure !== undefined, waitMs);
  }

  async #write(report: Uint8Array): Promise<void> {
    for (let retries = 0; !this.#failure; retries++) {
      try {
        return await this.port.write(report);
      } catch (error) {
        if (retries < SEND_RETRIES) continue;
        this.fail(linkProblems.error('send-failed', { detail: messageOf(error) }, error));
      }
    }
  }

  /** A write that fails may have gone out all the same. The fence then finds out what is left. */
  async #writeOnce(pending: Pending): Promise<void> {
    try {
      await this.port.write(pending.report);
    } catch {
      pending.isDisturbed = true;
      pending.wake();
    }
  }
}
