import { LAYOUT_FILE_VERSION, type LayoutFile } from '../formats/layout-file/schema';
import type { Problem } from '../problem';
import { toVendorProductId } from '../usb-id';
import { type Board, matrixOf } from './board';
import type { Layout } from './layout';
import { PART_FORMATS } from './parts';
import { layoutProblems as problems } from './problems';

export interface Saved {
  readonly file: LayoutFile;
  readonly warnings: readonly Problem[];
}

export function toLayoutFile(board: Board, layout: Layout): Saved {
  const { name, numbering, firmwareVersion } = board;
  const { lacks = [] } = board.capabilities;
  const matrix = matrixOf(board);
  const warnings: Problem[] = [];
  const omitted: string[] = [];
  const file = { name, vendorProductId: toVendorProductId(board), layers: [] };
  const keywright = { version: LAYOUT_FILE_VERSION, numbering, firmwareVersion, matrix } as const;
  if (board.vial) Object.assign(keywright, { vial: board.vial });
  for (const part of PART_FORMATS) {
    const value = layout[part.name];
    if (value !== undefined) {
      const saved = part.save(value, board, (problem) => warnings.push(problem));
      Object.assign(file, saved);
      Object.assign(keywright, saved.keywright);
    } else if (
      part.name !== 'keys' &&
      part.name !== 'names' &&
      (part.isExpected(board) || lacks.includes(part.name))
    ) {
      omitted.push(part.name);
      warnings.push(problems.problem(`skipped-${part.name}`));
    }
  }
  if (lacks.includes('layerCount')) warnings.push(problems.problem('skipped-layers'));
  return { file: { ...file, keywright: { ...keywright, omitted: omitted.sort() } }, warnings };
}
