import type { ReadyKeyboard } from '../contract/state';
import { oncePer } from '../once-per';
import { sharedModelOf } from '../product-name';
import type { Keyboard } from './context';
import { identityKey } from './identity';
import type { Collection, Store, StoreWrite } from './store';

export interface JournalEntry<Value> {
  readonly key: string;
  readonly value: Value;
}

/** Work that is under way. A twin that connects meanwhile must not take it for its own. */
const runningIn = oncePer<Store, Set<string>>(() => new Set());

/** Keyboards without a serial number share an owner, and must not overwrite each other's. */
export const journalKey = (owner: string): string =>
  `${owner}/${new Date().toISOString()}/${Math.random().toString(36).slice(2)}`;

export const ownerOf = (key: string): string => key.split('/', 1).join();

export const modelIn = (key: string): string => ownerOf(key).split(':', 2).join(':');

/** Whether the entry may as well be a twin's, since its writer knew only the model. */
export const mayBeTwins = (key: string, keyboard: ReadyKeyboard): boolean =>
  [keyboard.model, sharedModelOf(keyboard.model)].includes(ownerOf(key));

/** Notes that are stored before work on a keyboard begins, in case it is cut off. */
export class Journals<Value> {
  constructor(private readonly collection: Collection) {}

  /** The key of a new entry, which `list` leaves out until it is released. */
  begin({ hub: { store }, state }: Keyboard): { key: string; release(): void } {
    const key = journalKey(identityKey(state));
    const keys = runningIn(store).add(key);
    return { key, release: () => void keys.delete(key) };
  }

  /** What was cut off on this keyboard, or on one of its model. Newest first. */
  async list({ hub: { store }, state }: Keyboard): Promise<JournalEntry<Value>[]> {
    const timeOf = (key: string): string => key.slice(ownerOf(key).length);
    const shared = sharedModelOf(state.model);
    const models = shared ? [state.model, shared] : [state.model];
    const owners = models.map((model) => identityKey({ ...state, model }));
    return (await Promise.all(models.map((model) => this.all(store, model))))
      .flat()
      .filter(({ key }) => owners.includes(ownerOf(key)) || mayBeTwins(key, state))
      .sort((one, other) => (timeOf(one.key) < timeOf(other.key) ? 1 : -1));
  }

  async all(store: Store, prefix?: string): Promise<JournalEntry<Value>[]> {
    // Work that ends during the listing was not cut off either.
    const wasRunning = new Set(runningIn(store));
    const entries = (await store.list(this.collection, { prefix })) as JournalEntry<Value>[];
    return entries.filter(({ key }) => !wasRunning.has(key) && !runningIn(store).has(key));
  }

  storing({ key, value }: JournalEntry<Value>): StoreWrite {
    return { collection: this.collection, key, value };
  }

  removing({ key }: { readonly key: string }): StoreWrite {
    return { collection: this.collection, key, value: undefined };
  }
}
