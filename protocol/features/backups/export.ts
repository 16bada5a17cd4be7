import {
  type LayoutFile,
  printLayoutFile,
  suggestedFileName,
  withoutMacros,
} from '../../formats/layout-file/schema';
import { formatForVia, formatKeycode, parseStored } from '../../keycodes';
import { forVia } from '../../layout/for-via';
import { layoutProblems } from '../../layout/problems';
import { type Problem, withCause } from '../../problem';
import type { SnapshotEntry } from './history/snapshot';
import { backupProblems } from './problems';

export interface Exported {
  readonly fileName: string;
  readonly text: string;
  readonly warnings: readonly Problem[];
}

export function exported(file: LayoutFile, macros: boolean, all: readonly Problem[]): Exported {
  const spelled = forVia(macros ? file : withoutMacros(file));
  const others = all.filter(({ code }) => macros || !['at-macro', 'skipped-macros'].includes(code));
  return {
    fileName: suggestedFileName(file.name),
    text: printLayoutFile(spelled.file),
    warnings: [...others, ...spelled.warnings],
  };
}

/** What the keyboard did not report when a snapshot was taken. */
export function unreadWarnings({ unread = [] }: SnapshotEntry): Problem[] {
  return unread.map((part) => backupProblems.problem(`unread-${part}`));
}

/** For a stored file, whose keyboard may be away: one warning for each keycode that VIA lacks. */
export function storedWarnings({ layers, encoders = [], keywright }: LayoutFile): Problem[] {
  if (!keywright) return [];
  const { numbering, omitted, omittedMacros = [] } = keywright;
  const unnamed = [...new Set([...layers.flat(), ...encoders.flat(2)])].flatMap((stored) => {
    const value = parseStored(stored, numbering);
    const { text, named } = formatForVia(value, numbering);
    if (named) return [];
    return layoutProblems.problem('no-via-name', {
      text,
      keycode: formatKeycode(value, numbering),
    });
  });
  const lacking = omittedMacros.map((index) =>
    withCause(
      layoutProblems.problem('at-macro', { index }),
      layoutProblems.problem('macro-private'),
    ),
  );
  if (omitted?.includes('macros')) lacking.push(layoutProblems.problem('macros-omitted'));
  return [...lacking, ...unnamed];
}
