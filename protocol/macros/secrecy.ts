import { type Problem, withCause } from '../problem';
import { scriptProblems } from './problems';

function mayQuoteMacro({ area, code, params, cause }: Problem): boolean {
  // An error in a layout file quotes the faulty text, which may be a piece of a macro.
  const quotesFile = 'file' in params && 'found' in params;
  const quotesKey = code === 'at-macro' && 'text' in (cause?.params ?? {});
  return quotesFile || quotesKey || area === scriptProblems.area || code === 'macro-changed';
}

/**
 * A problem without any macro text, for a log. The user sees the faulty words of their own script,
 * but logs are read by others and sent along with bug reports.
 */
export function withoutMacroText(problem: Problem): Problem {
  const { code, cause, message } = problem;
  if (code === 'macro-withheld') return problem;
  if (mayQuoteMacro(problem)) return scriptProblems.problem('macro-withheld', { code });
  if (!cause) return problem;
  const ownMessage = message.slice(0, -cause.message.length - 1);
  return withCause({ ...problem, message: ownMessage }, withoutMacroText(cause));
}
