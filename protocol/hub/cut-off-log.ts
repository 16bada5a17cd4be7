import { hubProblems } from '../contract/problems';
import { oncePer } from '../once-per';
import { toProblem, withCause } from '../problem';
import type { Keyboard } from './context';

/** A drag or a queue loses many calls of one command at once, so only the first is logged. */
const loggedFor = oncePer<Keyboard, Set<string>>(() => new Set());

/**
 * Runs a command that changes a keyboard, and lists it among the errors if the link fails under it.
 * Its caller is told too, but that message is soon gone, and the change may be half made.
 */
export async function loggingCutOff<Result>(
  keyboard: Keyboard,
  command: string,
  run: () => Promise<Result>,
): Promise<Result> {
  try {
    return await run();
  } catch (error) {
    const reason = keyboard.ended.aborted ? toProblem(keyboard.ended.reason) : undefined;
    if (reason?.area === 'link' && !loggedFor(keyboard).has(command)) {
      loggedFor(keyboard).add(command);
      keyboard.logError(withCause(hubProblems.problem('change-cut-off', { command }), reason));
    }
    throw error;
  }
}
