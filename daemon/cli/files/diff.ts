import type { Command } from 'commander';
import { compareLayouts, type Comparison, type Side } from '../../../protocol/layout/open/compare';
import { alignedWith, type ReadSide } from '../../../protocol/layout/open/pair';
import { printJson, printLine, type ReportFlags } from '../output';
import { assertWhole, openFiles, type OpenFlags, printNotes } from './open';
import { idsOf } from './text';

export async function diff(
  fileA: string,
  fileB: string,
  flags: OpenFlags & ReportFlags,
  command: Command,
): Promise<void> {
  const [first, second] = (await openFiles([fileA, fileB], flags, command)) as [ReadSide, ReadSide];
  const later = alignedWith(second, first);
  // Two versions of a file often have one name, in two folders.
  const isOneName = first.fileName === second.fileName;
  const a = { ...alignedWith(first, later), ...(isOneName && { fileName: 'the first file' }) };
  const b = { ...later, ...(isOneName && { fileName: 'the second file' }) };
  for (const side of [a, b]) assertWhole(side, flags);

  const comparison = compareLayouts(a, b);
  const notes = [a, b].flatMap((side) =>
    side.notes.map(({ message }) => `${side.fileName}: ${message}`),
  );
  if (comparison.keyboards === 'unknown') {
    notes.push(
      'The files do not say whether they are for one keyboard. Its size is the same in both.',
    );
  }
  if (flags.json) return printJson({ ...comparison, notes });
  printNotes(notes);
  const lines = [...verdict(comparison, a, b), ...comparison.differences.map(({ text }) => text)];
  printLine(lines.length > 0 ? lines : 'No differences.');
}

function verdict({ keyboards, areKeysCompared }: Comparison, a: Side, b: Side): string[] {
  if (areKeysCompared) return [];
  const [one, other] = [a, b].map(({ board }) => [board.name, idsOf(board)].join(' ').trim());
  return [
    keyboards === 'different'
      ? `These files are for different keyboards, so their keys are not compared: ${one} and ${other}.`
      : 'These files have different numbers of keys, so their keys are not compared.',
    'To put a layout on another keyboard, use "keywright load --move".',
  ];
}
