import { expect } from 'vitest';
import type { Client } from '../../../protocol/client/client';
import type { ReadyKeyboard } from '../../../protocol/contract/state';
import { hasCode } from '../../../protocol/problem';
import { type Contents, isEqual, LAYERS, shownBy } from './contents';
import { Keeping } from './keeping';
import { type Maker, MAKERS, type Operation, type Pad } from './operations';
import type { Random } from './random';

const CUT_OFF = [
  'unplugged',
  'not-answering',
  'send-failed',
  'load-interrupted',
  'edit-interrupted',
  'disconnected',
  'no-keyboard',
  'not-ready',
];
const MAX_EDITS = 200;

const keysIn = (contents: Contents): Contents =>
  Object.fromEntries(Object.entries(contents).filter(([place]) => place.startsWith('key/')));

/** What the keyboard must hold, worked out from the answers that the clients got. */
export class Model {
  readonly counts = { operations: 0, acknowledged: 0, cutOff: 0 };
  readonly acknowledgedKinds = new Set<string>();
  readonly keeping: Keeping;
  readonly #makers: readonly Maker[];
  readonly #backups: Operation[] = [];
  readonly #trail: string[] = [];
  #edits: Record<'undo' | 'redo', Contents[]> = { undo: [], redo: [] };
  readonly #factory: Contents;
  /** The operation that was cut off, and what it would have left. */
  #doubt?: { readonly after: Contents; readonly isAtomic?: boolean; readonly isKill: boolean };

  constructor(
    private readonly pad: Pad,
    private contents: Contents,
    private readonly random: Random,
  ) {
    this.#factory = contents;
    this.#makers = [...pad.journaled, ...pad.makers, ...MAKERS];
    this.keeping = new Keeping(pad);
  }

  next(maker?: Maker): Operation {
    const { random, pad } = this;
    if (maker) return maker(random, random.below(LAYERS), pad);
    const goesBack = this.#backups.length > 0 && random.below(8) === 0;
    return goesBack
      ? random.pick(this.#backups)
      : random.pick(this.#makers)(random, random.below(LAYERS), pad);
  }

  /** Takes the answers in the order in which the hub ran the operations. */
  record(operation: Operation, answer: PromiseSettledResult<unknown>): void {
    const { effect, isAtomic, backup, name } = operation;
    const before = this.contents;
    this.counts.operations++;
    const isStep = typeof effect === 'string';
    const after = isStep ? this.#edits[effect].at(-1) : { ...before, ...effect(before) };
    this.#trail.push(`${name}: ${answer.status === 'rejected' ? answer.reason : 'done'}`);
    if (answer.status === 'rejected') {
      // An edit that was cut off just before may have ended the way forward.
      const mayHaveNone = isStep && (!after || (effect === 'redo' && this.#doubt !== undefined));
      if (mayHaveNone && hasCode(answer.reason, `nothing-to-${effect}`)) return;
      if (!hasCode(answer.reason, ...CUT_OFF)) throw new Error(`Refused:\n${this.lastSteps()}`);
      this.counts.cutOff++;
      // A backup writes nothing, and the next operation may begin while it is being named.
      if (backup) return;
      // Those that waited behind it find a dead link, and must change nothing.
      this.#doubt ??= {
        after: after ?? before,
        isAtomic,
        isKill: hasCode(answer.reason, 'disconnected'),
      };
      return;
    }
    if (!after) throw new Error(`There was no edit to step over:\n${this.lastSteps()}`);
    this.counts.acknowledged++;
    this.acknowledgedKinds.add(name.split(' ')[0]!);
    this.contents = after;
    this.keeping.noteWritten(before, after);
    if (backup) this.#backups.push(backup(answer.value, after));
    if (isStep) {
      this.#edits[effect].pop();
      this.#edits[effect === 'undo' ? 'redo' : 'undo'].push(before);
    } else if (!isEqual(before, after)) {
      this.#edits = { undo: [...this.#edits.undo, before].slice(-MAX_EDITS), redo: [] };
    }
  }

  /** Undo does not outlive a connection. */
  reconnected(): void {
    this.#edits = { undo: [], redo: [] };
  }

  /** Answers the offer to finish or undo a load, as the user would. */
  async resume(client: Client, state: ReadyKeyboard, held: () => Contents): Promise<void> {
    if (state.history?.interruptedLoad === undefined) return;
    if (!this.#doubt) throw new Error(`No load was cut off:\n${this.lastSteps()}`);
    const way = this.random.pick(['finish', 'undo'] as const);
    const [before, after, found] = [this.contents, this.#doubt.after, held()];
    await client.call('layout.resume', { keyboard: state.id, way });
    this.#trail.push(`layout.resume ${way}`);
    this.acknowledgedKinds.add('layout.resume');
    this.contents = way === 'finish' ? after : before;
    if (!isEqual(found, this.contents)) this.#edits.undo.push(way === 'finish' ? before : after);
    this.#doubt = undefined;
  }

  /** Only a place that a cut-off operation was writing may hold either value. */
  check(held: Contents, shown: readonly ReadyKeyboard[]): void {
    const { after = this.contents, isAtomic } = this.#doubt ?? {};
    const isWritten = (place: string) =>
      isAtomic ? isEqual(held, after) : held[place] === after[place];
    const written = Object.entries(after).filter(([place]) => isWritten(place));
    const steps = this.lastSteps();
    expect(held, `The keyboard, after:\n${steps}`).toEqual({
      ...this.contents,
      ...Object.fromEntries(written),
    });
    for (const state of shown) {
      expect(shownBy(this.pad.places, state), `A client, after:\n${steps}`).toEqual(held);
      const asksAboutMacros = state.notices.some(({ code }) => code === 'macro-save-waiting');
      const isOpen = asksAboutMacros || state.history?.interruptedLoad !== undefined;
      expect(isOpen, `A journal is left, after:\n${steps}`).toBe(false);
      // A hub that dies between a write and its read-back cannot know that change for its own.
      // If it left exactly the keys that a reflash leaves, it is right to be taken for one.
      const { recovery, looksWiped } = state.history!;
      const isFalseWipe = looksWiped && !isEqual(keysIn(held), keysIn(this.#factory));
      const isOffered = this.#doubt?.isKill ? isFalseWipe : recovery !== undefined;
      expect(isOffered, `Our own work is offered, after:\n${steps}`).toBe(false);
    }
    this.contents = held;
    this.#doubt = undefined;
  }

  /** Something has befallen the keyboard or the computer, and has been put right. */
  note(event: string): void {
    this.#trail.push(event);
    this.acknowledgedKinds.add(event);
  }

  lastSteps(): string {
    return this.#trail.slice(-6).join('\n');
  }
}
