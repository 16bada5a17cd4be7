// Colours and snap click pairs are both lists of three-byte entries, sent nine at a time.
import { REPORT_BYTES } from '../../link/adapter';
import type { Wire } from '../../link/wire';
import { ENTRIES_PER_REPORT, STATUS_AT } from './ids';
import { send } from './requests';

export type Triple = readonly [number, number, number];

const TAG_AT = REPORT_BYTES - 1;

/** Cuts indexes into runs of neighbours that fit a report. */
function runsOf(indexes: Iterable<number>): [first: number, count: number][] {
  const runs: [number, number][] = [];
  for (const index of [...new Set(indexes)].sort((one, other) => one - other)) {
    const last = runs.at(-1);
    if (last && last[0] + last[1] === index && last[1] < ENTRIES_PER_REPORT) last[1]++;
    else runs.push([index, 1]);
  }
  return runs;
}

/**
 * The entries overwrite the bytes that say which were asked for, so any page could pass for any
 * other. The request's last byte is left alone, and so carries a tag.
 */
export async function readEntries(
  wire: Wire,
  command: readonly number[],
  indexes: Iterable<number>,
): Promise<Map<number, Triple>> {
  const entries = new Map<number, Triple>();
  for (const [first, count] of runsOf(indexes)) {
    const request = Array<number>(REPORT_BYTES).fill(0);
    request.splice(0, 4, ...command, first, count);
    request[TAG_AT] = first + 1;
    const matches = (reply: Uint8Array): boolean => [0, first + 1].includes(reply[TAG_AT] ?? 0);
    const reply = await send(wire, request, { matches });
    for (let at = 0; at < count; at++) {
      const [one = 0, two = 0, three = 0] = reply.subarray(STATUS_AT + 1 + 3 * at);
      entries.set(first + at, [one, two, three]);
    }
  }
  return entries;
}

export async function writeEntries(
  wire: Wire,
  command: readonly number[],
  entries: ReadonlyMap<number, Triple>,
): Promise<void> {
  for (const [first, count] of runsOf(entries.keys())) {
    const bytes = Array.from({ length: count }, (_, at) => entries.get(first + at) ?? []).flat();
    await send(wire, [...command, first, count, ...bytes]);
  }
}
