import { sameBytes } from '../../bytes';
import { isV2UnderglowEffect } from '../../definitions/menus/quirks';
import type { Bytes, Control } from '../../definitions/menus/types';
import { bytesIn } from '../../definitions/menus/values';
import type { Keyboard } from '../../hub/context';
import { oncePer } from '../../once-per';
import { KeywrightError, toProblem } from '../../problem';
import { type Attempt, whyNotTaken } from './not-taken';
import { restoreWhole, type Target } from './restore';
import { GESTURE_IDLE_MS } from './state';
import { storeOf, type ValueStore } from './store';

/** One change by the user, such as a drag or a stroke: many writes, one save, one step of undo. */
export class Gesture {
  readonly #store: ValueStore;
  readonly #before = new Map<Control, Bytes>();
  readonly #written = new Map<Control, Bytes>();
  #timer?: ReturnType<typeof setTimeout>;
  /** The newest step that is still waiting for the lock. */
  #waiting?: { step: () => Promise<void>; readonly done: Promise<void> };

  constructor(private readonly keyboard: Keyboard) {
    this.#store = storeOf(keyboard);
  }

  /** The connection is over, and nothing can be saved any more. */
  abandon(): void {
    clearTimeout(this.#timer);
  }

  /** Runs `step` under the lock, unless a newer one comes while it waits. */
  follow(control: Control, step: () => Promise<void>): Promise<void> {
    if (this.#waiting) {
      this.#waiting.step = step;
      return this.#waiting.done;
    }
    const waiting = {
      step,
      done: this.add(async (): Promise<void> => {
        // The first step has to read the old value, and a newer one may come meanwhile.
        await this.current(control).finally(() => {
          if (this.#waiting === waiting) this.#waiting = undefined;
        });
        await waiting.step();
      }),
    };
    this.#waiting = waiting;
    return waiting.done;
  }

  /** Runs a step that no later one may replace. */
  add(step: () => Promise<void>): Promise<void> {
    return this.keyboard.exclusive(() => this.#keepOpen(step));
  }

  /**
   * Runs the last step, in place of one that is waiting, and finishes. It fails if the keyboard did
   * not take a value.
   */
  end(step: () => Promise<void>): Promise<void> {
    if (this.#waiting) this.#waiting.step = step;
    const replaced = this.#waiting?.done;
    this.#waiting = undefined;
    return this.keyboard.exclusive(async () => {
      let attempts: Attempt[];
      try {
        await (replaced ?? step());
      } finally {
        attempts = await this.finish();
      }
      for (const attempt of attempts) {
        const problem = await whyNotTaken(this.#store, attempt);
        if (problem) throw new KeywrightError(problem);
      }
    });
  }

  /** The value so far. The first look asks the keyboard, whose own keys may have changed it. */
  async current(control: Control): Promise<Bytes> {
    const before = this.#before.get(control) ?? (await this.#store.readOne(control));
    this.#before.set(control, before);
    return bytesIn(this.#store.values, control) ?? before;
  }

  async write(control: Control, bytes: Bytes): Promise<void> {
    const current = await this.current(control);
    const isKnown = this.#written.has(control) || !isV2UnderglowEffect(control);
    // Where firmware rounds, the last step may have asked for another value than it holds.
    const asked = this.#written.get(control) ?? current;
    if (isKnown && sameBytes(bytes, current) && sameBytes(bytes, asked)) return;
    await this.#store.write(control, bytes);
    this.#written.set(control, bytes);
  }

  /** Like `write`, but trusts the last reading: a stroke cannot wait for a read of every key. */
  async paint(control: Control, bytes: Bytes): Promise<void> {
    const written = this.#written.get(control);
    if (written && sameBytes(written, bytes)) return;
    const before =
      this.#before.get(control) ??
      bytesIn(this.#store.values, control) ??
      (await this.#store.readOne(control));
    this.#before.set(control, before);
    await this.#store.writeUnconfirmed(control, bytes);
    this.#written.set(control, bytes);
  }

  /** Saves what was written and records the way back. The caller holds the lock. */
  async finish(): Promise<Attempt[]> {
    clearTimeout(this.#timer);
    const store = this.#store;
    const touched = [...this.#before].flatMap(([control, before]) => {
      const wanted = this.#written.get(control);
      return wanted ? [{ control, before, wanted }] : [];
    });
    const controls = touched.map(({ control }) => control);
    this.#before.clear();
    this.#written.clear();
    const attempts: Attempt[] = [];
    try {
      await store.save(controls);
    } finally {
      for (const write of touched) {
        attempts.push({ ...write, after: await store.readOne(write.control) });
      }
      this.#record(attempts.filter(({ before, after }) => !sameBytes(before, after)));
      await store.readBeside(controls);
    }
    return attempts;
  }

  #record(changes: readonly Attempt[]): void {
    const [first] = changes;
    if (!first) return;
    const targets = (side: 'before' | 'after'): Target[] =>
      changes.map((change) => ({ control: change.control, bytes: change[side] }));
    this.keyboard.recordEdit({
      kind: 'menu',
      subject: { type: 'control', label: first.control.label },
      undo: () => restoreWhole(this.#store, targets('before')),
      redo: () => restoreWhole(this.#store, targets('after')),
    });
  }

  /** A client that vanishes in mid-drag never ends it, so silence does. */
  async #keepOpen(step: () => Promise<void>): Promise<void> {
    const { keyboard } = this;
    try {
      await step();
    } finally {
      clearTimeout(this.#timer);
      const finish = (): Promise<unknown> =>
        keyboard
          .exclusive(() => this.finish())
          .catch((error: unknown) => keyboard.logError(toProblem(error)));
      if (!keyboard.ended.aborted) this.#timer = setTimeout(finish, GESTURE_IDLE_MS);
    }
  }
}

const gesturesOf = oncePer((keyboard: Keyboard): Map<Control | 'painter', Gesture> => {
  const gestures = new Map<Control | 'painter', Gesture>();
  keyboard.ended.addEventListener('abort', () => gestures.forEach((each) => each.abandon()));
  return gestures;
});

/** Each control has a gesture of its own, and so has the painter. */
export function gestureOf(keyboard: Keyboard, subject: Control | 'painter'): Gesture {
  const gestures = gesturesOf(keyboard);
  const gesture = gestures.get(subject) ?? new Gesture(keyboard);
  gestures.set(subject, gesture);
  return gesture;
}

/** The caller holds the lock. */
export async function finishGestures(keyboard: Keyboard): Promise<void> {
  for (const gesture of gesturesOf(keyboard).values()) await gesture.finish();
}
