import type { AppError } from '../contract/state';
import { withoutMacroText } from '../macros/secrecy';
import type { Problem } from '../problem';
import { withoutSerial } from './identity';
import type { StateTree } from './state-tree';

const MAX_ERRORS = 200;

/** The newest errors, shared with every client, also with those that may not see macros. */
export class ErrorLog {
  readonly #serialNumbers = new Set<string>();

  constructor(private readonly state: StateTree) {}

  /** The log goes into public bug reports, and an error may quote a keyboard's id, name or port. */
  hideSerial(serialNumber: string): void {
    this.#serialNumbers.add(serialNumber);
  }

  add(problem: Problem, device?: AppError['device']): void {
    const { errors } = this.state.value;
    const error: AppError = {
      timestamp: new Date().toISOString(),
      problem: this.#withoutSerials(withoutMacroText(problem)),
      device: device && { ...device, productName: this.#hidden(device.productName) },
    };
    this.state.change(
      errors.length < MAX_ERRORS
        ? { path: ['errors', errors.length], value: error }
        : { path: ['errors'], value: [...errors.slice(-MAX_ERRORS / 2), error] },
    );
  }

  #hidden(text: string): string {
    return [...this.#serialNumbers].reduce(withoutSerial, text);
  }

  #withoutSerials({ params, message, cause, ...rest }: Problem): Problem {
    const hidden = Object.entries(params).map(
      ([name, value]) => [name, typeof value === 'string' ? this.#hidden(value) : value] as const,
    );
    return {
      ...rest,
      params: Object.fromEntries(hidden),
      message: this.#hidden(message),
      ...(cause && { cause: this.#withoutSerials(cause) }),
    };
  }
}
