export type ProblemParams = Readonly<Record<string, string | number>>;

/**
 * Something to tell the user: an error, a warning or a notice. It is plain data, so it crosses a
 * channel. The page translates it from `problems.<code>` in the locale file named by `area`.
 */
export interface Problem {
  readonly area: string;
  readonly code: string;
  readonly params: ProblemParams;
  /** The English text, for terminals and logs. */
  readonly message: string;
  /** The place or the reason, which follows this problem's own text. `message` has both. */
  readonly cause?: Problem;
}

export class KeywrightError extends Error {
  override readonly name = 'KeywrightError';
  readonly code: string;

  constructor(
    readonly problem: Problem,
    options?: ErrorOptions,
  ) {
    super(problem.message, options);
    this.code = problem.code;
  }
}

export interface Problems<Code extends string> {
  readonly area: string;
  readonly templates: Readonly<Record<Code, string>>;
  problem(code: Code, params?: ProblemParams): Problem;
  error(code: Code, params?: ProblemParams, cause?: unknown): KeywrightError;
}

/**
 * Declares the English messages of one area, with `{{name}}` placeholders. Such tables live in
 * files named `problems.ts`, where the translation test finds them.
 */
export function defineProblems<Code extends string>(
  area: string,
  templates: Record<Code, string>,
): Problems<Code> {
  const problem = (code: Code, params: ProblemParams = {}): Problem => ({
    area,
    code,
    params,
    message: templates[code].replace(/\{\{(\w+)\}\}/g, (_, name: string) => String(params[name])),
  });
  return {
    area,
    templates,
    problem,
    error: (code, params, cause) => new KeywrightError(problem(code, params), { cause }),
  };
}

export function withCause(problem: Problem, cause: Problem): Problem {
  return { ...problem, cause, message: `${problem.message} ${cause.message}` };
}

export function messageOf(error: unknown): string {
  // `JSON.parse` quotes the text around a fault, and stored records and messages hold macros.
  if (error instanceof SyntaxError && error.message.includes('JSON')) return 'Damaged JSON text';
  return error instanceof Error ? error.message : String(error);
}

/** An error's text without its full stop, for use within a sentence. */
export const detailOf = (error: unknown): string => messageOf(error).replace(/\.$/, '');

/** Whatever was thrown, as a problem. A foreign error keeps its own text. */
export function toProblem(error: unknown): Problem {
  if (error instanceof KeywrightError) return error.problem;
  const message = messageOf(error);
  return { area: 'common', code: 'unexpected', params: { detail: message }, message };
}

export function hasCode(error: unknown, ...codes: string[]): error is KeywrightError {
  return error instanceof KeywrightError && codes.includes(error.code);
}
