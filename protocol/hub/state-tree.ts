import { applyPatch, type Patch } from '../contract/patch';
import type { HubState } from '../contract/state';
import type { Unsubscribe } from '../link/adapter';

export interface Change {
  readonly seq: number;
  readonly patches: readonly Patch[];
}

export type ChangeListener = (change: Change) => void;

/** The hub's state, and the numbered changes that keep every client's copy equal to it. */
export class StateTree {
  readonly #listeners = new Set<ChangeListener>();
  #seq = 0;
  #value: HubState;

  constructor(initial: HubState) {
    this.#value = initial;
  }

  get seq(): number {
    return this.#seq;
  }

  get value(): HubState {
    return this.#value;
  }

  change(...patches: readonly Patch[]): void {
    this.#value = patches.reduce(applyPatch, this.#value);
    const change = { seq: ++this.#seq, patches };
    for (const listener of this.#listeners) listener(change);
  }

  subscribe(listener: ChangeListener): Unsubscribe {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}
