import { type LayoutFile, printLayoutFile } from '../../../formats/layout-file/schema';
import type { Keyboard } from '../../../hub/context';
import type { Store, StoreWrite } from '../../../hub/store';
import { isLighting } from '../../../layout/change';
import { diffLayouts } from '../../../layout/diff';
import type { Layout } from '../../../layout/layout';
import { toLayoutFile } from '../../../layout/to-file';
import { Mutex } from '../../../mutex';
import { oncePer } from '../../../once-per';
import { KeywrightError, type Problem, toProblem, withCause } from '../../../problem';
import { randomId } from '../../../random-id';
import { backupProblems } from '../problems';
import { type Archive, archiveOf } from './archive';
import { EditRun, type Stage } from './edit-run';
import { identify } from './identify';
import { passOverAnsweredLoads } from './interrupted-loads';
import { type Difference, differenceFrom, judge, touchesLayout } from './judge';
import { keepingDefinition } from './kept-definitions';
import { namesOn, showNames, toKeep } from './kept-names';
import { completeNotes } from './key-notes';
import {
  type KnownEntry,
  type KnownKeyboard,
  type Offer,
  storingKnown,
  withResetLayout,
} from './known-keyboards';
import { isDueMyLayout } from './new-keyboards';
import { nextOffer } from './offers';
import {
  isBeforeErasing,
  type NewSnapshot,
  type Snapshot,
  type SnapshotEntry,
  type SnapshotReason,
} from './snapshot';
import { type Completed, completed } from './unread';

/** For these reasons no snapshot is stored if the latest one has the same layout. */
const ROUTINE: readonly SnapshotReason[] = ['edit', 'loaded'];

/** The histories of the connected keyboards, by the keys of their records. */
const connectedIn = oncePer<Store, Map<string, KeyboardHistory>>(() => new Map());
/** Twins that connect together take their records one after the other. */
const recordsLock = oncePer<Store, Mutex>(() => new Mutex());

export const isConnected = (store: Store, key: string): boolean => connectedIn(store).has(key);

/** The writes that change a record. A keyboard that is connected goes on from the new one. */
export function changingKnown(store: Store, { key, value }: KnownEntry): StoreWrite {
  const history = connectedIn(store).get(key);
  if (history) history.known = value;
  return storingKnown(key, value);
}

/**
 * Makes snapshots of all remaps that are only noted, by a connected keyboard or by a killed hub.
 * Runs of edits end, so that a snapshot does not change once the user has seen it.
 */
export async function flushNotes(store: Store): Promise<void> {
  for (const history of [...connectedIn(store).values()]) await history.run.end();
  await recordsLock(store).run(() => completeLeftNotes(store));
}

/** If the store fails, the notes stay, and are completed at a later try. */
const completeLeftNotes = (store: Store): Promise<void> =>
  completeNotes(store, new Set(connectedIn(store).keys())).catch(() => undefined);

/**
 * The snapshots and the open offer of one connected keyboard. It is told what the keyboard holds,
 * and sends no report. Offers hold even while nothing can be stored.
 */
export class KeyboardHistory {
  /** Undefined until the keyboard has a snapshot. */
  known?: KnownKeyboard;
  /** Why the last snapshot could not be stored. */
  problem?: Problem;
  readonly run: EditRun;

  readonly #archive: Archive;
  #key = '';
  #turn = 0;
  #isNew?: true;

  constructor(
    private readonly keyboard: Keyboard,
    publish: () => Promise<void>,
  ) {
    this.#archive = archiveOf(keyboard.hub.store);
    this.run = new EditRun(keyboard, {
      noteBase: () =>
        this.known && !this.problem ? { key: this.#key, latestId: this.known.latestId } : undefined,
      addEdits: (stages, writes, growing) => this.#addEdits(stages, writes, growing),
      storing: (work) => this.#trackingFailure(work),
      publish,
    });
  }

  /** Takes in what the keyboard held when it was connected, and gives it the names of its record. */
  async begin(found: Layout, takenAt?: string): Promise<void> {
    const { store } = this.keyboard.hub;
    const connected = connectedIn(store);
    // An earlier connection of this keyboard may still be storing its last edit.
    for (const { keyboard } of [...connected.values()]) {
      const isSameModel = keyboard.state.model === this.keyboard.state.model;
      if (isSameModel && keyboard.ended.aborted) await keyboard.exclusive(async () => undefined);
    }
    await recordsLock(store).run(async () => {
      await completeLeftNotes(store);
      const identified = await identify(this.keyboard, found, new Set(connected.keys()));
      const { key, turn, recognised, others, removals } = identified;
      [this.#key, this.#turn] = [key, turn];
      connected.set(key, this);
      this.known = recognised && {
        ...recognised.known.value,
        isCutOff: undefined,
        isResetting: undefined,
      };
      showNames(this.keyboard, this.known?.names);
      if (recognised?.difference.wasEdited && !touchesLayout(recognised.difference))
        await passOverAnsweredLoads(this.keyboard, recognised.beforeId);
      if (!recognised && (await isDueMyLayout(this.keyboard, found))) this.#isNew = true;
      const writes = [...others.map((other) => changingKnown(store, other)), ...removals];
      const { model, vial } = this.keyboard.state;
      if (vial) writes.push(...(await keepingDefinition(store, model, this.keyboard.definition)));
      const names = namesOn(this.keyboard);
      await this.#takeIn({ ...found, names }, { ...recognised, takenAt, writes });
    });
  }

  /** The connection is over, and its record is free for the next. */
  async end(): Promise<void> {
    await this.run.end();
    connectedIn(this.keyboard.hub.store).delete(this.#key);
  }

  /** Takes in a change from `before` that Keywright did not make. */
  async notice(before: Layout, found: Layout, takenAt?: string): Promise<void> {
    await this.run.end();
    const { keyboard, known } = this;
    const latest = known && (await this.#archive.find(known.latestId));
    const changes = diffLayouts(keyboard.state, before, found);
    if (!known || !latest) return this.#takeIn(found, { takenAt });
    const difference = { ...differenceFrom(keyboard, latest, found), changes, isUnfit: false };
    // A reflash would have ended the connection, so this is the work of the lighting keys.
    const isByKeys = changes.some(isLighting) && !touchesLayout(difference);
    const change = isByKeys ? 'lighting' : await judge(keyboard, known, difference, found);
    await this.#takeIn(found, { change, difference, beforeId: known.latestId, takenAt });
  }

  /** Stores a snapshot, unless the latest one will do. It ends a run of edits. */
  async store(layout: Layout, reason: SnapshotReason, takenAt?: string): Promise<SnapshotEntry> {
    await this.run.end();
    return this.#trackingFailure(async () => {
      const content = await this.#completer()(layout);
      const latest = await this.#latestHolding(content.file);
      const isRepeat = latest?.reason === reason && latest.name === undefined;
      if (latest && (isRepeat || ROUTINE.includes(reason))) return latest;
      return this.#add(content, reason, this.#afterOwnWrite(reason), { takenAt });
    });
  }

  /** Changes the keyboard's record. The change holds for this connection even if it throws. */
  async change(change: (known: KnownKeyboard) => KnownKeyboard): Promise<void> {
    await this.run.flush();
    if (!this.known) return;
    this.known = change(this.known);
    await this.#trackingFailure(() =>
      this.keyboard.hub.store.write(this.#storingRecord(this.known)),
    );
  }

  /** An edit ends the offer to bring back the old lighting, since taking it would undo that edit. */
  #afterOwnWrite(reason: SnapshotReason): KnownKeyboard | undefined {
    const { known } = this;
    const isOver = known?.offer?.kind === 'lighting' && (reason === 'edit' || reason === 'loaded');
    return isOver ? { ...known, offer: undefined } : known;
  }

  async #takeIn(
    found: Layout,
    news: {
      change?: Offer['kind'];
      difference?: Difference;
      beforeId?: string;
      takenAt?: string;
      writes?: StoreWrite[];
    },
  ): Promise<void> {
    const { keyboard } = this;
    const { change, difference, beforeId, takenAt, writes = [] } = news;
    const content = await this.#completer()(found);
    const latest = await this.#latestHolding(content.file);
    // After a reset or a flash that lost nothing, a later change must not be blamed on it.
    const same = latest && !isBeforeErasing(latest.reason) ? latest : undefined;
    const id = same?.id ?? randomId();
    if (this.known && change && difference && beforeId) {
      const fresh = { kind: change, id: beforeId, afterId: id };
      const offer = await nextOffer(keyboard, this.known.offer, fresh, difference, found);
      const isReset = change === 'wiped' && offer !== undefined;
      this.known = { ...(isReset ? withResetLayout(this.known, id) : this.known), offer };
    }
    await this.#trackingFailure(async () => {
      if (same) await keyboard.hub.store.write([...writes, ...this.#storingRecord(this.known)]);
      else await this.#add(content, 'connect', this.known, { id, takenAt, writes });
      const isLastBefore = change === 'wiped' || (difference?.isExpected && !same);
      if (isLastBefore && beforeId) await this.#archive.update(beforeId, { isKept: true });
    });
  }

  /** Turns layouts into what their snapshots hold. It looks up the latest one once, if at all. */
  #completer(): (layout: Layout) => Promise<Completed> {
    const { keyboard, known } = this;
    let latest: Promise<Snapshot | undefined> | undefined;
    const findLatest = async (): Promise<LayoutFile | undefined> =>
      known && (await (latest ??= this.#archive.find(known.latestId)))?.file;
    return (layout) =>
      completed(keyboard.state, toLayoutFile(keyboard.state, layout).file, findLatest);
  }

  async #latestHolding(file: LayoutFile): Promise<SnapshotEntry | undefined> {
    const latest = this.known && (await this.#archive.find(this.known.latestId));
    const storable = await this.#archive.storable(file, this.keyboard.state);
    // A snapshot that the first release stored for several models does not count as this one's.
    const isOwn = latest?.entry.model === this.keyboard.state.model;
    const isSame = isOwn && printLayoutFile(latest.file) === printLayoutFile(storable);
    return isSame ? latest.entry : undefined;
  }

  async #add(
    content: Completed,
    reason: SnapshotReason,
    known: KnownKeyboard | undefined,
    given: { id?: string; takenAt?: string; writes?: StoreWrite[] } = {},
  ): Promise<SnapshotEntry> {
    const { id = randomId(), takenAt = new Date().toISOString(), writes = [] } = given;
    const next = this.#withLatest(known, id);
    const snapshot = this.#snapshotOf(content, reason, takenAt, id);
    const entry = await this.#archive.add(snapshot, [...writes, ...this.#storingRecord(next)]);
    this.known = next;
    return entry;
  }

  async #addEdits(
    [first, ...rest]: readonly [Stage, ...Stage[]],
    writes: StoreWrite[],
    growing: SnapshotEntry | undefined,
  ): Promise<SnapshotEntry> {
    const known = this.#afterOwnWrite('edit');
    const complete = this.#completer();
    const toSnapshot = async ({ layout, takenAt }: Stage): Promise<NewSnapshot> =>
      this.#snapshotOf(await complete(layout), 'edit', takenAt);
    const last = await this.#archive.addRun(
      [await toSnapshot(first), ...(await Promise.all(rest.map(toSnapshot)))],
      ({ id }) => [...writes, ...this.#storingRecord(this.#withLatest(known, id))],
      growing,
    );
    this.known = this.#withLatest(known, last.id);
    return last;
  }

  #snapshotOf(
    { file, unread }: Completed,
    reason: SnapshotReason,
    takenAt: string,
    id = randomId(),
  ): NewSnapshot {
    const { model, serialNumber } = this.keyboard.state;
    const isKept = isBeforeErasing(reason);
    return { entry: { id, takenAt, reason, model, serialNumber, isKept, unread }, file };
  }

  #withLatest(known: KnownKeyboard | undefined, id: string): KnownKeyboard {
    const names = toKeep(namesOn(this.keyboard));
    const first = { firstId: id, resetIds: [], turn: this.#turn, isNew: this.#isNew, names };
    return { ...(known ?? first), latestId: id };
  }

  #storingRecord(known: KnownKeyboard | undefined): StoreWrite[] {
    return known ? [storingKnown(this.#key, { ...known, turn: this.#turn })] : [];
  }

  /** Runs a write to the store, and keeps `problem` up to date with whether that works. */
  async #trackingFailure<Result>(work: () => Promise<Result>): Promise<Result> {
    try {
      const result = await work();
      this.problem = undefined;
      return result;
    } catch (error) {
      const problem = withCause(backupProblems.problem('snapshot-failed'), toProblem(error));
      if (!this.problem) this.keyboard.logError(problem);
      this.problem = problem;
      throw new KeywrightError(problem, { cause: error });
    }
  }
}
