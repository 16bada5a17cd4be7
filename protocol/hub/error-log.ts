import type { AppError } from '../contract/state';
import { withoutMacroText } from '../macros/secrecy';
import type { Problem } from '../problem';
import type { StateTree } from './state-tree';

const MAX_ERRORS = 200;

/** The newest errors, shared with every client, also with those that may not see macros. */
export class ErrorLog {
  constructor(private readonly state: StateTree) {}

  add(problem: Problem, device?: AppError['device']): void {
    const { errors } = this.state.value;
    const error: AppError = {
      timestamp: new Date().toISOString(),
      problem: withoutMacroText(problem),
      device,
    };
    this.state.change(
      errors.length < MAX_ERRORS
        ? { path: ['errors', errors.length], value: error }
        : { path: ['errors'], value: [...errors.slice(-MAX_ERRORS / 2), error] },
    );
  }
}
