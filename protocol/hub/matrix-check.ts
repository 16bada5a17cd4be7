import { hubProblems } from '../contract/problems';
import { isWired } from '../definitions/layout';
import type { VersionedDefinition } from '../definitions/types';
import type { Driver, ServiceContext } from '../firmware/driver';
import { Lacks } from '../firmware/lacks';

/** A wrong number of columns shifts the rows of the first layer; of rows, the second layer. */
const LAYERS_TO_COMPARE = 2;

const neverWrites = (): Promise<never> => Promise.reject(new Error('This check only reads.'));

/**
 * No request tells the size of the firmware's matrix. But the place of a key in the keymap buffer
 * depends on it, so with a wrong size the buffer and a read by row and column disagree. A keymap
 * that is all alike hides that, which is why a matrix that passes is still not trusted for writes.
 */
export async function checkMatrix(
  driver: Driver,
  opened: VersionedDefinition & Pick<ServiceContext, 'wire' | 'layerCount'>,
): Promise<void> {
  const { name, matrix, layouts } = opened.definition;
  const owedSaves = { add: neverWrites, remove: neverWrites, list: neverWrites };
  const lacks = new Lacks([], () => undefined);
  const { keymap } = driver.services({ ...opened, beforeWrite: neverWrites, owedSaves, lacks });
  if (!keymap.hasBuffer) return;
  for (let layer = 0; layer < Math.min(opened.layerCount, LAYERS_TO_COMPARE); layer++) {
    const buffer = await keymap.readLayer(layer);
    for (const { row, col } of layouts.keys.filter((key) => isWired(key, matrix))) {
      if ((await keymap.readKey({ layer, row, col })) === buffer[row * matrix.cols + col]) continue;
      throw hubProblems.error('wrong-matrix', { name, ...matrix });
    }
  }
}
