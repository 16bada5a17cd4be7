import type { Caller } from '../../contract/caller';
import type { Store } from '../../hub/store';
import { Mutex } from '../../mutex';
import { checkPin, readPin } from './pin';
import { kioskProblems } from './problems';

const SESSION_MS = 10 * 60_000;

/**
 * The clients that have given the PIN. They must give it again when it changes, or after ten
 * minutes without a command.
 */
export class Staff {
  readonly #sessions = new WeakMap<Caller, { readonly salt: string; readonly untilMs: number }>();
  readonly #attempts = new Mutex();

  constructor(private readonly store: Store) {}

  unlock(caller: Caller, pin: string): Promise<void> {
    return this.#attempts.run(async () => this.#extend(caller, await checkPin(this.store, pin)));
  }

  /** This queues behind `unlock`, so that a PIN check which is still running cannot undo it. */
  lock(caller: Caller): Promise<void> {
    return this.#attempts.run(async () => void this.#sessions.delete(caller));
  }

  async assert(caller: Caller): Promise<void> {
    const pin = await readPin(this.store);
    const session = this.#sessions.get(caller);
    if (!session || session.salt !== pin?.salt || performance.now() > session.untilMs) {
      throw kioskProblems.error('staff-only');
    }
    this.#extend(caller, session.salt);
  }

  #extend(caller: Caller, salt: string): void {
    this.#sessions.set(caller, { salt, untilMs: performance.now() + SESSION_MS });
  }
}
