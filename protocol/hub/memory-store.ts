import type { KeyRange, Store, StoredEntry, StoreWrite } from './store';

/** A store that forgets everything, for hubs that may keep nothing. */
export class MemoryStore implements Store {
  readonly #collections = new Map<string, Map<string, string>>();

  async get(collection: string, key: string): Promise<unknown> {
    const text = this.#collections.get(collection)?.get(key);
    return text === undefined ? undefined : JSON.parse(text);
  }

  async list(collection: string, range: KeyRange = {}): Promise<StoredEntry[]> {
    const { prefix = '', after, descending = false, limit } = range;
    const isNext = (key: string): boolean =>
      after === undefined || (descending ? key < after : key > after);
    return [...(this.#collections.get(collection) ?? [])]
      .filter(([key]) => key.startsWith(prefix) && isNext(key))
      .sort(([a], [b]) => (a < b !== descending ? -1 : 1))
      .slice(0, limit)
      .map(([key, text]) => ({ key, value: JSON.parse(text) }));
  }

  async write(writes: readonly StoreWrite[]): Promise<void> {
    const encoded = writes.map((write) => ({ ...write, text: JSON.stringify(write.value) }));
    for (const { collection, key, value, text } of encoded) {
      const entries = this.#collections.get(collection) ?? new Map<string, string>();
      this.#collections.set(collection, entries);
      if (value === undefined) entries.delete(key);
      else entries.set(key, text);
    }
  }
}
