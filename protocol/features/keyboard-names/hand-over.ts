// A page copies its keyboards' names to the daemon, and keeps them for when that is gone again.
import * as z from 'zod/mini';
import { modelIn, ownerOf } from '../../hub/journals';
import type { Store, StoreWrite } from '../../hub/store';
import { isSameName } from '../../typed-name';
import { readKeyboardName } from './read-name';
import { isToldByKeys, listRecords, type NameEntry, newRecordKey, storingRecord } from './records';

export const handedNickname = z.object({
  owner: z.string().check(z.regex(/^[\w.:]{1,200}$/)),
  name: z.string().check(z.maxLength(1000)),
  /** Absent where the keys do not tell the keyboard from a twin. */
  keys: z.optional(z.string().check(z.maxLength(16))),
});

export type HandedNickname = z.output<typeof handedNickname>;

export async function handOverNicknames(
  store: Store,
  send: (each: HandedNickname) => Promise<unknown>,
): Promise<void> {
  const records = await listRecords(store);
  for (const { key, value } of records) {
    if (!value.name || value.isHandedOver) continue;
    const owner = ownerOf(key);
    const ofModel = records.filter((each) => ownerOf(each.key) === owner);
    const alike = ofModel.filter((each) => each.value.keys === value.keys);
    const isTold = alike.length === 1 && isToldByKeys({ key, value }, ofModel);
    await send({ owner, name: value.name, keys: isTold ? value.keys : undefined });
    await store.write([storingRecord(key, { ...value, isHandedOver: true })]);
  }
}

/**
 * The record that a page's name goes into. A page sees no serial numbers, so the keys decide. Where
 * several keyboards have them, the name waits for the user to give it again.
 */
export function recordFor(
  { owner, keys, name: given }: HandedNickname,
  records: readonly NameEntry[],
): NameEntry | undefined {
  const name = readKeyboardName(given);
  if (!name || records.some(({ value }) => value.name && isSameName(value.name, name)))
    return undefined;
  const [only, second] = records.filter(
    ({ key, value }) => keys && value.keys === keys && [ownerOf(key), modelIn(key)].includes(owner),
  );
  if (only && !second)
    return { key: only.key, value: { ...only.value, name, commonKeys: undefined } };
  return { key: newRecordKey(owner), value: { name, keys: only ? undefined : keys } };
}

/** Gives a keyboard with a serial number the record that a page has made for its keys. */
export async function claimingRecord(
  store: Store,
  owner: string,
  keys: string,
): Promise<StoreWrite[]> {
  const model = modelIn(owner);
  if (model === owner || (await listRecords(store, owner)).length > 0) return [];
  const [only, second] = (await listRecords(store, model)).filter(
    ({ value }) => value.keys === keys,
  );
  if (!only || second) return [];
  return [storingRecord(only.key, undefined), storingRecord(newRecordKey(owner), only.value)];
}
