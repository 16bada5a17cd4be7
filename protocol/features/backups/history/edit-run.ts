import type { Keyboard } from '../../../hub/context';
import type { StoreWrite } from '../../../hub/store';
import { formatForStorage } from '../../../keycodes';
import { type Change, placeOf } from '../../../layout/change';
import type { Layout } from '../../../layout/layout';
import { Mutex } from '../../../mutex';
import { type KeyNote, storingNote } from './key-notes';
import type { SnapshotEntry } from './snapshot';

/** Remaps stay a note until none has come for this long, so that they share the cost of storing. */
const NOTE_MS = 1000;
/** Each remap writes the whole note again, so a long one would slow them down. */
const MAX_NOTED_KEYS = 32;

/** What one snapshot is to hold. */
export interface Stage {
  readonly layout: Layout;
  readonly takenAt: string;
}

/** What a run needs of its keyboard's history. */
export interface RunOwner {
  /** The key of the keyboard's record, and its latest snapshot; undefined while storing fails. */
  noteBase(): { key: string; latestId: string } | undefined;
  /** Stores them in one go with `alongside`, the first in `growing` if it can. Gives the last. */
  addEdits(
    stages: readonly [Stage, ...Stage[]],
    alongside: StoreWrite[],
    growing: SnapshotEntry | undefined,
  ): Promise<SnapshotEntry>;
  /** Runs a write to the store, and keeps track of whether it works. */
  storing(work: () => Promise<void>): Promise<void>;
  /** The list of snapshots, or whether they can be stored, may have changed. */
  publish(): Promise<void>;
}

/**
 * Edits that follow each other without a pause share a snapshot, which grows with each. An edit that
 * replaces what only this snapshot holds begins the next one.
 */
export class EditRun {
  readonly #lock = new Mutex();
  readonly #places = new Set<string>();
  /** The menu value that the last edit changed, if it changed nothing else. */
  #slider?: string;
  /** The stored snapshot that the first waiting stage belongs to. */
  #growing?: SnapshotEntry;
  /** What is yet to be stored, oldest first. */
  #waiting: Stage[] = [];
  /** It stays until a snapshot holds its remaps. */
  #note?: { readonly key: string; readonly value: KeyNote };
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly keyboard: Keyboard,
    private readonly owner: RunOwner,
  ) {}

  /** Once it resolves, the edit outlives the hub, unless nothing can be stored. */
  add(layout: Layout, changes: readonly Change[]): Promise<void> {
    return this.#lock.run(async () => {
      const places = changes.map(placeOf);
      // The values that a slider passes on its way are not worth a snapshot each.
      const slider =
        changes.length === 1 && changes[0]?.part === 'settings' ? places[0] : undefined;
      const isNextStep = slider !== undefined && slider === this.#slider;
      const isNewStage = !isNextStep && places.some((place) => this.#places.has(place));
      if (isNewStage) this.#places.clear();
      if (isNewStage && this.#waiting.length === 0) this.#growing = undefined;
      this.#slider = slider;
      for (const place of places) this.#places.add(place);
      const outdated = isNewStage ? undefined : this.#waiting.pop();
      this.#waiting.push({ layout, takenAt: outdated?.takenAt ?? new Date().toISOString() });
      if (!(await this.#takeNote(layout, changes))) await this.#store();
    });
  }

  /** Puts the noted remaps into snapshots. */
  flush(): Promise<void> {
    return this.#lock.run(() => this.#store());
  }

  /** The next edit begins a new snapshot. */
  end(): Promise<void> {
    return this.#lock.run(async () => {
      await this.#store();
      this.#growing = undefined;
      this.#places.clear();
    });
  }

  async #takeNote(layout: Layout, changes: readonly Change[]): Promise<boolean> {
    const { definition, state, hub } = this.keyboard;
    const base = this.owner.noteBase();
    const remaps = changes.filter((change) => change.part === 'keys');
    if (!base || remaps.length < changes.length) return false;
    const keys = remaps.map(({ layer, row, col }) => {
      const at = row * definition.matrix.cols + col;
      const value = (layout.keys ?? [])[layer]?.[at] ?? 0;
      return [layer, at, formatForStorage(value, state.numbering)] as const;
    });
    const { key, latestId: baseId } = base;
    const earlier = this.#note?.value.baseId === baseId ? this.#note.value.keys : [];
    if (earlier.length >= MAX_NOTED_KEYS) return false;
    const note = { baseId, takenAt: new Date().toISOString(), keys: [...earlier, ...keys] };
    try {
      await hub.store.write([storingNote(key, note)], { isQuick: true });
    } catch {
      // The snapshot is tried in its place, and its failure is reported.
      return false;
    }
    this.#note = { key, value: note };
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.flush(), NOTE_MS);
    return true;
  }

  /** A failure is the owner's to report. The next snapshot holds these edits too. */
  async #store(): Promise<void> {
    const { owner } = this;
    const [first, ...rest] = this.#waiting;
    clearTimeout(this.#timer);
    [this.#waiting, this.#timer] = [[], undefined];
    if (!first) return;
    const alongside = this.#note ? [storingNote(this.#note.key, undefined)] : [];
    const growing = this.#growing;
    // Should this fail, the next layout must not replace the snapshot of an earlier stage.
    if (rest.length > 0) this.#growing = undefined;
    const stored = owner.storing(async () => {
      this.#growing = await owner.addEdits([first, ...rest], alongside, growing);
      this.#note = undefined;
    });
    await stored.catch(() => undefined);
    await owner.publish();
  }
}
