// Most of Vial's replies have no echo, so a late one, or another program's, could pass for the answer.
// Each function here has its own way to make sure. A request that the firmware lacks comes back unchanged.
import { sameBytes, startsWith } from '../../bytes';
import { REPORT_BYTES } from '../../link/adapter';
import { toReport } from '../../link/pending';
import type { Wire } from '../../link/wire';
import { VIAL_PREFIX } from './ids';
import { vialProblems } from './problems';

const MAX_READINGS = 4;
const TAG_AT = REPORT_BYTES - 4;
const TAG_MARK = [0x4b, 0x77];
const END_OF_LIST = 0xffff;

/** Vial's numbers are little-endian. */
export const toLittle = (value: number, size: number): number[] =>
  Array.from({ length: size }, (_, at) => (value >>> (8 * at)) & 0xff);

export const fromLittle = (bytes: Uint8Array, at: number, size: number): number =>
  bytes.subarray(at, at + size).reduceRight((value, byte) => value * 256 + byte, 0);

let lastTag = Math.floor(Math.random() * 0x10000);

/**
 * For a reply that covers only the start of the request. The request ends in a new tag, which the
 * firmware leaves in place, and which so serves as the echo. That costs no report. `onOther` sees
 * each report that comes ahead of the reply.
 */
export async function askTagged(
  wire: Wire,
  bytes: readonly number[],
  onOther?: (report: Uint8Array) => void,
): Promise<Uint8Array | undefined> {
  const request = toReport([VIAL_PREFIX, ...bytes]);
  const tag = [...TAG_MARK, ...toLittle(++lastTag, 2)];
  request.set(tag, TAG_AT);
  const matches = (reply: Uint8Array): boolean => {
    const isReply = startsWith(reply.subarray(TAG_AT), tag);
    if (!isReply) onOther?.(reply);
    return isReply;
  };
  const reply = await wire.ask(request, { matches });
  return sameBytes(request, reply) ? undefined : reply;
}

/** For a reply that fills the report, and whose form no other reply has. */
export async function askByForm(
  wire: Wire,
  bytes: readonly number[],
  hasForm: (reply: Uint8Array) => boolean,
): Promise<Uint8Array | undefined> {
  const request = toReport([VIAL_PREFIX, ...bytes]);
  const matches = (reply: Uint8Array): boolean => sameBytes(request, reply) || hasForm(reply);
  const reply = await wire.ask(request, { matches });
  return sameBytes(request, reply) ? undefined : reply;
}

/** For a reply that fills the report and is easy to mistake. It counts when it comes twice in a row. */
export async function askUntilSame(
  wire: Wire,
  bytes: readonly number[],
  hasForm: (reply: Uint8Array) => boolean,
): Promise<Uint8Array | undefined> {
  let previous = await askByForm(wire, bytes, hasForm);
  for (let readings = 1; readings < MAX_READINGS; readings++) {
    const reply = await askByForm(wire, bytes, hasForm);
    if (String(reply) === String(previous)) return reply;
    previous = reply;
  }
  throw vialProblems.error('unclear-reply');
}

/** For a write whose reply is the request with a status over its first byte. Only a reading tells more. */
export async function send(wire: Wire, bytes: readonly number[]): Promise<void> {
  const matches = (reply: Uint8Array): boolean => startsWith(reply.subarray(1), bytes);
  await wire.ask([VIAL_PREFIX, ...bytes], { matches, always: true });
}

/** The ids in one page of a list, which are ascending and above `after`. Undefined for any other report. */
export function idsIn(page: Uint8Array, after: number): number[] | undefined {
  const all = Array.from({ length: page.length / 2 }, (_, at) => fromLittle(page, at * 2, 2));
  const ids = all.slice(0, all.findLastIndex((id) => id !== END_OF_LIST) + 1);
  return ids.every((id, at) => id > (ids[at - 1] ?? after)) ? ids : undefined;
}
