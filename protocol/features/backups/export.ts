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
import { layoutProblems, nameProblems } from '../../layout/problems';
import { type QmkTarget, toQmk } from '../../layout/qmk/to-qmk';
import { toVil } from '../../layout/vil/to-vil';
import { type Problem, withCause } from '../../problem';
import {
  findQmkTarget,
  type QmkChoice,
  qmkChoiceInput,
  type QmkSources,
  type QmkSubject,
} from '../qmk-files';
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
  ...qmkChoiceInput,
};

interface ExportOptions {
  readonly macros?: boolean;
  readonly format?: SaveFormat;
  /** Our own format does not need it. */
  readonly definition?: Definition;
}

/** These are about what VIA makes of a file, or the other formats have their own warning. */
const ONLY_FOR_OURS = [
  'no-via-name',
  'macro-as-bytes',
  'skipped-settings',
  'skipped-values',
  'macro-private',
];

/** As `exported`, in any format. A QMK keymap needs QMK's data, and perhaps the user's choice. */
export async function exportedWithData(
  sources: QmkSources,
  subject: QmkSubject,
  options: Omit<ExportOptions, 'definition'> & QmkChoice,
  all: readonly Problem[],
): Promise<Exported> {
  const { file, definition } = subject;
  const target =
    options.format === 'qmk' ? await findQmkTarget(sources, subject, options) : undefined;
  return exported(file, { ...options, definition }, all, target);
}

export function exported(
  whole: LayoutFile,
  { macros = true, format, definition }: ExportOptions,
  all: readonly Problem[],
  qmkTarget?: QmkTarget,
): Exported {
  const file = macros ? whole : withoutMacros(whole);
  const fileName = suggestedFileName(file.name, format);
  const others = all.filter(({ code }) => macros || !['at-macro', 'skipped-macros'].includes(code));
  if (format === 'qmk' && !qmkTarget) throw new Error("A QMK keymap needs QMK's data.");
  if (format === 'vil' || qmkTarget) {
    const { text, warnings } = qmkTarget
      ? toQmk(file, qmkTarget, definition)
      : toVil(file, definition);
    const apt = others.filter(
      (warning) => !ONLY_FOR_OURS.includes((warning.cause ?? warning).code),
    );
    const lost = file.keywright?.names ? [nameProblems.problem('names-left-out')] : [];
    return { fileName, text, warnings: [...apt, ...warnings, ...lost] };
  }
  const spelled = forVia(file);
  const text = printLayoutFile(spelled.file);
  // VIA is no program for a Vial keyboard's file, and each tap dance key would get a warning.
  const apt = others.filter(
    (warning) => !file.keywright?.vial || (warning.cause ?? warning).code !== 'no-via-name',
  );
  return { fileName, text, warnings: [...apt, ...spelled.warnings] };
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
