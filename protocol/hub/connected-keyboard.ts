import type { Caller } from '../contract/caller';
import type { AccessClass } from './command';
import { applyPatch, type Patch } from '../contract/patch';
import type { FeatureStates, Loaded, ReadyKeyboard } from '../contract/state';
import type { Definition } from '../definitions/types';
import type { Link } from '../link/link';
import { Mutex } from '../mutex';
import { type Problem, toProblem } from '../problem';
import { hubProblems } from '../contract/problems';
import type { Services } from './context';

/** Who asks for an undo or a redo, and which macro it may replace. */
export interface StepRequest {
  readonly caller?: Caller;
  /** Only a macro that this caller wrote. */
  readonly ownOnly?: boolean;
  /** Only this macro, whoever wrote it. One that has no script is null. */
  readonly expected?: { readonly index: number; readonly script: string | null };
}

/** A finished change by the user that knows its own way back. Both ways run under the lock. */
export interface Edit {
  readonly kind: 'keys' | 'encoder' | 'layout-option' | 'macro' | 'menu' | 'actuation' | 'load';
  undo(request?: StepRequest): Promise<unknown>;
  redo(request?: StepRequest): Promise<unknown>;
}

/**
 * One connection to a keyboard, as features see it. A replug or a reconnect makes a new one, so
 * nothing that was read can outlive the link that it was read over.
 */
export class Keyboard {
  /** Runs under the lock when an operation is over, before its caller is told. It must not fail. */
  afterOperation?: (hasFailed: boolean) => Promise<unknown>;

  readonly #lock = new Mutex();
  readonly #editListeners: ((edit: Edit) => void)[] = [];
  #state: ReadyKeyboard;
  #isShown = false;

  constructor(
    readonly hub: Services,
    readonly link: Link,
    state: ReadyKeyboard,
    /** Aborts when the connection is over. */
    readonly ended: AbortSignal,
  ) {
    this.#state = state;
  }

  get state(): ReadyKeyboard {
    return this.#state;
  }

  get definition(): Definition {
    return this.#state.definition.definition;
  }

  /** Runs a whole operation with nothing else in between. Not re-entrant. */
  exclusive<Result>(operation: () => Promise<Result>): Promise<Result> {
    return this.#lock.run(async () => {
      let hasFailed = true;
      try {
        const result = await operation();
        hasFailed = false;
        return result;
      } finally {
        await this.afterOperation?.(hasFailed);
      }
    });
  }

  assertAllows(access: AccessClass): void {
    if (!this.hub.state.value.allows.includes(access)) {
      throw hubProblems.error('not-allowed', { access });
    }
    if (this.#state.isReadOnly && (access === 'write' || access === 'destructive')) {
      throw hubProblems.error('read-only', { name: this.#state.name });
    }
  }

  /** Commands call this once their change is on the keyboard; `undo` and `redo` do not. */
  recordEdit(edit: Edit): void {
    for (const listener of this.#editListeners) listener(edit);
  }

  onEdit(listener: (edit: Edit) => void): void {
    this.#editListeners.push(listener);
  }

  /** Makes the keyboard ready for clients. */
  show(): void {
    this.ended.throwIfAborted();
    this.#isShown = true;
    this.hub.state.change({ path: ['keyboards', this.#state.id], value: this.#state });
  }

  publish<Name extends keyof ReadyKeyboard>(name: Name, value: ReadyKeyboard[Name]): void {
    this.patch({ path: [name], value });
  }

  /** Changes part of this keyboard's state; paths start at the keyboard. */
  patch(...patches: readonly Patch[]): void {
    this.#state = patches.reduce(applyPatch, this.#state);
    if (!this.#isShown || this.ended.aborted) return;
    const root = ['keyboards', this.#state.id];
    this.hub.state.change(
      ...patches.map(({ path, value }) => ({ path: [...root, ...path], value })),
    );
  }

  /**
   * Publishes what `read` finds; undefined means that the firmware lacks the feature.
   * A failure spoils only this feature's part, unless it ended the connection.
   */
  async publishRead<Name extends keyof FeatureStates>(
    name: Name,
    read: () => Promise<ValueOf<FeatureStates[Name]> | undefined>,
  ): Promise<void> {
    let loaded: Loaded<unknown>;
    try {
      const value = await read();
      loaded = value === undefined ? { status: 'unsupported' } : { status: 'ready', value };
    } catch (error) {
      this.ended.throwIfAborted();
      loaded = { status: 'failed', problem: toProblem(error) };
      this.logError(loaded.problem);
    }
    this.patch({ path: [name], value: loaded });
  }

  logError(problem: Problem): void {
    const { name, vendorId, productId, protocol } = this.#state;
    this.hub.errors.add(problem, { productName: name, vendorId, productId, protocol });
  }
}

type ValueOf<State> = State extends { status: 'ready'; value: infer Value } ? Value : never;
