import { fromLauncher } from '../formats/layout-file/launcher';
import type { LoadableFile } from '../formats/layout-file/loadable';
import { invalidData } from '../formats/layout-file/members';
import type { ReadLayout } from '../formats/layout-file/read';
import { KNOWN_ADDITIONS } from '../formats/layout-file/schema';
import { KeywrightError, type Problem, withCause } from '../problem';
import { formatUsbIds, fromVendorProductId } from '../usb-id';
import { type Board, matrixOf } from './board';
import type { Change } from './change';
import { diffLayouts } from './diff';
import type { Layout } from './layout';
import type { ShownMove } from './move/view';
import { absentParts, concerns, narrowFile, type Only } from './only';
import type { FileCheck } from './part-format';
import { PART_FORMATS } from './parts';
import { parseSaved } from './parts/keycode-text';
import { hasOtherMatrix, shapeFault } from './parts/keys';
import { layoutProblems as problems, leftOut } from './problems';
import { fromQmk } from './qmk/from-qmk';
import { isOfModel } from './same-model';
import { mayNameBoard } from './same-name';
import { riskyKeys } from './share/risky-keys';
import { fromVil } from './vil/from-vil';

/** What loading a layout would do. */
export interface Plan {
  /** Only the parts that the layout has. */
  readonly wanted: Layout;
  readonly changes: readonly Change[];
  /** What is left out, and what else should be known. */
  readonly notes: readonly Problem[];
  /** Why the load needs the user to insist. */
  readonly refusal?: Problem;
  /** The first of the notes that the refusal is about. */
  readonly firstLoss?: Problem;
  /** Which key goes where, if the layout is another model's. */
  readonly move?: ShownMove;
}

/** One mistake on every key of a large file must not flood a terminal or a page. */
const MAX_LISTED = 500;

/** Checks a file that the user brought against a keyboard that holds `current`. */
export function planLoad(
  board: Board,
  current: Layout,
  fileName: string,
  layout: ReadLayout,
  only?: Only,
): Plan {
  const { file, notes, faults = [], losses = [] } = converted(board, fileName, layout);
  const foreign = otherIds(board, file, fileName);
  const renamed = foreign ? undefined : otherName(board, file);
  // Keys in another keyboard's order would land anywhere, so insisting would do no good.
  if (foreign && faults[0]) throw cannotImport(withCause(foreign, faults[0]));
  const misfit = shapeFault({ board, file });
  const isEven = new Set(file.layers.map((keys) => keys?.length)).size === 1;
  if (renamed && misfit?.code === 'layer-size' && isEven) {
    throw cannotImport(withCause(renamed, misfit));
  }
  const unloadable = [...layout.faults.map(leftOut), ...faults, ...losses];
  const plan = planFile(board, current, fileName, file, unloadable, true, only);
  if (plan.firstLoss && plan.changes.length === 0 && !hasKeycode(board, file)) {
    const { code, cause } = plan.firstLoss;
    throw invalidData(code === 'left-out' && cause ? cause : plan.firstLoss);
  }
  const apt = notes.filter((note) => concerns(only, note));
  return { ...plan, notes: [...(renamed ? [renamed] : []), ...apt, ...plan.notes] };
}

interface Converted {
  readonly file: LoadableFile;
  readonly notes: readonly Problem[];
  /** Signs that the keys are in another keyboard's order. */
  readonly faults?: readonly Problem[];
  /** Whatever else cannot be loaded. */
  readonly losses?: readonly Problem[];
}

export function converted(board: Board, fileName: string, layout: ReadLayout): Converted {
  switch (layout.format) {
    case 'via':
      return { file: layout.file, notes: [] };
    case 'launcher':
      return fromLauncher(fileName, layout.file, matrixOf(board), board.numbering);
    case 'vil':
      return fromVil(board, fileName, layout.file);
    case 'qmk':
      return fromQmk(board, fileName, layout.file, layout.source);
  }
}

/** `faults` are about the entries that could not be read from the file. */
export function planFile(
  board: Board,
  current: Layout,
  fileName: string,
  whole: LoadableFile,
  faults: readonly Problem[] = [],
  isBrought = false,
  only?: Only,
): Plan {
  const file = only ? narrowFile(whole, only, board.layerCount) : whole;
  const notes = new Map<string, Problem>();
  let refusal = otherIds(board, file, fileName);
  let firstLoss: Problem | undefined;
  let lossCount = 0;
  const fileCheck: FileCheck = {
    board,
    fileName,
    file,
    isBrought,
    only,
    macroCount: current.macros?.count,
    note: (problem) => void notes.set(problem.message, problem),
    leaveOut(what, reason = problems.problem('incomplete')) {
      if (notes.has(what.message)) return;
      if (++lossCount <= MAX_LISTED) fileCheck.note(what);
      const saysMore = refusal?.code === 'incomplete' && reason.code !== 'incomplete';
      if (!refusal || saysMore) [refusal, firstLoss] = [reason, what];
      firstLoss ??= what;
    },
  };

  const misfit = shapeFault(fileCheck);
  if (misfit && refusal) throw cannotImport(withCause(refusal, misfit));
  if (misfit?.code === 'matrix-size' && !hasOtherMatrix(fileCheck)) throw cannotImport(misfit);
  for (const fault of faults) if (concerns(only, fault)) fileCheck.leaveOut(fault);
  const wanted = Object.fromEntries(
    PART_FORMATS.map((part) => [part.name, part.check(fileCheck, current[part.name])]),
  );
  if (lossCount > MAX_LISTED) {
    fileCheck.note(problems.problem('more-left-out', { count: lossCount - MAX_LISTED }));
  }
  for (const member of unknownMembers(file)) {
    fileCheck.note(problems.problem('member-unknown', { member }));
  }
  if (only) absentParts(only, wanted).forEach(fileCheck.note);
  const changes = diffLayouts(board, current, wanted);
  const risks = whole.keywright?.fromLink ? riskyKeys(board, wanted) : [];
  return { wanted, changes, notes: [...risks, ...notes.values()], refusal, firstLoss };
}

const cannotImport = (cause: Problem): KeywrightError =>
  new KeywrightError(withCause(problems.problem('cannot-import'), cause));

function otherIds(board: Board, file: LoadableFile, fileName: string): Problem | undefined {
  const { vendorProductId: ids, otherModel } = file;
  if (otherModel) return problems.problem('other-keyboard', { name: otherModel, file: fileName });
  if (ids === undefined || isOfModel(file, board)) return undefined;
  const name = file.name ?? formatUsbIds(fromVendorProductId(ids));
  return problems.problem('other-keyboard', { name, file: fileName });
}

/** Unrelated keyboards share USB ids, and some also the number of keys. */
function otherName(board: Board, { name, vendorProductId }: LoadableFile): Problem | undefined {
  // A file that was made from a `.vil` without a definition has no ids, and a made-up name.
  if (name === undefined || vendorProductId === 0 || mayNameBoard(name, board)) return undefined;
  return problems.problem('other-name', { name, keyboard: board.name });
}

export const hasKeycode = (board: Board, file: LoadableFile): boolean =>
  file.layers.some((keys) =>
    keys?.some((text = '') => typeof parseSaved({ board, file }, text) === 'number'),
  );

export function unknownMembers({ keywright }: LoadableFile): string[] {
  return Object.keys(keywright ?? {}).filter((name) => !KNOWN_ADDITIONS.includes(name));
}
