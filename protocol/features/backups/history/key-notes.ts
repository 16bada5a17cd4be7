import type { Store, StoreWrite } from '../../../hub/store';
import { archiveOf } from './archive';
import { listKnown, storingKnown } from './known-keyboards';
import { randomId } from './snapshot';

/** By the key of the keyboard's record. */
const NOTES = 'key-notes';

/**
 * Remaps that are not in a snapshot yet. A snapshot takes several times as long as the remap itself,
 * so this much is stored before the answer, in case the hub is killed.
 */
export interface KeyNote {
  /** The snapshot that they change. */
  readonly baseId: string;
  readonly takenAt: string;
  readonly keys: readonly (readonly [layer: number, at: number, keycode: string])[];
}

export const storingNote = (key: string, value: KeyNote | undefined): StoreWrite => ({
  collection: NOTES,
  key,
  value,
});

/** Makes snapshots of the notes that killed hubs have left. Those of `connected` are in use. */
export async function completeNotes(store: Store, connected: ReadonlySet<string>): Promise<void> {
  const archive = archiveOf(store);
  for (const { key, value } of await store.list(NOTES)) {
    if (connected.has(key)) continue;
    const { baseId, takenAt, keys } = value as KeyNote;
    const [base, [known]] = [await archive.find(baseId), await listKnown(store, key)];
    if (!base || known?.value.latestId !== baseId) {
      await store.write([storingNote(key, undefined)]);
      continue;
    }
    const layers = base.file.layers.map((layer) => [...layer]);
    for (const [layer, at, keycode] of keys) layers[layer]?.splice(at, 1, keycode);
    const [id, { model, serialNumber }] = [randomId(), base.entry];
    const entry = { id, takenAt, reason: 'edit', model, serialNumber, isKept: false } as const;
    await archive.add({ entry, file: { ...base.file, layers } }, [
      storingKnown(key, { ...known.value, latestId: id }),
      storingNote(key, undefined),
    ]);
  }
}
