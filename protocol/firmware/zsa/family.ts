import { startsWith } from '../../bytes';
import type { OpenRequest, ReportKind } from '../../link/wire';
import type { Family } from '../driver';
import { viaDialect } from '../via/dialect';
import { versionReplyOf } from '../via/driver';
import { zsaProblems } from './problems';

const VENDOR_ID = 0x3297;
/** It ends each of this firmware's reports. */
const STOP = 0xfe;
/** It takes VIA's first request for "pair", answers this, and then reports every key. */
const PAIRED = [0x04, STOP];
const KEY_EVENTS: readonly unknown[] = [0x06, 0x07];

function classify(report: Uint8Array, request: OpenRequest | undefined): ReportKind {
  if (startsWith(report, PAIRED)) return 'reply';
  // Another program may have paired it already. News reaches no log.
  if (KEY_EVENTS.includes(report[0]) && report[3] === STOP) return 'news';
  return viaDialect.classify(report, request);
}

/** Not VIA, though on VIA's usage page. This family drives nothing, and only turns it away. */
export const zsa: Family = {
  dialect: { ...viaDialect, classify },
  survey: { knownStarts: [PAIRED] },

  /** Some of ZSA's models can run VIA firmware. Those have a definition, and have to be asked. */
  async screen({ vendorId }, hasDefinition) {
    if (vendorId === VENDOR_ID && !(await hasDefinition())) throw zsaProblems.error('zsa-firmware');
  },

  async detect({ wire }) {
    const reply = await versionReplyOf(wire);
    if (reply && startsWith(reply, PAIRED)) throw zsaProblems.error('zsa-firmware');
    return undefined;
  },
};
