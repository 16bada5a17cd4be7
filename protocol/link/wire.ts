export interface RequestOptions {
  /** For a request that acts each time it arrives: it is sent once and gets the whole deadline. */
  readonly once?: boolean;
  /** Recognises the reply of a request that is not echoed whole. */
  readonly matches?: (reply: Uint8Array) => boolean;
}

/** The link to one keyboard, as its driver uses it. */
export interface Wire {
  /** The reply to `bytes`, or undefined where the firmware refuses it. */
  ask(bytes: ArrayLike<number>, options?: RequestOptions): Promise<Uint8Array | undefined>;
  /** As `ask`, but a refusal fails with `not-handled`. */
  request(bytes: ArrayLike<number>, options?: RequestOptions): Promise<Uint8Array>;
  /** Hears the reports that the firmware sends unasked. */
  onNews(listener: (report: Uint8Array) => void): void;
  /** Sets what goes out before a silent keyboard is given up, since it may still be listening. */
  setLastReport(bytes: ArrayLike<number> | undefined): void;
}

/** The request that is waiting for its reply. */
export interface OpenRequest {
  readonly report: Uint8Array;
  /** Its own `matches`, or else whether a report echoes it. */
  readonly matches: (reply: Uint8Array) => boolean;
}

/** A `doubtful-refusal` may be another program's, and counts only if no better reply follows. */
export type ReportKind = 'reply' | 'refusal' | 'doubtful-refusal' | 'news' | 'stray';

/** What a link must know of a firmware family's reports. */
export interface Dialect {
  /** A request that changes nothing and is always answered, with its first byte echoed. */
  readonly fence: readonly number[];
  classify(report: Uint8Array, request: OpenRequest | undefined): ReportKind;
  /** The name of a request, for logs. */
  nameOf(request: Uint8Array): string;
  /** A report for a log, without anything private. */
  describe(report: Uint8Array, request: Uint8Array): string;
}
