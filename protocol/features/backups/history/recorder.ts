import type { WriteTarget } from '../../../firmware/driver';
import type { Keyboard } from '../../../hub/context';
import { hasCode, toProblem } from '../../../problem';
import { diffContents, readContents } from '../contents';
import type { Change, Contents } from '../../../layout/part';
import { PARTS } from '../../../layout/parts';
import { Baseline } from './baseline';
import { EarlyLayers } from './early-layers';
import { KeyboardHistory } from './keyboard-history';
import { markMovedMacros } from './moved-macros';
import { SeenContents } from './seen-contents';
import type { SnapshotEntry, SnapshotReason } from './snapshot';
import { histories, keepsHistory, publishHistories, publishHistory } from './state';

export const EDITING_PAUSE_MS = 10_000;

const recorders = new WeakMap<Keyboard, Recorder>();

/** Undefined where no history is kept. */
export const recorderOf = (keyboard: Keyboard): Recorder | undefined => recorders.get(keyboard);

export function startRecorder(keyboard: Keyboard): void {
  if (!keepsHistory(keyboard.hub) || keyboard.state.layerCount === 0) return;
  recorders.set(keyboard, new Recorder(keyboard));
}

/** All that the keyboard holds now, read anew. The caller holds the lock. */
export function readCurrent(keyboard: Keyboard): Promise<Contents> {
  return recorderOf(keyboard)?.read() ?? readContents(keyboard);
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

const isLightingOnly = (changes: readonly Change[]): boolean =>
  changes.every(({ part }) => part === 'settings');

/**
 * Watches one connection, and tells its history all that the hub sees. What changes in an
 * operation after its first write is our own edit, and is stored before the operation is answered.
 * Any other change was made elsewhere.
 */
export class Recorder {
  readonly history: KeyboardHistory;
  readonly #baseline: Baseline;
  readonly #early: EarlyLayers;
  readonly #seen: SeenContents;
  /** What history was last told. Set once the connection's snapshot has been taken. */
  #recorded?: Contents;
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
    this.#baseline = new Baseline(keyboard);
    this.#early = new EarlyLayers(keyboard);
    this.#seen = new SeenContents(keyboard);
    keyboard.observer = {
      beforeWrite: async (target) => (this.#isReading ? undefined : this.#beforeWrite(target)),
      afterOperation: (hasFailed) => this.#logged(() => this.#afterOperation(hasFailed)),
    };
    keyboard.onEdit(() => (this.#hasFinishedEdit = true));
    // An empty operation takes its turn at the lock, and stores what is left.
    keyboard.ended.addEventListener('abort', () => void keyboard.exclusive(async () => undefined));
  }

  /** Takes the connection's snapshot, and lets edits in between its parts. */
  async load(): Promise<void> {
    const { keyboard } = this;
    await this.#logged(async () => {
      for (const part of PARTS) await keyboard.exclusive(() => this.#baseline.read(part));
      await keyboard.exclusive(() => this.#begin());
    });
  }

  /** Completes the connection's snapshot, if edits came before it. */
  async close(): Promise<void> {
    if (this.#hasWritten) await this.#logged(() => this.#begin());
  }

  /** What the hub has seen, which history holds too from here on. It reads only what it must. */
  async known(): Promise<Contents> {
    await this.#begin();
    await this.#catchUp();
    return this.#seen.now();
  }

  async read(): Promise<Contents> {
    const { keyboard } = this;
    await this.#begin();
    if (this.#hasWritten) await this.#recordOwn();
    const before = await this.#begin();
    const current = await this.#readAll();
    if (diffContents(keyboard, before, current).length > 0) await this.#recordOthers(current);
    return current;
  }

  async take(reason: SnapshotReason): Promise<SnapshotEntry> {
    return this.store(await this.read(), reason);
  }

  /** Stores what `read` has just returned. When this fails, what was to follow should not be done. */
  async store(contents: Contents, reason: SnapshotReason): Promise<SnapshotEntry> {
    try {
      return await this.history.store(contents, reason);
    } finally {
      await publishHistory(this.keyboard);
    }
  }

  /**
   * Reads anew, since firmware may round lighting. The load has been read back already, so a
   * keyboard that goes away now holds `expected`, and a failure here does not undo that.
   */
  async storeLoaded(expected: Contents): Promise<void> {
    await this.#logged(async () => {
      const found = await this.#readAll().catch((error: unknown) => {
        if (this.keyboard.ended.aborted) return expected;
        throw error;
      });
      await this.#noteRecorded(found);
      await this.store(found, 'loaded');
    });
  }

  /** What a write is about to overwrite is stored first. */
  async #beforeWrite(target: WriteTarget): Promise<void> {
    if (!this.#recorded) {
      if (!this.#baseline.mustPrecede(target)) return;
      if (target.layer !== undefined) {
        const layers = await this.#baseline.layers(target.layer + 1);
        await this.#logged(() => this.#early.keep(layers));
      } else await this.#begin();
    }
    if (this.#recorded && !this.#hasWritten) await this.#catchUp();
    this.#hasWritten = true;
  }

  async #afterOperation(hasFailed: boolean): Promise<void> {
    const { keyboard, history } = this;
    const hasFinishedEdit = this.#hasFinishedEdit;
    this.#hasFinishedEdit = false;
    // The operation that ends a stroke only saves it, and reads it back.
    this.#hasWritten ||= hasFinishedEdit;
    if (keyboard.ended.aborted) return this.#end(hasFailed);
    if (!this.#recorded) return hasFinishedEdit ? this.#early.keepEdits() : undefined;
    const changes = this.#unrecorded();
    if (!this.#hasWritten) return isLightingOnly(changes) ? undefined : void (await this.read());
    // A drag is many operations, and one edit.
    if (hasFinishedEdit || changes.length === 0 || !isLightingOnly(changes))
      await this.#recordOwn();
    clearTimeout(this.#pause);
    const atPause = async (): Promise<void> => {
      const current = await this.read();
      // It tries again where the store has failed, and otherwise finds its snapshot there.
      await (history.problem ? this.store(current, 'edit') : history.run.end());
    };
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
      if (!this.#recorded) return await this.#early.keepEdits();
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
    const needsRead = !isLightingOnly(changes) && !this.keyboard.ended.aborted;
    await this.#recordOthers(needsRead ? await this.#readAll() : this.#seen.now());
  }

  async #recordOwn(): Promise<void> {
    const [changes, contents] = [this.#unrecorded(), this.#seen.now()];
    await this.#noteRecorded(contents);
    if (changes.length === 0) return;
    // Each saved macro is a snapshot of its own.
    const hasMacro = changes.some(({ part }) => part === 'macros');
    await this.#logged<unknown>(() =>
      hasMacro ? this.store(contents, 'edit') : this.history.run.add(contents, changes),
    );
  }

  async #recordOthers(found: Contents): Promise<void> {
    const before = this.#recorded ?? found;
    await this.#noteRecorded(found);
    await this.#logged(() => this.history.notice(before, found));
    await publishHistory(this.keyboard);
  }

  async #noteRecorded(contents: Contents): Promise<void> {
    const before = this.#recorded;
    this.#recorded = contents;
    this.#seen.set(contents);
    this.#hasWritten = false;
    if (!before || before.macros === contents.macros) return;
    await this.#logged(() => markMovedMacros(this.keyboard, before, contents));
  }

  #unrecorded(): Change[] {
    return diffContents(this.keyboard, this.#recorded ?? {}, this.#seen.now());
  }

  async #readAll(): Promise<Contents> {
    this.#isReading = true;
    try {
      const contents = await readContents(this.keyboard);
      this.#seen.set(contents);
      return contents;
    } finally {
      this.#isReading = false;
    }
  }

  /** Takes the connection's snapshot unless it is taken. Resolves to what history was last told. */
  async #begin(): Promise<Contents> {
    if (this.#recorded) return this.#recorded;
    const { keyboard } = this;
    const found = await this.#baseline.complete();
    this.#recorded = found;
    this.#seen.set(found);
    await this.#logged(() => this.#storeArrival(found));
    await publishHistory(keyboard);
    // A twin's offer may have ended.
    await publishHistories(keyboard.hub, keyboard);
    return found;
  }

  async #storeArrival(found: Contents): Promise<void> {
    const { history } = this;
    const visits = await this.#early.earlierVisits(found);
    const [first = { found, takenAt: undefined }] = visits;
    await history.begin(first.found, first.takenAt);
    for (const [at, visit] of visits.entries()) {
      const next = visits[at + 1] ?? { found, takenAt: undefined };
      // Without a note of the edit, it was cut off, and what the next connection found is its work.
      const edited = visit.edited ?? next.found;
      await history.store(edited, 'edit', (visit.edited ? visit : next).takenAt);
      await history.notice(edited, next.found, next.takenAt);
    }
    await this.#early.drop();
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
