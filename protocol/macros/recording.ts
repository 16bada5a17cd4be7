import { isModifier } from '../keycodes';
import { Key } from './keystrokes';
import { foldKeys, heldKeys, joinNeighbours, type Step } from './steps';

/** The longest delay that the recorder takes. */
export const MAX_RECORDED_DELAY_MS = 99_999;

const isGui = (key: number): boolean => key === 0xe3 || key === 0xe7;

export function optimize(steps: readonly Step[]): Step[] {
  const optimized = foldKeys(joinNeighbours(steps));
  return optimized.at(-1)?.kind === 'delay' ? optimized.slice(0, -1) : optimized;
}

/** Turns key events into steps. */
export class Recording {
  readonly #steps: Step[] = [];
  #lastMs?: number;

  constructor(private readonly recordsDelays: boolean) {}

  get steps(): Step[] {
    return [...this.#steps];
  }

  /** A key that is already down is repeating, and is left out. */
  press(key: number, atMs: number): void {
    if (!heldKeys(this.#steps).includes(key)) this.#add('down', key, atMs);
  }

  /** A key that went down before the recording, such as the one that started it, is left out. */
  release(key: number, atMs: number): void {
    const held = heldKeys(this.#steps);
    if (!held.includes(key)) return;
    // macOS reports no release for a key that was pressed along with Command.
    const unreported = isGui(key) ? held.filter((each) => !isModifier(each)).reverse() : [];
    for (const each of [...unreported, key]) this.#add('up', each, atMs);
  }

  releaseAll(atMs: number): void {
    for (const key of heldKeys(this.#steps).reverse()) this.release(key, atMs);
  }

  finish({ optimizes, tapsEnter }: { optimizes: boolean; tapsEnter: boolean }): Step[] {
    const steps = this.steps;
    const last = steps.at(-1);
    // Holding Escape ends a recording, and is no part of it.
    if (last?.kind === 'down' && last.key === Key.escape) {
      steps.splice(steps.at(-2)?.kind === 'delay' ? -2 : -1);
    }
    const finished = optimizes ? optimize(steps) : steps;
    const isEntered = tapsEnter && finished.length > 0;
    return isEntered ? [...finished, { kind: 'tap', key: Key.enter }] : finished;
  }

  #add(kind: 'down' | 'up', key: number, atMs: number): void {
    const delayMs = Math.min(Math.round(atMs - (this.#lastMs ?? atMs)), MAX_RECORDED_DELAY_MS);
    if (this.recordsDelays && delayMs > 0) this.#steps.push({ kind: 'delay', delayMs });
    this.#steps.push({ kind, key });
    this.#lastMs = atMs;
  }
}
