/** A longer line is broken, so that a keyboard that never ends one cannot fill the memory. */
export const MAX_LINE_LENGTH = 1000;

/** Control characters but the tab, line separators, and the marks that reorder text. */
const UNSAFE = /(?!\t)[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
/** It counts code points, so that a break does not cut a character in two. */
const FULL_LINE = new RegExp(`^.{${MAX_LINE_LENGTH}}(?!\\r?$)`, 'su');

const shown = (line: string): string =>
  line
    .replace(/\r+$/, '')
    .replace(UNSAFE, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** Turns a console's reports into lines that are safe to show anywhere. */
export class ConsoleLines {
  readonly #decoder = new TextDecoder();
  #rest = '';

  /** The line that has begun and not ended. */
  get unfinished(): string {
    return shown(this.#rest);
  }

  /** Returns the lines that this report completes. Zeros only pad a report. */
  add(report: Uint8Array): string[] {
    const bytes = report.filter((byte) => byte !== 0);
    const text = this.#rest + this.#decoder.decode(bytes, { stream: true });
    // Of a run of carriage returns one is kept, or the run could grow for ever.
    const lines = text.replace(/\r+/g, '\r').split('\n').flatMap(broken);
    this.#rest = lines.pop() ?? '';
    return lines.map(shown);
  }

  /** Returns what is left when no more reports will come. */
  end(): string[] {
    const line = shown(this.#rest + this.#decoder.decode());
    this.#rest = '';
    return line === '' ? [] : [line];
  }
}

function broken(line: string): string[] {
  const full = line.length > MAX_LINE_LENGTH ? FULL_LINE.exec(line)?.[0] : undefined;
  return full === undefined ? [line] : [full, ...broken(line.slice(full.length))];
}
