import { hubProblems } from '../contract/problems';

const MB = 2 ** 20;

export interface CallLimits {
  readonly calls: number;
  readonly bytes: number;
}

/** Enough to send every key of a large keyboard without waiting, or two messages of full size. */
export const CLIENT_LIMITS: CallLimits = { calls: 2000, bytes: 16 * MB };
export const HUB_LIMITS: CallLimits = { calls: 8000, bytes: 48 * MB };

/** Counts the calls that have no answer yet: one client's, or those of a whole hub. */
export class OpenCalls {
  #calls = 0;
  #bytes = 0;

  constructor(
    private readonly limits: CallLimits,
    private readonly refusal: 'too-many-calls' | 'hub-busy',
  ) {}

  /** Runs a call of this size, or refuses it at once if it would pass a limit. */
  async run<Result>(sizeBytes: number, call: () => Promise<Result>): Promise<Result> {
    const { calls, bytes } = this.limits;
    if (this.#calls >= calls || this.#bytes + sizeBytes > bytes) {
      throw hubProblems.error(this.refusal, { limit: calls, limitMb: bytes / MB });
    }
    this.#calls++;
    this.#bytes += sizeBytes;
    try {
      return await call();
    } finally {
      this.#calls--;
      this.#bytes -= sizeBytes;
    }
  }
}
