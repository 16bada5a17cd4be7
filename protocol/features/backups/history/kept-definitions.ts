// A Vial keyboard's definition is in no catalog, and its USB ids do not find it. So history keeps it
// by model, and its snapshots can be drawn and converted while the keyboard is away.
import * as z from 'zod/mini';
import { readDefinition } from '../../../definitions/check';
import type { Definition, Matrix } from '../../../definitions/types';
import { modelIn } from '../../../hub/journals';
import type { Store, StoreWrite } from '../../../hub/store';
import { isSameJson } from '../../../same-json';
import { modelIds, type Snapshot } from './snapshot';

const KEPT = 'model-definitions';

/** New firmware may have another matrix, and the older snapshots still need theirs. */
const keyOf = (model: string, { rows, cols }: Matrix): string => `${model}/${rows}x${cols}`;

/** The writes that store the definition. There are none if the store has it already. */
export async function keepingDefinition(
  store: Store,
  model: string,
  definition: Definition,
): Promise<StoreWrite[]> {
  const key = keyOf(model, definition.matrix);
  const isKept = isSameJson(await store.get(KEPT, key), definition);
  return isKept ? [] : [{ collection: KEPT, key, value: definition }];
}

export async function keptDefinition(
  store: Store,
  { entry, file }: { entry: Pick<Snapshot['entry'], 'model'>; file: Snapshot['file'] },
): Promise<Definition | undefined> {
  const matrix = file.keywright?.matrix;
  return matrix && ((await store.get(KEPT, keyOf(entry.model, matrix))) as Definition | undefined);
}

/** All that are kept, each with its model. */
export async function listKeptDefinitions(
  store: Store,
): Promise<{ model: string; definition: Definition }[]> {
  const kept = await store.list(KEPT);
  return kept.map(({ key, value }) => ({ model: modelIn(key), definition: value as Definition }));
}

/** A kept definition on its way from a page to the daemon, which checks it like any file. */
export const handedDefinition = z.object({ model: modelIds, text: z.string() });
type Handed = z.output<typeof handedDefinition>;

export async function handOverDefinitions(
  store: Store,
  send: (each: Handed) => Promise<unknown>,
): Promise<void> {
  for (const { key, value } of await store.list(KEPT)) {
    await send({ model: modelIn(key), text: JSON.stringify(value) });
    await store.write([{ collection: KEPT, key, value: undefined }]);
  }
}

export async function adoptDefinition(store: Store, { model, text }: Handed): Promise<void> {
  await store.write(await keepingDefinition(store, model, readDefinition(model, text).definition));
}
