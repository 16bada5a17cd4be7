import type { SaveFormat } from '../../formats/layout-file/schema';
import type { OpenedLayout } from '../../layout/open/open';
import { openProblems as problems } from '../../layout/open/problems';
import { toSavedAgain } from '../../layout/open/save';
import { layoutProblems } from '../../layout/problems';
import { toVendorProductId } from '../../usb-id';
import { type Exported, exported } from './export';

/** An opened file in one of the formats that Keywright saves. The warnings name what that leaves out. */
export function convertOpened(
  opened: OpenedLayout,
  options: { readonly format: SaveFormat; readonly macros?: boolean },
): Exported {
  const { board, shape, facts, kept } = opened;
  const isOwn = options.format === 'keywright';
  // VIA's format lists keys in one run, so it can do without the matrix. Launcher's cannot give that run.
  if (shape === 'grid' && (facts.isMatrixLeast || (!facts.matrix && !isOwn))) {
    throw problems.error('needs-definition', { name: board.name });
  }
  const { file, warnings } = toSavedAgain(opened);
  const unknown = Object.keys(isOwn ? {} : kept.unknown);
  const isNameless = isOwn && toVendorProductId(board) === 0;
  return exported(file, { ...options, definition: board.definition.definition }, [
    ...warnings,
    ...unknown.map((member) => layoutProblems.problem('member-unknown', { member })),
    ...(isNameless ? [problems.problem('no-usb-ids')] : []),
  ]);
}
