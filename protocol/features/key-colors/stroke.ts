import type { Hsv } from '../../color';
import type { Keyboard } from '../../hub/context';
import type { Paint } from '../../layout/device/key-colors';
import { oncePer } from '../../once-per';
import { toProblem } from '../../problem';
import { GESTURE_IDLE_MS } from '../menus/state';
import { knownColors, serviceOf, storeColors, writeColors } from './values';

export const strokeOf = oncePer((keyboard: Keyboard): Stroke => new Stroke(keyboard));

/** One stroke of the brush: many writes, one save, one step of undo. Callers hold the lock. */
class Stroke {
  readonly #before = new Map<number, Hsv>();
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly keyboard: Keyboard) {
    keyboard.ended.addEventListener('abort', () => clearTimeout(this.#timer));
  }

  /** A client that vanishes in mid-stroke never ends it, so silence does. */
  async paint(paint: Paint): Promise<void> {
    const { keyboard } = this;
    for (const at of paint.keys()) {
      const color = this.#before.get(at) ?? knownColors(keyboard)?.colors[at];
      if (color) this.#before.set(at, color);
    }
    try {
      await writeColors(keyboard, paint);
    } finally {
      clearTimeout(this.#timer);
      const finish = (): Promise<void> => keyboard.exclusive(() => this.finishOrLog());
      if (!keyboard.ended.aborted) this.#timer = setTimeout(() => void finish(), GESTURE_IDLE_MS);
    }
  }

  /** Saves what was painted, and records the way back. */
  async finish(): Promise<void> {
    const { keyboard } = this;
    clearTimeout(this.#timer);
    if (this.#before.size === 0) return;
    const [before, after] = [new Map<number, Hsv>(), new Map<number, Hsv>()];
    for (const [at, old] of this.#before) {
      const color = knownColors(keyboard)?.colors[at] ?? old;
      if (String(color) === String(old)) continue;
      before.set(at, old);
      after.set(at, color);
    }
    this.#before.clear();
    if (before.size > 0) {
      keyboard.recordEdit({
        kind: 'keyColors',
        undo: () => storeColors(keyboard, before),
        redo: () => storeColors(keyboard, after),
      });
    }
    await serviceOf(keyboard).commit();
  }

  /** For when nobody waits for the end. The save stays owed if it fails. */
  async finishOrLog(): Promise<void> {
    await this.finish().catch((error: unknown) => this.keyboard.logError(toProblem(error)));
  }
}
