import { type Problem, withCause } from '../problem';
import { scriptProblems } from './problems';

function mayQuoteMacro({ area, code, params }: Problem): boolean {
  // What was found at a fault in a layout file may be a piece of a macro.
  const quotesFile = 'file' in params && 'found' in params;
  return quotesFile || area === scriptProblems.area || code === 'macro-changed';
}

/**
 * A problem as a log may keep it. Whoever gave a faulty script is told the faulty words, but logs
 * are read by others and sent along with bug reports.
 */
export function withoutMacroText(problem: Problem): Problem {
  const { code, cause, message } = problem;
  if (code === 'macro-withheld') return problem;
  if (mayQuoteMacro(problem)) return scriptProblems.problem('macro-withheld', { code });
  if (!cause) return problem;
  const ownMessage = message.slice(0, -cause.message.length - 1);
  return withCause({ ...problem, message: ownMessage }, withoutMacroText(cause));
}
