import { fromLauncher } from '../formats/layout-file/launcher';
import type { ReadLayout } from '../formats/layout-file/read';
import { KNOWN_ADDITIONS, type LayoutFile } from '../formats/layout-file/schema';
import { KeywrightError, type Problem, withCause } from '../problem';
import { toVendorProductId } from '../usb-id';
import { type Board, matrixOf } from './board';
import type { Change } from './change';
import { diffLayouts } from './diff';
import type { Layout } from './layout';
import type { FileCheck } from './part-format';
import { PART_FORMATS } from './parts';
import { shapeFault } from './parts/keys';
import { layoutProblems as problems } from './problems';

/** What loading a layout would do. */
export interface Plan {
  /** Only the parts that the layout has. */
  readonly wanted: Layout;
  readonly changes: readonly Change[];
  /** What is left out, and what else should be known. */
  readonly notes: readonly Problem[];
  /** Why the load needs the user to insist. */
  readonly refusal?: Problem;
}

/** Checks the whole layout against a keyboard that holds `current`. */
export function planLoad(
  board: Board,
  current: Layout,
  fileName: string,
  layout: ReadLayout,
): Plan {
  if (layout.format === 'via') return planFile(board, current, fileName, layout.file);
  const matrix = matrixOf(board);
  const imported = fromLauncher(fileName, layout.file, matrix, board.numbering);
  const plan = planFile(board, current, fileName, imported.file);
  if (imported.losesKeys && plan.refusal?.code === 'other-keyboard') {
    throw new KeywrightError(plan.refusal);
  }
  const refusal = plan.refusal ?? (imported.losesKeys ? problems.problem('incomplete') : undefined);
  return { ...plan, refusal, notes: [...imported.notes, ...plan.notes] };
}

export function planFile(board: Board, current: Layout, fileName: string, file: LayoutFile): Plan {
  const notes = new Map<string, Problem>();
  let refusal: Problem | undefined;
  const fileCheck: FileCheck = {
    board,
    fileName,
    file,
    note: (problem) => void notes.set(problem.message, problem),
    leaveOut(what, reason = problems.problem('incomplete')) {
      fileCheck.note(what);
      if (!refusal || refusal.code === 'incomplete') refusal = reason;
    },
  };

  if (file.vendorProductId !== toVendorProductId(board)) {
    refusal = problems.problem('other-keyboard', { name: file.name, file: fileName });
    const fault = shapeFault(fileCheck);
    if (fault) throw new KeywrightError(withCause(refusal, fault));
  }
  const wanted = Object.fromEntries(
    PART_FORMATS.map((part) => [part.name, part.check(fileCheck, current[part.name])]),
  );
  for (const member of unknownMembers(file)) {
    fileCheck.note(problems.problem('member-unknown', { member }));
  }
  const changes = diffLayouts(board, current, wanted);
  return { wanted, changes, notes: [...notes.values()], refusal };
}

function unknownMembers({ keywright }: LayoutFile): string[] {
  return Object.keys(keywright ?? {}).filter((name) => !KNOWN_ADDITIONS.includes(name));
}
