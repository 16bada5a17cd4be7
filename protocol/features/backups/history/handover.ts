import * as z from 'zod/mini';
import type { Services } from '../../../hub/services';
import type { Store } from '../../../hub/store';
import { formatUsbIds, fromVendorProductId } from '../../../usb-id';
import { archiveOf } from './archive';
import { INTERRUPTED_LOADS, interruptedLoad, type InterruptedLoad, RECOVERIES } from './offers';
import { newSnapshot } from './snapshot';

export const handover = z.object({
  macros: z.enum(['unasked', 'store', 'omit']),
  snapshots: z.array(newSnapshot),
  loads: z.array(interruptedLoad),
});

export type Handover = z.output<typeof handover>;

/** Few enough for one message, also from the largest keyboards. */
const BATCH = 4;

/** Moves a page's history to the daemon. Nothing is removed here until it is stored there. */
export async function handOver(
  store: Store,
  send: (batch: Handover) => Promise<unknown>,
): Promise<void> {
  const archive = archiveOf(store);
  const macros = await archive.macroChoice();
  for (const { key, value } of await store.list(INTERRUPTED_LOADS)) {
    await send({ macros, snapshots: [], loads: [value as InterruptedLoad] });
    await store.write([{ collection: INTERRUPTED_LOADS, key, value: undefined }]);
  }
  for (;;) {
    const { entries } = await archive.page(undefined, BATCH);
    if (entries.length === 0) break;
    const snapshots = await Promise.all(entries.map(({ id }) => archive.find(id)));
    await send({ macros, snapshots: snapshots.filter((found) => found !== undefined), loads: [] });
    await archive.forget(entries);
  }
  const offers = await store.list(RECOVERIES);
  await store.write(offers.map(({ key }) => ({ collection: RECOVERIES, key, value: undefined })));
}

/** The daemon's own answer about macros wins over the page's. */
export async function storeHandover(
  { store }: Services,
  { macros, snapshots, loads }: Handover,
): Promise<void> {
  const archive = archiveOf(store);
  if (macros !== 'unasked' && (await archive.macroChoice()) === 'unasked') {
    await archive.chooseMacros(macros);
  }
  for (const { entry, file } of snapshots) {
    // A browser's clock that runs ahead must not put its snapshots on top for good.
    const takenAt = [entry.takenAt, new Date().toISOString()].sort()[0] ?? entry.takenAt;
    await archive.add({ entry: { ...entry, takenAt }, file });
  }
  await store.write(
    loads.map((value) => ({
      collection: INTERRUPTED_LOADS,
      key: formatUsbIds(fromVendorProductId(value.wanted.vendorProductId)),
      value,
    })),
  );
}
