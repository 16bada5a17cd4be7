import { toHex } from '../../bytes';
import type { Matrix } from '../../definitions/types';
import { REPORT_BYTES } from '../../link/adapter';
import { toReport } from '../../link/pending';
import { linkProblems } from '../../link/problems';
import type { Wire } from '../../link/wire';
import { isAllowed, type Sizes, sizesIn } from './allowed';
import { isReplyTo, keychronDialect } from './dialect';
import { isKeychronCommand } from './ids';
import { keychronProblems } from './problems';

/** A report would wrap such a number round, and so send another than was meant. */
const isByte = (value: number): boolean => value === (value & 0xff);

const isOwn = (bytes: ArrayLike<number>): boolean => isKeychronCommand((bytes[0] ?? 0) & 0xff);

/**
 * The only wire that this driver's services get, VIA's among them. Keychron's own requests pass
 * only where `allowed.ts` lists them. Their bounds are the keyboard's own answers, which are
 * noted in `sizes` as they go by: so ask for a count before what it counts.
 */
export function guarded(wire: Wire, sizes: Sizes, matrix: Matrix): Wire {
  function assertSafe(bytes: ArrayLike<number>): void {
    if (!isOwn(bytes)) return;
    const isWellFormed = bytes.length <= REPORT_BYTES && Array.from(bytes).every(isByte);
    if (isWellFormed && isAllowed(toReport(bytes), sizes, matrix)) return;
    const request = toHex(Uint8Array.from(bytes).subarray(0, 2));
    throw keychronProblems.error('unsafe-request', { request });
  }

  const ask: Wire['ask'] = async (bytes, options) => {
    assertSafe(bytes);
    if (!isOwn(bytes)) return wire.ask(bytes, options);
    const report = toReport(bytes);
    const matches = (reply: Uint8Array): boolean =>
      isReplyTo(report, reply) && (options?.matches?.(reply) ?? true);
    const reply = await wire.ask(report, { ...options, matches });
    if (reply) Object.assign(sizes, sizesIn(reply));
    return reply;
  };

  return {
    ask,

    async request(bytes, options) {
      const reply = await ask(bytes, options);
      if (reply) return reply;
      throw linkProblems.error('not-handled', { command: keychronDialect.nameOf(toReport(bytes)) });
    },

    onNews: (listener) => wire.onNews(listener),

    setLastReport(bytes) {
      if (bytes) assertSafe(bytes);
      wire.setLastReport(bytes);
    },
  };
}
