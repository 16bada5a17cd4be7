import { fromLauncher } from '../formats/layout-file/launcher';
import type { ReadLayout } from '../formats/layout-file/read';
import { KNOWN_ADDITIONS, type LayoutFile } from '../formats/layout-file/schema';
import type { Keyboard } from '../hub/context';
import { KeywrightError, type Problem, withCause } from '../problem';
import { toVendorProductId } from '../usb-id';
import { diffContents } from '../features/backups/contents';
import type { Change, Contents, Fitting } from './part';
import { PARTS } from './parts';
import { shapeFault } from './parts/keys';
import { backupProblems as problems } from '../features/backups/problems';

/** What loading a layout would do. */
export interface Plan {
  /** Only the parts that the layout has. */
  readonly wanted: Contents;
  readonly changes: readonly Change[];
  /** What is left out, and what else should be known. */
  readonly notes: readonly Problem[];
  /** Why the load needs the user to insist. */
  readonly refusal?: Problem;
}

/** Checks the whole layout against a keyboard that holds `current`. It sends no report. */
export function planLoad(
  keyboard: Keyboard,
  current: Contents,
  fileName: string,
  layout: ReadLayout,
): Plan {
  if (layout.format === 'via') return planFile(keyboard, current, fileName, layout.file);
  const { matrix } = keyboard.definition;
  const imported = fromLauncher(fileName, layout.file, matrix, keyboard.state.numbering);
  const plan = planFile(keyboard, current, fileName, imported.file);
  if (imported.losesKeys && plan.refusal?.code === 'other-keyboard') {
    throw new KeywrightError(plan.refusal);
  }
  const refusal = plan.refusal ?? (imported.losesKeys ? problems.problem('incomplete') : undefined);
  return { ...plan, refusal, notes: [...imported.notes, ...plan.notes] };
}

export function planFile(
  keyboard: Keyboard,
  current: Contents,
  fileName: string,
  file: LayoutFile,
): Plan {
  const notes = new Map<string, Problem>();
  let refusal: Problem | undefined;
  const fitting: Fitting = {
    keyboard,
    fileName,
    file,
    note: (problem) => void notes.set(problem.message, problem),
    leaveOut(what, reason = problems.problem('incomplete')) {
      fitting.note(what);
      if (!refusal || refusal.code === 'incomplete') refusal = reason;
    },
  };

  if (file.vendorProductId !== toVendorProductId(keyboard.state)) {
    refusal = problems.problem('other-keyboard', { name: file.name, file: fileName });
    const fault = shapeFault(fitting);
    if (fault) throw new KeywrightError(withCause(refusal, fault));
  }
  const wanted = Object.fromEntries(
    PARTS.map((part) => [part.name, part.check(fitting, current[part.name])]),
  );
  for (const member of unknownMembers(file)) {
    fitting.note(problems.problem('member-unknown', { member }));
  }
  const changes = diffContents(keyboard, current, wanted);
  return { wanted, changes, notes: [...notes.values()], refusal };
}

function unknownMembers({ keywright }: LayoutFile): string[] {
  return Object.keys(keywright ?? {}).filter((name) => !KNOWN_ADDITIONS.includes(name));
}
