import type { Store, StoreWrite } from '../../../hub/store';
import { archiveOf } from './archive';
import { listKnown, storingKnown } from './known-keyboards';
import type { NewSnapshot } from './snapshot';

type Layers = NewSnapshot['file']['layers'];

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
  /** In the order in which they were made. A key that comes again begins another snapshot. */
  readonly keys: readonly (readonly [layer: number, at: number, keycode: string])[];
}

export const storingNote = (key: string, value: KeyNote | undefined): StoreWrite => ({
  collection: NOTES,
  key,
  value,
});

/** The layers before each remap that replaces an earlier one, and at the end. */
function stagesOf(base: Layers, keys: KeyNote['keys']): [Layers, ...Layers[]] {
  let layers = structuredClone(base);
  const stages: [Layers, ...Layers[]] = [layers];
  const places = new Set<string>();
  for (const [layer, at, keycode] of keys) {
    if (places.has(`${layer}/${at}`)) {
      stages.push((layers = structuredClone(layers)));
      places.clear();
    }
    places.add(`${layer}/${at}`);
    layers[layer]?.splice(at, 1, keycode);
  }
  return stages;
}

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
    const { model, serialNumber, unread } = base.entry;
    const entry = { takenAt, reason: 'edit', model, serialNumber, isKept: false, unread } as const;
    const toSnapshot = (layers: Layers): NewSnapshot => ({ entry, file: { ...base.file, layers } });
    const [first, ...rest] = stagesOf(base.file.layers, keys);
    await archive.addRun([toSnapshot(first), ...rest.map(toSnapshot)], ({ id }) => [
      storingKnown(key, { ...known.value, latestId: id }),
      storingNote(key, undefined),
    ]);
  }
}
