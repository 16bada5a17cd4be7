/**
 * Tells a person from a key that fires by itself, or is stuck: a key is a sign of life only when it
 * has been quiet for the whole idle time. So no set of faulty keys holds a screen for ever.
 */
export class PressLog {
  readonly #latest = new Map<string, { readonly atMs: number; readonly isSignOfLife: boolean }>();

  constructor(private readonly idleMs: number) {}

  /** Notes a press, and returns whether it is a sign of life. */
  note(signal: string, atMs: number): boolean {
    const isSignOfLife = atMs - (this.#latest.get(signal)?.atMs ?? -Infinity) >= this.idleMs;
    this.#latest.set(signal, { atMs, isSignOfLife });
    return isSignOfLife;
  }

  /** Forgets all keys but those that were still firing by themselves when the idle time ran out. */
  keepFiring(atMs: number): this {
    for (const [signal, press] of this.#latest) {
      if (press.isSignOfLife || atMs - press.atMs >= this.idleMs) this.#latest.delete(signal);
    }
    return this;
  }
}
