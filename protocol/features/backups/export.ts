import {
  type LayoutFile,
  printLayoutFile,
  suggestedFileName,
  withoutMacros,
} from '../../formats/layout-file/schema';
import { formatForVia, formatKeycode, parseKeycode } from '../../keycodes';
import { layoutProblems } from '../../layout/problems';
import { type Problem, withCause } from '../../problem';

export interface Exported {
  readonly fileName: string;
  readonly text: string;
  readonly warnings: readonly Problem[];
}

export function exported(file: LayoutFile, macros: boolean, all: readonly Problem[]): Exported {
  return {
    fileName: suggestedFileName(file.name),
    text: printLayoutFile(macros ? file : withoutMacros(file)),
    warnings: all.filter(({ code }) => macros || !['at-macro', 'skipped-macros'].includes(code)),
  };
}

/** For a stored file, whose keyboard may be away: one warning for each keycode that VIA lacks. */
export function storedWarnings({ layers, encoders = [], keywright }: LayoutFile): Problem[] {
  if (!keywright) return [];
  const { numbering, omitted, omittedMacros = [] } = keywright;
  const unnamed = [...new Set([...layers.flat(), ...encoders.flat(2)])].flatMap((text) => {
    const value = parseKeycode(text, numbering);
    if (formatForVia(value, numbering).named) return [];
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
