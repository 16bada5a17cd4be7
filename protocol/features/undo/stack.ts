import type { Keyboard } from '../../hub/context';
import type { Edit, EditSubject, StepRequest } from '../../hub/edit';
import { undoProblems } from './problems';

export type Direction = 'undo' | 'redo';

declare module '../../contract/state' {
  interface FeatureStates {
    /** The kind of edit that each direction would take next. */
    edits: Readonly<Partial<Record<Direction, Edit['kind']>>> & {
      /** What those edits changed, where there is more to say than their kind. */
      readonly subjects: Readonly<Partial<Record<Direction, EditSubject>>>;
      /** How many edits this connection has made, each undo and redo included. */
      readonly count: number;
    };
  }
}

const MAX_EDITS = 200;

/** The edits of one connection. All clients share them, since they share the keyboard. */
export class UndoStack {
  readonly #edits: Record<Direction, Edit[]> = { undo: [], redo: [] };
  #isAnnouncing = false;
  #count = 0;

  constructor(private readonly keyboard: Keyboard) {
    keyboard.onEdit((edit) => {
      if (this.#isAnnouncing) return;
      if (this.#edits.undo.push(edit) > MAX_EDITS) this.#edits.undo.shift();
      this.#edits.redo = [];
      this.#publish();
    });
  }

  /** An edit whose way back fails stays where it is, to be tried again. */
  async step(direction: Direction, request: StepRequest): Promise<Edit['kind']> {
    const edit = this.#edits[direction].at(-1);
    if (!edit) throw undoProblems.error(`nothing-to-${direction}`);
    await edit[direction](request);
    this.#edits[direction].pop();
    this.#edits[direction === 'undo' ? 'redo' : 'undo'].push(edit);
    this.#publish();
    this.#announce(edit);
    return edit.kind;
  }

  /** To the other listeners, a step changes the keyboard as any edit does. */
  #announce(edit: Edit): void {
    this.#isAnnouncing = true;
    try {
      this.keyboard.recordEdit(edit);
    } finally {
      this.#isAnnouncing = false;
    }
  }

  #publish(): void {
    const [undo, redo] = [this.#edits.undo.at(-1), this.#edits.redo.at(-1)];
    this.keyboard.publish('edits', {
      undo: undo?.kind,
      redo: redo?.kind,
      subjects: { undo: undo?.subject, redo: redo?.subject },
      count: ++this.#count,
    });
  }
}
