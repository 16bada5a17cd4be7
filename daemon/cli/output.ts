import { fstatSync, writeFileSync } from 'node:fs';
import stringWidth from 'string-width';
import { errorCode, fileError } from '../files';

/** Control characters, line separators, and the marks that reorder text. */
const UNSAFE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** Only a list makes several lines. A line break inside a text came from a file or a device. */
export type Lines = string | readonly string[];

const escaped = (character: string): string =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Names come from files and devices, and must not drive the terminal. The escapes are JSON's. */
export const neutralise = (text: string): string => text.replace(UNSAFE, escaped);

const joined = (lines: Lines): string => `${[lines].flat().map(neutralise).join('\n')}\n`;

/** An error with further lines, such as what to do next. */
export class ErrorWithAdvice extends Error {
  constructor(
    message: string,
    readonly advice: Lines = [],
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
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
export function printLine(lines: Lines): void {
  printRaw(joined(lines));
}

/** A result that is a text of its own, such as a macro, with its line breaks and tabs. */
export function printDocument(text: string): void {
  printRaw(`${text.replace(/[^\t\n]+/g, neutralise)}\n`);
}

export function printJson(value: unknown): void {
  printDocument(JSON.stringify(value, undefined, 2));
}

/** An error, a warning or progress, on stderr. */
export function printError(lines: Lines): void {
  process.stderr.write(joined(lines));
}

/** Rows in aligned columns. */
export function formatTable(rows: readonly (readonly string[])[]): string[] {
  const cells = rows.map((row) => row.map(neutralise));
  const widths: number[] = [];
  for (const row of cells) {
    row.forEach((cell, at) => (widths[at] = Math.max(widths[at] ?? 0, stringWidth(cell))));
  }
  return cells.map((row) =>
    row
      .map((cell, at) => cell + ' '.repeat((widths[at] ?? 0) - stringWidth(cell)))
      .join('  ')
      .trimEnd(),
  );
}

/** The option of each command that reports something. */
export interface ReportFlags {
  readonly json?: boolean;
}
