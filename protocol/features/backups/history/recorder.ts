import { isOpenFile } from '../../../contract/open-file';
import type { WriteTarget } from '../../../firmware/driver';
import type { Keyboard } from '../../../hub/context';
import { type Change, isEveryday } from '../../../layout/change';
import { diffLayouts } from '../../../layout/diff';
import type { Layout } from '../../../layout/layout';
import { hasCode, toProblem } from '../../../problem';
import { readLayout } from '../parts';
import { FirstSnapshot } from './first-snapshot';
import { namesOn } from './kept-names';
import { KeyboardHistory } from './keyboard-history';
import { markMovedMacros } from './moved-macros';
import { SeenLayout } from './seen-layout';
import type { SnapshotEntry, SnapshotReason } from './snapshot';
import { histories, keepsHistory, publishHistories, publishHistory } from './state';

export const EDITING_PAUSE_MS = 10_000;

const recorders = new WeakMap<Keyboard, Recorder>();

/** Undefined where no history is kept. */
export const recorderOf = (keyboard: Keyboard): Recorder | undefined => recorders.get(keyboard);

export function startRecorder(keyboard: Keyboard): void {
  if (!keepsHistory(keyboard.hub) || keyboard.state.layerCount === 0) return;
  if (isOpenFile(keyboard.state)) return;
  recorders.set(keyboard, new Recorder(keyboard));
}

/** All that the keyboard holds now, read anew. The caller holds the lock. */
export function readCurrent(keyboard: Keyboard): Promise<Layout> {
  return recorderOf(keyboard)?.read() ?? readLayout(keyboard);
}

/** What the hub has seen of the keyboard. Without history it is read anew. The caller holds the lock. */
export function knownOrRead(keyboard: Keyboard): Promise<Layout> {
  return recorderOf(keyboard)?.known() ?? readLayout(keyboard);
}

/**
 * Reads a keyboard that may have changed itself, and offers the old layout back. One that restarts
 * instead is read by its next connection. The caller holds the lock.
 */
export async function noticeChanges(keyboard: Keyboard): Promise<void> {
  try {
    await recorderOf(keyboard)?.read();
  } catch (error) {
    if (!keyboard.ended.aborted) throw error;
  }
}

/**
 * Watches one connection, and tells its history all that the hub sees. What changes in an
 * operation after its first write is our own edit, and is stored before the operation is answered.
 * Any other change was made elsewhere.
 */
export class Recorder {
  readonly history: KeyboardHistory;
  readonly #first: FirstSnapshot;
  readonly #seen: SeenLayout;
  /** What history was last told. Set once the connection's snapshot has been taken. */
  #recorded?: Layout;
  /** We have written since history was last told. */
  #hasWritten = false;
  #hasFinishedEdit = false;
  /** The recorder's own reading may finish a cut-off macro save, which is no edit. */
  #isReading = false;
  #isOver = false;
  #pause?: ReturnType<typeof setTimeout>;

  constructor(private readonly keyboard: Keyboard) {
    this.history = new KeyboardHistory(keyboard, () => publishHistory(keyboard));
    histories.set(keyboard, this.history);
    this.#first = new FirstSnapshot(keyboard, this.history);
    this.#seen = new SeenLayout(keyboard);
    keyboard.observer = {
      beforeWrite: async (target) => (this.#isReading ? undefined : this.#beforeWrite(target)),
      afterOperation: (hasFailed) => this.#logged(() => this.#afterOperation(hasFailed)),
    };
    keyboard.onEdit(() => (this.#hasFinishedEdit = true));
    // When the connection ends, an empty operation runs `afterOperation`, which stores what is left.
    keyboard.ended.addEventListener('abort', () => void keyboard.exclusive(async () => undefined));
  }

  /** Takes the connection's snapshot, from what the other features have read. */
  async load(): Promise<void> {
    await this.#logged(() => this.keyboard.exclusive(() => this.#begin()));
  }

  /** Completes the connection's snapshot, if edits came before it. */
  async close(): Promise<void> {
    if (this.#hasWritten) await this.#logged(() => this.#begin());
  }

  /** What the hub has seen, which history holds too from here on. It reads only what it must. */
  async known(): Promise<Layout> {
    this.#assertConnected();
    await this.#begin();
    await this.#catchUp();
    return this.#seen.now();
  }

  async read(): Promise<Layout> {
    const { keyboard } = this;
    this.#assertConnected();
    await this.#begin();
    if (this.#hasWritten) await this.#recordOwn();
    const before = await this.#begin();
    const current = await this.#readAll();
    if (diffLayouts(keyboard.state, before, current).length > 0) await this.#recordOthers(current);
    return current;
  }

  async take(reason: SnapshotReason): Promise<SnapshotEntry> {
    return this.store(await this.read(), reason);
  }

  /** Stores what `read` or `known` has just returned. When this fails, what was to follow should not be done. */
  async store(layout: Layout, reason: SnapshotReason): Promise<SnapshotEntry> {
    try {
      return await this.history.store(layout, reason);
    } finally {
      await publishHistory(this.keyboard);
    }
  }

  /** Stores what a load or a reset has left, once it is read back. A failure here undoes nothing. */
  async storeLoaded(reason: SnapshotReason = 'loaded'): Promise<void> {
    const layout = this.#seen.now();
    await this.#noteRecorded(layout);
    await this.#logged(() => this.store(layout, reason));
  }

  /** An operation that has waited behind a cut-off one must not store that one's half as an edit. */
  #assertConnected(): void {
    this.keyboard.ended.throwIfAborted();
  }

  /** What a write is about to overwrite is stored first. */
  async #beforeWrite(target: WriteTarget): Promise<void> {
    if (!this.#recorded) {
      if (this.#first.isResumedSave(target)) return;
      if (target.layer !== undefined) {
        const layers = await this.#first.layers(target.layer + 1);
        await this.#logged(() => this.#first.keepLayers(layers));
      } else await this.#begin();
    }
    if (this.#recorded && !this.#hasWritten) await this.#catchUp();
    this.#hasWritten = true;
  }

  async #afterOperation(hasFailed: boolean): Promise<unknown> {
    const { keyboard, history } = this;
    const hasFinishedEdit = this.#hasFinishedEdit;
    this.#hasFinishedEdit = false;
    // The operation that ends a stroke only saves it, and reads it back.
    this.#hasWritten ||= hasFinishedEdit;
    if (keyboard.ended.aborted) return this.#end(hasFailed);
    if (!this.#recorded) return hasFinishedEdit ? this.#first.keepEdits() : undefined;
    const changes = this.#unrecorded();
    if (!this.#hasWritten) return changes.every(isEveryday) ? undefined : this.read();
    // A drag is many operations, and one edit.
    if (hasFinishedEdit || changes.length === 0 || !changes.every(isEveryday))
      await this.#recordOwn();
    clearTimeout(this.#pause);
    // Where the store has failed, it is tried again.
    const atPause = async (): Promise<unknown> =>
      history.problem ? this.store(await this.known(), 'edit') : history.run.end();
    this.#pause = setTimeout(
      () => void this.#logged(() => keyboard.exclusive(atPause)),
      EDITING_PAUSE_MS,
    );
  }

  /** The keyboard is gone, perhaps into its bootloader, but the hub saw each edit read back. */
  async #end(hasFailed: boolean): Promise<void> {
    if (this.#isOver) return;
    this.#isOver = true;
    clearTimeout(this.#pause);
    try {
      if (!this.#recorded) return await this.#first.keepEdits();
      const isCutOff = hasFailed && this.#hasWritten;
      await (isCutOff ? this.history.change((known) => ({ ...known, isCutOff })) : this.#catchUp());
    } finally {
      await this.history.end();
    }
  }

  /** Tells history what the hub has seen since. */
  async #catchUp(): Promise<void> {
    if (this.#hasWritten) return this.#recordOwn();
    const changes = this.#unrecorded();
    if (changes.length === 0) return;
    // One changed key may be all that has been seen so far of a wiped keyboard.
    const needsRead = !changes.every(isEveryday) && !this.keyboard.ended.aborted;
    await this.#recordOthers(needsRead ? await this.#readAll() : this.#seen.now());
  }

  async #recordOwn(): Promise<void> {
    const [changes, layout] = [this.#unrecorded(), this.#seen.now()];
    await this.#noteRecorded(layout);
    if (changes.length === 0) return;
    // Each saved macro is a snapshot of its own.
    const hasMacro = changes.some(({ part }) => part === 'macros');
    await this.#logged<unknown>(() =>
      hasMacro ? this.store(layout, 'edit') : this.history.run.add(layout, changes),
    );
  }

  async #recordOthers(found: Layout): Promise<void> {
    const before = this.#recorded ?? found;
    await this.#noteRecorded(found);
    await this.#logged(() => this.history.notice(before, found));
    await publishHistory(this.keyboard);
  }

  async #noteRecorded(layout: Layout): Promise<void> {
    const before = this.#recorded;
    this.#recorded = layout;
    this.#seen.set(layout);
    this.#hasWritten = false;
    if (!before || before.macros === layout.macros) return;
    await this.#logged(() => markMovedMacros(this.keyboard, before, layout));
  }

  #unrecorded(): Change[] {
    return diffLayouts(this.keyboard.state, this.#recorded ?? {}, this.#seen.now());
  }

  async #readAll(): Promise<Layout> {
    const layout = await this.#reading(() => readLayout(this.keyboard));
    this.#seen.set(layout);
    return layout;
  }

  async #reading(read: () => Promise<Layout>): Promise<Layout> {
    this.#isReading = true;
    try {
      return await read();
    } finally {
      this.#isReading = false;
    }
  }

  /** Takes the connection's snapshot unless it is taken. Resolves to what history was last told. */
  async #begin(): Promise<Layout> {
    if (this.#recorded) return this.#recorded;
    const { keyboard } = this;
    const found = await this.#reading(() => this.#first.read());
    this.#recorded = found;
    this.#seen.set(found);
    await this.#logged(() => this.#first.store(found));
    // Only now is it known which keyboard this is, and so what its layers are called.
    const named = { ...found, names: namesOn(keyboard) };
    this.#recorded = named;
    this.#seen.set(named);
    await publishHistory(keyboard);
    // A twin's offer may have ended.
    await publishHistories(keyboard.hub, keyboard);
    return named;
  }

  /** A snapshot that nobody waits for must not fail an operation or end the connection. */
  async #logged<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await work();
    } catch (error) {
      const isKnown = error === this.keyboard.ended.reason || hasCode(error, 'snapshot-failed');
      if (!isKnown) this.keyboard.logError(toProblem(error));
      return undefined;
    }
  }
}
