import * as z from 'zod/mini';
import type { Definition } from '../../definitions/types';
import {
  type LayoutFile,
  printLayoutFile,
  SAVE_FORMATS,
  type SaveFormat,
  suggestedFileName,
  withoutMacros,
} from '../../formats/layout-file/schema';
import { formatForVia, formatKeycode, parseStored } from '../../keycodes';
import { forVia } from '../../layout/for-via';
import { layoutProblems } from '../../layout/problems';
import { toVil } from '../../layout/vil/to-vil';
import { type Problem, withCause } from '../../problem';
import type { SnapshotEntry } from './history/snapshot';
import { backupProblems } from './problems';

export interface Exported {
  readonly fileName: string;
  readonly text: string;
  readonly warnings: readonly Problem[];
}

/** What both commands that give a file take. */
export const exportInput = {
  macros: z.optional(z.boolean()),
  format: z.optional(z.enum(SAVE_FORMATS)),
};

interface ExportOptions {
  readonly macros?: boolean;
  readonly format?: SaveFormat;
  /** Only a Vial file needs it. */
  readonly definition?: Definition;
}

/** These are about what VIA makes of a file, or a Vial file has a warning of its own for them. */
const NOT_FOR_VIL = [
  'no-via-name',
  'macro-as-bytes',
  'skipped-settings',
  'skipped-values',
  'macro-private',
];

export function exported(
  whole: LayoutFile,
  { macros = true, format, definition }: ExportOptions,
  all: readonly Problem[],
): Exported {
  const file = macros ? whole : withoutMacros(whole);
  const fileName = suggestedFileName(file.name, format);
  const others = all.filter(({ code }) => macros || !['at-macro', 'skipped-macros'].includes(code));
  if (format === 'vil') {
    const { text, warnings } = toVil(file, definition);
    const apt = others.filter((warning) => !NOT_FOR_VIL.includes((warning.cause ?? warning).code));
    return { fileName, text, warnings: [...apt, ...warnings] };
  }
  const spelled = forVia(file);
  const text = printLayoutFile(spelled.file);
  return { fileName, text, warnings: [...others, ...spelled.warnings] };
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
