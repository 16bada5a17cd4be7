// A page copies what it knows of Mac/Windows switches to the daemon, and keeps it for when that is gone.
import * as z from 'zod/mini';
import { FILE_ID_PREFIX } from '../../contract/open-file';
import { byte } from '../../formats/numbers';
import type { Store } from '../../hub/store';
import { modelIds } from '../backups/history/snapshot';
import { COLLECTION, type KnownSystems } from './bases';

export const handedSystems = z.object({
  model: modelIds,
  bases: z.optional(z.object({ mac: byte, windows: byte })),
  isChosen: z.optional(z.boolean()),
});

type Handed = z.output<typeof handedSystems>;

/** Each goes over once, so that it does not replace a later choice in the daemon. */
export async function handOverSystems(
  store: Store,
  send: (each: Handed) => Promise<unknown>,
): Promise<void> {
  for (const { key, value } of await store.list(COLLECTION)) {
    const { isHandedOver, ...known } = value as KnownSystems & { isHandedOver?: boolean };
    // An opened file is no model.
    if (isHandedOver || key.startsWith(FILE_ID_PREFIX)) continue;
    await send({ ...known, model: key });
    await store.write([{ collection: COLLECTION, key, value: { ...known, isHandedOver: true } }]);
  }
}

/** The user's choice counts. What a page has only found out yields to what the daemon knows. */
export async function adoptSystems(store: Store, { model: key, ...value }: Handed): Promise<void> {
  if (!value.isChosen && (await store.get(COLLECTION, key))) return;
  await store.write([{ collection: COLLECTION, key, value }]);
}
