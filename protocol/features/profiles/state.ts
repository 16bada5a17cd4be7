import type { HubContext, Keyboard } from '../../hub/context';
import { Mutex } from '../../mutex';
import { toProblem } from '../../problem';
import { isSameJson } from '../../same-json';
import { archiveOf } from '../backups/history/archive';
import type { SetAside } from '../backups/history/known-keyboards';
import { SeenLayout } from '../backups/history/seen-layout';
import { histories, recordedKeyboards } from '../backups/history/state';
import { findProfile, listProfiles, type ProfileEntry } from '../backups/history/stored-profiles';
import { partsOf } from '../backups/parts';
import { ChangeCounter } from './changes';

export interface ProfilesState {
  /** The profiles of all models, by name. */
  readonly all: readonly ProfileEntry[];
  /** The one that was last applied or saved. */
  readonly activeId?: string;
  /** How many keys, macros and values differ from it. */
  readonly changeCount?: number;
  /** Unsaved changes that a switch has replaced, newest first. */
  readonly setAside: readonly (SetAside & { readonly takenAt: string })[];
  /** "My layout", for a keyboard that is new here, until the user has answered. */
  readonly offeredId?: string;
}

declare module '../../contract/state' {
  interface FeatureStates {
    /** Absent until the keyboard is read, and in a hub that keeps no history. */
    profiles: ProfilesState;
  }
}

/** Counting waits this long, so that no edit waits for it and a load is not counted key by key. */
const COUNT_DELAY_MS = 100;

const watchers = new WeakMap<Keyboard, Watcher>();

/** Keeps one keyboard's `profiles` true, from what the hub has seen. It sends no report. */
class Watcher {
  readonly #lock = new Mutex();
  readonly #seen: SeenLayout;
  #counter?: ChangeCounter;
  #timer?: ReturnType<typeof setTimeout>;
  /** The keyboard's state at the last count, and history's at the last look at the store. */
  #counted: Keyboard['state'];
  #history?: unknown;

  constructor(private readonly keyboard: Keyboard) {
    this.#seen = new SeenLayout(keyboard);
    this.#counted = keyboard.state;
    const unsubscribe = keyboard.hub.state.subscribe(() => this.#onChange());
    keyboard.ended.addEventListener('abort', () => {
      unsubscribe();
      clearTimeout(this.#timer);
    });
  }

  /** Reads the stored profiles anew. A failure is logged, and the last state stays. */
  async refresh(): Promise<void> {
    const { keyboard } = this;
    await this.#lock.run(() => this.#read()).catch((error) => keyboard.logError(toProblem(error)));
  }

  #onChange(): void {
    const { state } = this.keyboard;
    if (this.#timer !== undefined || !state.profiles?.all.length) return;
    const isEdited = partsOf(this.keyboard).some(
      ({ shownAs }) => state[shownAs] !== this.#counted[shownAs],
    );
    if (!(isEdited && this.#counter) && state.history === this.#history) return;
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      const { history, profiles } = this.keyboard.state;
      // History tells of forgotten macros, deleted snapshots and answered offers.
      if (history !== this.#history || !profiles) void this.refresh();
      else this.#publish(profiles);
    }, COUNT_DELAY_MS);
  }

  async #read(): Promise<void> {
    const { keyboard } = this;
    const { store } = keyboard.hub;
    if (keyboard.ended.aborted) return;
    this.#history = keyboard.state.history;
    const known = histories.get(keyboard)?.known;
    const all = await listProfiles(store);
    const active = known?.profile && (await findProfile(store, known.profile.id));
    const setAside = [];
    for (const each of known?.setAside ?? []) {
      const isOrphan = each.profileId && !all.some(({ id }) => id === each.profileId);
      const snapshot = isOrphan ? undefined : await archiveOf(store).find(each.snapshotId);
      if (snapshot) setAside.push({ ...each, takenAt: snapshot.entry.takenAt });
    }
    const offeredId = known?.isNew ? all.find(({ markedAt }) => markedAt)?.id : undefined;
    this.#counter = active && new ChangeCounter(active, known?.profile?.readBack);
    this.#publish({ all, activeId: active?.entry.id, setAside, offeredId });
  }

  #publish({ all, activeId, setAside, offeredId }: ProfilesState): void {
    const { keyboard } = this;
    const { state } = keyboard;
    this.#counted = state;
    const changeCount = this.#counter?.count(state, this.#seen.now());
    const next = { all, activeId, changeCount, setAside, offeredId };
    if (!isSameJson(next, state.profiles)) keyboard.publish('profiles', next);
  }
}

export async function watchProfiles(keyboard: Keyboard): Promise<void> {
  if (!histories.has(keyboard) || keyboard.ended.aborted) return;
  const watcher = new Watcher(keyboard);
  watchers.set(keyboard, watcher);
  await watcher.refresh();
}

export async function publishProfiles(hub: HubContext): Promise<void> {
  for (const keyboard of recordedKeyboards(hub)) await watchers.get(keyboard)?.refresh();
}
