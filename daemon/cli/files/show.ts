import type { Command } from 'commander';
import type { ReadSide } from '../../../protocol/layout/open/pair';
import { printJson, printLine, type ReportFlags } from '../output';
import { openFiles, type OpenFlags, printNotes } from './open';
import { layoutAsJson, layoutAsText } from './text';

/** What cannot be read is a warning here, since git shows no diff at all after a failure. */
export async function show(
  file: string,
  flags: OpenFlags & ReportFlags,
  command: Command,
): Promise<void> {
  const [opened] = (await openFiles([file], flags, command)) as [ReadSide];
  if (flags.json) return printJson(layoutAsJson(opened));
  printNotes(opened.notes.map(({ message }) => message));
  printLine(layoutAsText(opened));
}
