import { InvalidArgumentError } from 'commander';
import { ErrorWithAdvice } from './output';

/** Wrong usage that the parser cannot see by itself. Ends with exit status 2. */
export class UsageError extends ErrorWithAdvice {}

export interface Position {
  readonly row: number;
  readonly col: number;
}

export function parseIndex(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('Expected a whole number, from 0.');
  return Number(text);
}

/** PowerShell takes an unquoted 2,1 for a list, and passes it on as "2 1". */
export function parsePosition(text: string): Position {
  const match = /^\s*(\d{1,9})(?:\s*,\s*|\s+)(\d{1,9})\s*$/.exec(text);
  if (!match) throw new InvalidArgumentError('Expected ROW,COL, such as 2,1.');
  return { row: Number(match[1]), col: Number(match[2]) };
}

export function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) {
    throw new InvalidArgumentError('Expected a port from 0 to 65535.');
  }
  return Number(text);
}

/** An unset shell variable gives an empty path, which would mean the current folder. */
export function parsePath(text: string): string {
  if (text === '') throw new InvalidArgumentError('Expected a path.');
  return text;
}

export function parseHttpUrl(text: string): string {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) {
    throw new InvalidArgumentError('Expected an address that starts with http:// or https://.');
  }
  return text;
}

export function parseOrigin(text: string): string {
  const { origin, href } = new URL(parseHttpUrl(text));
  if (href !== `${origin}/` || origin.includes('*')) {
    throw new InvalidArgumentError(
      'Expected one site without a path, such as https://example.org.',
    );
  }
  return origin;
}

/** For an option that may be given several times. */
export function repeatable<T>(parse: (text: string) => T): (text: string, earlier?: T[]) => T[] {
  return (text, earlier = []) => [...earlier, parse(text)];
}
