import { fstatSync, writeFileSync } from 'node:fs';
import { errorCode, fileError } from '../files';

/** Control characters but tab and newline, and the marks that reorder text. */
const UNSAFE = /(?![\t\n])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

const escaped = (character: string): string =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Names come from files and devices, and must not drive the terminal. The escapes are JSON's. */
function neutralise(text: string): string {
  return text.replace(UNSAFE, escaped);
}

/** Output that fails must not end the process, which may be writing to a keyboard. */
export function survivePrintFailures(): void {
  process.stderr.on('error', () => undefined);
  process.stdout.on('error', (error) => {
    // A reader such as `head` may leave early.
    if (errorCode(error) !== 'EPIPE') reportLostOutput(error);
  });
}

function reportLostOutput(error: unknown): void {
  printError(`error: ${fileError('write the output', error).message}`);
  process.exitCode = 1;
}

/** Prints a result that does not go to a terminal, without escaping it. */
export function printRaw(text: string): void {
  const { fd } = process.stdout;
  try {
    // When stdout is a file, the stream silently drops what a full disk did not take, so the file
    // is written directly.
    if (fstatSync(fd).isFile()) writeFileSync(fd, text);
    else process.stdout.write(text);
  } catch (error) {
    reportLostOutput(error);
  }
}

/** A result, on stdout. */
export function printLine(text: string): void {
  printRaw(`${neutralise(text)}\n`);
}

export function printJson(value: unknown): void {
  printLine(JSON.stringify(value, undefined, 2));
}

/** An error, a warning or progress, on stderr. */
export function printError(text: string): void {
  process.stderr.write(`${neutralise(text)}\n`);
}

/** Rows in aligned columns, each on one line whatever its cells hold. */
export function formatTable(rows: readonly (readonly string[])[]): string {
  const cells = rows.map((row) => row.map((cell) => neutralise(cell).replace(/[\t\n]/g, escaped)));
  const width = (column: number): number =>
    Math.max(...cells.map((row) => row[column]?.length ?? 0));
  return cells
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(width(column)))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

/** The option of each command that reports something. */
export interface ReportFlags {
  readonly json?: boolean;
}
