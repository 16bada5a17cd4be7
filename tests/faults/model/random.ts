const MODULUS = 2 ** 31 - 1;

/** Lehmer's generator: one seed always gives the same run. */
export class Random {
  #state: number;

  constructor(seed: number) {
    this.#state = (seed * 1_000_003) % MODULUS;
  }

  below(limit: number): number {
    this.#state = (this.#state * 48_271) % MODULUS;
    return Math.floor((this.#state / MODULUS) * limit);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)]!;
  }
}
