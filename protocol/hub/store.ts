/** All that the hub writes. Each needs rows in `tests/fixtures`, which later releases must open. */
export const COLLECTIONS = [
  'actuation-presets',
  'definition-choices',
  'drafts',
  'early-layers',
  'edited-copies',
  'flashable-keyboards',
  'interrupted-loads',
  'key-notes',
  'keyboard-names',
  'kiosk',
  'kiosk-pictures',
  'kiosk-records',
  'known-keyboards',
  'macro-journals',
  'model-definitions',
  'move-matches',
  'owed-saves',
  'profiles',
  'qmk-data',
  'recoveries',
  'snapshot-choices',
  'snapshot-entries',
  'snapshots',
  'system-layers',
] as const;

export type Collection = (typeof COLLECTIONS)[number];

/** Which keys of a collection to list. Keys are ASCII, so every store orders them alike. */
export interface KeyRange {
  readonly prefix?: string;
  /** Continue after this key, in the direction of the listing. */
  readonly after?: string;
  readonly descending?: boolean;
  readonly limit?: number;
}

export interface StoredEntry {
  readonly key: string;
  readonly value: unknown;
}

/** Sets a key to a JSON value, or deletes it when `value` is undefined. */
export interface StoreWrite {
  readonly collection: Collection;
  readonly key: string;
  readonly value: unknown;
}

export interface WriteOptions {
  /** It does not wait for the disk: it outlives a killed process, but perhaps not a power cut. */
  readonly isQuick?: boolean;
}

/** What the hub keeps: ordered collections of JSON values. SQLite and IndexedDB implement it. */
export interface Store {
  get(collection: string, key: string): Promise<unknown>;
  list(collection: string, range?: KeyRange): Promise<StoredEntry[]>;
  /** All or nothing, and on disk when it resolves. */
  write(writes: readonly StoreWrite[], options?: WriteOptions): Promise<void>;
  /** Clears what was deleted out of the files too, where the store has a way to. */
  scrub?(): Promise<void>;
  /**
   * As `scrub`, for when the user asks to forget something: what was deleted also leaves every
   * backup of the store. It takes longer, and rejects with the cause where a copy remains.
   */
  scrubBackups?(): Promise<void>;
}
