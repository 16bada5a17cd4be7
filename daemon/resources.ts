type Release = () => unknown;

/** What a process holds. It is released in reverse order, also when a start fails half-way. */
export class Resources {
  readonly #releases: Release[] = [];

  add(release: Release): void {
    this.#releases.push(release);
  }

  async release(): Promise<void> {
    const release = this.#releases.pop();
    if (!release) return;
    try {
      await release();
    } finally {
      await this.release();
    }
  }
}
