import {
  type Entries,
  ENTRY_KINDS,
  type EntryCounts,
  type EntryKind,
  entryOf,
  fieldsOf,
  valuesOf,
} from '../../layout/entries';
import type { Wire } from '../../link/wire';
import type { ServiceContext } from '../driver';
import type { EntryService } from '../services';
import { VialCommand } from './ids';
import { vialProblems } from './problems';
import { askTagged, askUntilSame, fromLittle, send, toLittle } from './requests';

export const GET_COUNTS = 0;
const FEATURE_BITS = 31;

/** What this build has, beyond its protocol. */
export interface Build {
  readonly counts: EntryCounts;
  readonly hasCapsWord: boolean;
  readonly hasLayerLock: boolean;
}

/** Each kind has two operations: get, and then set. */
export const getOperation = (kind: EntryKind): number => 1 + 2 * ENTRY_KINDS.indexOf(kind);

const sizesOf = (kind: EntryKind): number[] =>
  fieldsOf(kind).map(({ type }) => (type === 'byte' ? 1 : 2));

/** Later firmware may count further kinds, so only the second half must be empty. */
export const mayBeCounts = (reply: Uint8Array): boolean =>
  reply.subarray(16, FEATURE_BITS).every((byte) => byte === 0);

export async function readBuild(wire: Wire): Promise<Build> {
  const reply = await askUntilSame(wire, [VialCommand.entries, GET_COUNTS], mayBeCounts);
  const [tapDances = 0, combos = 0, keyOverrides = 0, altRepeatKeys = 0] = reply ?? [];
  const bits = reply?.[FEATURE_BITS] ?? 0;
  return {
    counts: { tapDances, combos, keyOverrides, altRepeatKeys },
    hasCapsWord: Boolean(bits & 1),
    hasLayerLock: Boolean(bits & 2),
  };
}

export function entryService(
  { wire, beforeWrite }: ServiceContext,
  counts: EntryCounts,
): EntryService {
  async function read<Kind extends EntryKind>(kind: Kind, index: number): Promise<Entries[Kind]> {
    const reply = await askTagged(wire, [VialCommand.entries, getOperation(kind), index]);
    if (reply?.[0] !== 0) throw vialProblems.error('not-reported');
    let end = 1;
    const values = sizesOf(kind).map((size) => fromLittle(reply, (end += size) - size, size));
    return entryOf(kind, values);
  }

  return {
    counts,
    read,

    async write(kind, index, entry) {
      const values = valuesOf(kind, entry);
      const record = sizesOf(kind).flatMap((size, at) => toLittle(values[at] ?? 0, size));
      await beforeWrite({ part: kind });
      await send(wire, [VialCommand.entries, getOperation(kind) + 1, index, ...record]);
      return read(kind, index);
    },
  };
}
