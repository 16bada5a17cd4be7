import type { Store, StoreWrite } from '../../hub/store';
import { randomId } from '../../random-id';

const COLLECTION = 'keyboard-names';

/** When and where a keyboard was last seen running. */
export interface Sighting {
  readonly atMs: number;
  readonly uptimeMs: number;
  readonly path: string;
}

/** What is kept of a keyboard that has a name, or a twin. */
export interface NameRecord {
  readonly name?: string;
  /** The hash of its keymap. Without it, this is only a name whose keyboard is no longer known. */
  readonly keys?: string;
  /** The hash of keys that any keyboard of the model may have: it came with them, or loaded them. */
  readonly commonKeys?: string;
  readonly seen?: Sighting;
  /** The daemon has had this name from the page, and may have been given another since. */
  readonly isHandedOver?: boolean;
}

export interface NameEntry {
  /** The keyboard's `identityKey`, a slash and a random part. */
  readonly key: string;
  readonly value: NameRecord;
}

/**
 * Whether a keyboard with this record's keys may be taken for its own. They must have been changed on
 * it, or else its twin must be known. `ofModel` are the records of its owner.
 */
export const isToldByKeys = ({ key, value }: NameEntry, ofModel: readonly NameEntry[]): boolean =>
  value.keys !== value.commonKeys || ofModel.some((each) => each.key !== key && each.value.keys);

export const newRecordKey = (owner: string): string => `${owner}/${randomId()}`;

export const listRecords = async (store: Store, owner?: string): Promise<NameEntry[]> =>
  (await store.list(COLLECTION, { prefix: owner && `${owner}/` })) as NameEntry[];

export const storingRecord = (key: string, value: NameRecord | undefined): StoreWrite => ({
  collection: COLLECTION,
  key,
  value,
});

const FNV_OFFSET = 0xcbf29ce484222325n;
const FNV_PRIME = 0x100000001b3n;

/** FNV-1a, over whole keycodes. */
export function hashOfKeys(layers: readonly (readonly number[] | null)[] = []): string {
  let hash = FNV_OFFSET;
  for (const value of layers.flat()) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(value ?? 0)) * FNV_PRIME);
  }
  return hash.toString(16);
}
