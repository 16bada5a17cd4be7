/** Runs tasks one at a time, in the order in which they came. */
export class Mutex {
  #tail: Promise<unknown> = Promise.resolve();

  run<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.#tail.then(task);
    // The caller gets the failure; the next task only needs to know that this one is over.
    this.#tail = result.catch(() => undefined);
    return result;
  }
}
