import type { Problem, ProblemParams } from '../problem';
import { definitionProblems, type DefinitionCode } from './problems';

export type Path = readonly PropertyKey[];

/**
 * Only this many findings are listed, so that one mistake on every key does not bury the others.
 */
const MAX_LISTED = 20;
const MAX_QUOTE_LENGTH = 60;

interface Finding {
  readonly code: DefinitionCode;
  readonly path: Path;
  readonly params: ProblemParams;
}

/** The first few findings, and how many there are. */
class FindingList {
  readonly first: Finding[] = [];
  count = 0;

  add(finding: Finding): void {
    if (this.count++ < MAX_LISTED) this.first.push(finding);
  }
}

/** Collects what is wrong with one file. */
export class Findings {
  readonly #errors = new FindingList();
  readonly #warnings = new FindingList();

  constructor(readonly fileName: string) {}

  error(code: DefinitionCode, path: Path, params: ProblemParams = {}): void {
    this.#errors.add({ code, path, params });
  }

  warn(code: DefinitionCode, path: Path, params: ProblemParams = {}): void {
    this.#warnings.add({ code, path, params });
  }

  /** Notes an error if `count` is over the limit, and says whether it is within. */
  fits(count: number, limit: number, path: Path): boolean {
    if (count > limit) this.error('too-many-entries', path, { limit });
    return count <= limit;
  }

  get errorCount(): number {
    return this.#errors.count;
  }

  get errors(): Problem[] {
    return this.#toProblems(this.#errors);
  }

  get warnings(): Problem[] {
    return this.#toProblems(this.#warnings);
  }

  #toProblems({ first, count }: FindingList): Problem[] {
    const file = this.fileName;
    const listed = first.map(({ code, path, params }) =>
      definitionProblems.problem(code, { file, path: formatPath(path), ...params }),
    );
    const total = count - listed.length;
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
