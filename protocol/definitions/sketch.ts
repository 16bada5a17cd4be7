import { identifyFile, isRecord } from '../formats/file-kind';
import { Findings } from './findings';
import { allKeys } from './layout';
import { readLayouts } from './read-layouts';
import { matrixSchema } from './schema';
import type { Definition } from './types';
import { readVialKeys } from './vial/keys';
import { isVialFile } from './vial/read';

/**
 * Enough of a faulty definition to draw its keys. It has no USB ids, so it cannot be stored as a
 * draft or matched to a keyboard.
 */
export type Sketch = Pick<Definition, 'matrix' | 'layouts'>;

const ENDLESS = { rows: Infinity, cols: Infinity };

/** The picture of a file that the checker refuses, if its keys can be drawn at all. */
export function sketchOf(fileName: string, text: string): Sketch | undefined {
  let value: unknown;
  try {
    ({ value } = identifyFile(fileName, text));
  } catch {
    // The fault is not lost: `checkDefinition` reports it.
    return undefined;
  }
  if (!isRecord(value)) return undefined;
  // A file without a matrix is given an endless one, so that all its keys fit.
  const matrix = matrixSchema.safeParse(value.matrix).data ?? ENDLESS;
  const readKeymap = isVialFile(fileName, value) ? readVialKeys : undefined;
  const layouts = readLayouts(value.layouts, matrix, new Findings(fileName), readKeymap);
  return layouts && allKeys(layouts).length > 0 ? { matrix, layouts } : undefined;
}
