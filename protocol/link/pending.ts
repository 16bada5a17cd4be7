import { sameBytes, startsWith } from '../bytes';
import { REPORT_BYTES } from './adapter';
import type { OpenRequest, ReportKind, RequestOptions } from './wire';

const MAX_KEPT_STRAYS = 5;

export function toReport(bytes: ArrayLike<number>): Uint8Array {
  const report = new Uint8Array(REPORT_BYTES);
  report.set(bytes);
  return report;
}

/** One request, and all that has come back since it was first sent. */
export class Pending implements OpenRequest {
  readonly report: Uint8Array;
  readonly matches: (reply: Uint8Array) => boolean;
  /** Reports that were not the reply, for the error log. */
  readonly strays: Uint8Array[] = [];
  /** How often it has gone out. */
  sendings = 0;
  reply?: Uint8Array;
  isRefused = false;
  /** A refusal that might be another program's. */
  doubtful?: Uint8Array;
  /** Since it was last sent, something else has come in place of the reply, or the write failed. */
  isDisturbed = false;
  /** The fence that went out behind its last sending, if one did. */
  fence?: 'sent' | 'answered';
  /** Its reply has come a second time. */
  isRepeated = false;

  #check?: () => void;

  constructor(
    bytes: ArrayLike<number>,
    readonly options: RequestOptions,
  ) {
    this.report = toReport(bytes);
    const echo = this.report.subarray(0, bytes.length);
    this.matches = options.matches ?? ((reply) => startsWith(reply, echo));
  }

  get isAnswered(): boolean {
    return this.reply !== undefined || this.doubtful !== undefined;
  }

  take(report: Uint8Array, kind: Exclude<ReportKind, 'news' | 'stray'>): void {
    if (kind === 'doubtful-refusal') this.doubtful = report;
    else [this.reply, this.isRefused] = [report, kind === 'refusal'];
  }

  keepStray(report: Uint8Array): void {
    if (this.strays.length < MAX_KEPT_STRAYS) this.strays.push(report);
  }

  /** Whether this is the first repeat of its reply. A repeat may carry other values. */
  isFirstRepeat(report: Uint8Array): boolean {
    if (this.isRepeated || report.length < REPORT_BYTES) return false;
    return this.matches(report) || sameBytes(report, this.reply ?? this.doubtful);
  }

  /** Resolves when `isOver` holds at a `wake`, or else after `waitMs`. */
  until(isOver: () => boolean, waitMs: number): Promise<void> {
    return new Promise((resolve) => {
      if (isOver()) return resolve();
      const timer = setTimeout(resolve, waitMs);
      this.#check = () => {
        if (!isOver()) return;
        clearTimeout(timer);
        resolve();
      };
    });
  }

  wake(): void {
    this.#check?.();
  }
}
