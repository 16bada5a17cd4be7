import { sameBytes, toHex } from '../../bytes';
import { REPORT_BYTES } from '../../link/adapter';
import { toReport } from '../../link/pending';
import type { Dialect } from '../../link/wire';
import { isRefusalOf, viaDialect } from '../via/dialect';
import { VIA_PROTOCOL, VIAL_PREFIX, VialCommand } from './ids';
import { isPollReply } from './lock';

const NAMES = new Map<number | undefined, string>(
  Object.entries(VialCommand).map(([name, id]) => [id, name]),
);

/** In mid-unlock the version reads as 0. A count, a keycode or a page may begin with 1 as well. */
const VERSION_REPLIES = [VIA_PROTOCOL, 0].map((version) =>
  toReport([...viaDialect.fence, 0, version]),
);

const isVial = (request: Uint8Array): boolean => request[0] === VIAL_PREFIX;

export const vialDialect: Dialect = {
  ...viaDialect,

  isFenceReply: (report) => VERSION_REPLIES.some((reply) => sameBytes(report, reply)),

  /** Vial's replies begin with a value, which may look like a refusal or like news by chance. */
  classify(report, request) {
    const isOwn = request && isVial(request.report) && report.length === REPORT_BYTES;
    if (isOwn && !isRefusalOf(request.report, report) && request.matches(report)) return 'reply';
    const kind = viaDialect.classify(report, request);
    return kind === 'stray' && isPollReply(report) ? 'news' : kind;
  },

  kindOf: (request) =>
    isVial(request) && request[1] === VialCommand.entries
      ? request.subarray(0, 3)
      : viaDialect.kindOf(request),

  nameOf: (request) =>
    isVial(request) ? `vial.${NAMES.get(request[1])}` : viaDialect.nameOf(request),

  /** A report that came in a reply's place may be anything, so a log gets only the request's head. */
  describe: (report, request) =>
    isVial(request)
      ? `${toHex(report.subarray(0, report === request ? 4 : 1))} …`
      : viaDialect.describe(report, request),
};
