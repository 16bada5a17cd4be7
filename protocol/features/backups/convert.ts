import type { SaveFormat } from '../../formats/layout-file/schema';
import type { OpenedLayout } from '../../layout/open/open';
import { openProblems as problems } from '../../layout/open/problems';
import { toSavedAgain } from '../../layout/open/save';
import { layoutProblems } from '../../layout/problems';
import type { Problem } from '../../problem';
import { toVendorProductId } from '../../usb-id';
import type { QmkChoice, QmkSources } from '../qmk-files';
import { type Exported, exported, exportedWithData } from './export';

/** An opened file in our own format or in Vial's. The warnings name what that leaves out. */
export function convertOpened(
  opened: OpenedLayout,
  options: { readonly format: SaveFormat; readonly macros?: boolean },
): Exported {
  const { board, shape, facts } = opened;
  const isOwn = options.format === 'keywright';
  // VIA's format lists keys in one run, so it can do without the matrix. Launcher's cannot give that run.
  if (shape === 'grid' && (facts.isMatrixLeast || (!facts.matrix && !isOwn))) {
    throw problems.error('needs-definition', { name: board.name });
  }
  const { file, warnings } = toSavedAgain(opened);
  const isNameless = isOwn && toVendorProductId(board) === 0;
  return exported(file, { ...options, definition: board.definition.definition }, [
    ...warnings,
    ...(isOwn ? [] : unknownLeftOut(opened)),
    ...(isNameless ? [problems.problem('no-usb-ids')] : []),
  ]);
}

/** An opened file as a QMK keymap. One that was a keymap keeps its keyboard and layout by default. */
export async function convertToQmk(
  sources: QmkSources,
  opened: OpenedLayout,
  options: QmkChoice & { readonly macros?: boolean },
): Promise<Exported> {
  const { board, shape, facts } = opened;
  const { file, warnings } = toSavedAgain(opened);
  const subject = {
    file,
    definition: shape === 'grid' ? undefined : board.definition.definition,
    origin: facts.qmk && { folder: facts.qmk.keyboard.folder, layout: facts.qmk.layout.name },
    isUntried: true,
  };
  const all = [...warnings, ...unknownLeftOut(opened)];
  return exportedWithData(sources, subject, { ...options, format: 'qmk' }, all);
}

const unknownLeftOut = ({ kept }: OpenedLayout): Problem[] =>
  Object.keys(kept.unknown).map((member) => layoutProblems.problem('member-unknown', { member }));
