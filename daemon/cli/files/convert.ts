import type { Command } from 'commander';
import { readFile, stat } from 'node:fs/promises';
import { convertOpened, convertToQmk } from '../../../protocol/features/backups/convert';
import type { Exported } from '../../../protocol/features/backups/export';
import type { QmkChoice } from '../../../protocol/features/qmk-files';
import type { SaveFormat } from '../../../protocol/formats/layout-file/schema';
import type { ReadSide } from '../../../protocol/layout/open/pair';
import { hasCode } from '../../../protocol/problem';
import { formatFor, printExport } from '../layout-output';
import { ErrorWithAdvice } from '../output';
import { qmkChoiceOf, suggestQmkChoice } from '../qmk-choice';
import { withQmkSources } from './data-folder';
import { assertWhole, openFiles, type OpenFlags, printNotes } from './open';

interface Flags extends OpenFlags, QmkChoice {
  readonly format?: SaveFormat;
  readonly macros: boolean;
  readonly force?: boolean;
}

export async function convert(
  file: string,
  out: string | undefined,
  flags: Flags,
  command: Command,
): Promise<void> {
  const format = formatFor(out, flags.format);
  const options = { format, macros: flags.macros, ...qmkChoiceOf(flags, format) };
  const [opened] = (await openFiles([file], flags, command)) as [ReadSide];
  assertWhole(opened, flags);
  printNotes(opened.notes.map(({ message }) => message));
  const result = await converted(opened, options, command);
  if (out !== undefined) await assertNothingLost(file, out, result.text, flags);
  await printExport(result, out);
}

async function converted(
  opened: ReadSide,
  options: QmkChoice & { format: SaveFormat; macros: boolean },
  command: Command,
): Promise<Exported> {
  try {
    if (options.format !== 'qmk') return convertOpened(opened, options);
    return await withQmkSources(command, (sources) => convertToQmk(sources, opened, options));
  } catch (error) {
    if (!hasCode(error, 'needs-definition', 'vil-needs-definition', 'qmk-needs-matrix'))
      suggestQmkChoice(error);
    throw new ErrorWithAdvice(
      `To convert this file, Keywright needs the definition of ${opened.board.name}.`,
      'Give it with --definition FILE, or add it with "keywright definitions add FILE".',
    );
  }
}

/** A format may leave things out, so the file in the way may be the only one that has them. */
async function assertNothingLost(
  file: string,
  out: string,
  text: string,
  { force }: Flags,
): Promise<void> {
  // If a file cannot be examined, the attempt to write it will report why.
  const [input, existing] = await Promise.all(
    [file, out].map((path) => stat(path, { bigint: true }).catch(() => undefined)),
  );
  if (!existing?.isFile() || existing.size === 0n) return;
  if (input?.dev === existing.dev && input.ino === existing.ino) {
    throw new Error(`${out} is the file to convert. Name another one.`);
  }
  const isSame = async (): Promise<boolean> =>
    existing.size === BigInt(Buffer.byteLength(text)) &&
    (await readFile(out, 'utf8').catch(() => undefined)) === text;
  if (force || (await isSame())) return;
  throw new Error(`${out} exists, and was not replaced. Name another file, or add --force.`);
}
