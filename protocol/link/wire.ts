export interface RequestOptions {
  /**
   * For a request that acts each time it arrives. It is sent once, even if that write fails, and
   * gets the whole deadline. Without an answer it fails with `unconfirmed`.
   */
  readonly once?: boolean;
  /**
   * It goes out even where the keyboard is known to leave it unanswered. A write may be carried out
   * all the same, and the silence may have been a radio's.
   */
  readonly always?: boolean;
  /** Recognises the reply of a request that is not echoed whole. */
  readonly matches?: (reply: Uint8Array) => boolean;
}

/** The link to one keyboard, as its driver uses it. */
export interface Wire {
  /**
   * The reply to `bytes`. It is undefined where the firmware refuses the request, or keeps leaving it
   * unanswered though it answers the fence. Such a request is not sent again on this connection.
   */
  ask(bytes: ArrayLike<number>, options?: RequestOptions): Promise<Uint8Array | undefined>;
  /** As `ask`, but in place of undefined it fails with `not-handled`. */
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
  /** For firmware whose other replies may begin with that byte too. */
  readonly isFenceReply?: (report: Uint8Array) => boolean;
  /** Whether a second reply is expected from the start, until the keyboard shows otherwise. */
  readonly mayAnswerTwice?: (request: Uint8Array) => boolean;
  classify(report: Uint8Array, request: OpenRequest | undefined): ReportKind;
  /** The first bytes of a request. Firmware that lacks one request lacks all that share them. */
  kindOf(request: Uint8Array): Uint8Array;
  /** The name of a request, for logs. */
  nameOf(request: Uint8Array): string;
  /** A report for a log, without anything private. */
  describe(report: Uint8Array, request: Uint8Array): string;
}
