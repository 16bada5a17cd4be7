import type { LayoutFile } from '../../../formats/layout-file/schema';
import type { Keyboard } from '../../../hub/context';
import type { StoreWrite } from '../../../hub/store';
import { formatForVia } from '../../../keycodes';
import { type Change, placeOf } from '../../../layout/change';
import type { Layout } from '../../../layout/layout';
import { toLayoutFile } from '../../../layout/to-file';
import { Mutex } from '../../../mutex';
import { archiveOf } from './archive';
import { type KeyNote, storingNote } from './key-notes';
import type { SnapshotEntry } from './snapshot';

/** How long a remap stays a note, so that those of a script share the cost of a snapshot. */
const NOTE_MS = 250;

/** What a run needs of its keyboard's history. */
export interface RunOwner {
  /** The key of the keyboard's record, and its latest snapshot; undefined while storing fails. */
  noteBase(): { key: string; latestId: string } | undefined;
  addSnapshot(file: LayoutFile, alongside: StoreWrite[]): Promise<SnapshotEntry>;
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
  #entry?: SnapshotEntry;
  /** What the snapshot is yet to hold. */
  #waiting?: Layout;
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
      if (!isNextStep && places.some((place) => this.#places.has(place))) await this.#end();
      this.#slider = slider;
      for (const place of places) this.#places.add(place);
      this.#waiting = layout;
      if (!(await this.#takeNote(layout, changes))) await this.#store();
    });
  }

  /** Puts the noted remaps into the snapshot. */
  flush(): Promise<void> {
    return this.#lock.run(() => this.#store());
  }

  /** The next edit begins a new snapshot. */
  end(): Promise<void> {
    return this.#lock.run(() => this.#end());
  }

  async #end(): Promise<void> {
    await this.#store();
    this.#entry = undefined;
    this.#places.clear();
  }

  async #takeNote(layout: Layout, changes: readonly Change[]): Promise<boolean> {
    const { definition, state, hub } = this.keyboard;
    const base = this.owner.noteBase();
    const remaps = changes.filter((change) => change.part === 'keys');
    if (!base || remaps.length < changes.length) return false;
    const keys = remaps.map(({ layer, row, col }) => {
      const at = row * definition.matrix.cols + col;
      const value = (layout.keys ?? [])[layer]?.[at] ?? 0;
      return [layer, at, formatForVia(value, state.numbering).text] as const;
    });
    const { key, latestId: baseId } = base;
    const earlier = this.#note?.value.baseId === baseId ? this.#note.value.keys : [];
    const note = { baseId, takenAt: new Date().toISOString(), keys: [...earlier, ...keys] };
    try {
      await hub.store.write([storingNote(key, note)], { isQuick: true });
    } catch {
      // The snapshot is tried in its place, and its failure is reported.
      return false;
    }
    this.#note = { key, value: note };
    this.#timer ??= setTimeout(() => void this.flush(), NOTE_MS);
    return true;
  }

  /** A failure is the owner's to report. The next snapshot holds these edits too. */
  async #store(): Promise<void> {
    const { keyboard, owner } = this;
    const waiting = this.#waiting;
    clearTimeout(this.#timer);
    [this.#waiting, this.#timer] = [undefined, undefined];
    if (!waiting) return;
    const { file } = toLayoutFile(keyboard.state, waiting);
    const alongside = this.#note ? [storingNote(this.#note.key, undefined)] : [];
    const stored = owner.storing(async () => {
      const archive = archiveOf(keyboard.hub.store);
      const isExtended = this.#entry && (await archive.extend(this.#entry, file, alongside));
      if (!isExtended) this.#entry = await owner.addSnapshot(file, alongside);
      this.#note = undefined;
    });
    await stored.catch(() => undefined);
    await owner.publish();
  }
}
