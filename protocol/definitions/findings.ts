import type { Problem, ProblemParams } from '../problem';
import { definitionProblems, type DefinitionCode } from './problems';

export type Path = readonly PropertyKey[];

/** One slip repeated on every key should not bury the rest. */
const MAX_LISTED = 20;
const MAX_QUOTE_LENGTH = 60;

interface Finding {
  readonly code: DefinitionCode;
  readonly path: Path;
  readonly params: ProblemParams;
}

/** Collects what is wrong with one file. */
export class Findings {
  readonly #errors: Finding[] = [];
  readonly #warnings: Finding[] = [];

  constructor(readonly fileName: string) {}

  error(code: DefinitionCode, path: Path, params: ProblemParams = {}): void {
    this.#errors.push({ code, path, params });
  }

  warn(code: DefinitionCode, path: Path, params: ProblemParams = {}): void {
    this.#warnings.push({ code, path, params });
  }

  get hasErrors(): boolean {
    return this.#errors.length > 0;
  }

  get errors(): Problem[] {
    return this.#toProblems(this.#errors);
  }

  get warnings(): Problem[] {
    return this.#toProblems(this.#warnings);
  }

  #toProblems(findings: readonly Finding[]): Problem[] {
    const file = this.fileName;
    const listed = findings
      .slice(0, MAX_LISTED)
      .map(({ code, path, params }) =>
        definitionProblems.problem(code, { file, path: formatPath(path), ...params }),
      );
    const total = findings.length - listed.length;
    if (total > 0) listed.push(definitionProblems.problem('more-problems', { file, total }));
    return listed;
  }
}

/** As in JavaScript: `layouts.keymap[2][0].w`. */
export function formatPath(path: Path): string {
  return path
    .map((step) => (typeof step === 'number' ? `[${step}]` : `.${shorten(String(step))}`))
    .join('')
    .replace(/^\./, '');
}

/** A value as it stands in the file, so that it can be searched for. */
export function quote(value: unknown): string {
  return shorten(JSON.stringify(value ?? null));
}

function shorten(text: string): string {
  return text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}…` : text;
}
