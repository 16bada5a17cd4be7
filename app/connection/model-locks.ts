type Release = () => void;

interface Held {
  users: number;
  readonly granted: Promise<Release | undefined>;
}

/**
 * One writer among the tabs of a browser. WebHID shows no serial number, so tabs cannot agree on
 * which of two equal keyboards is which: one tab holds all keyboards of a model.
 */
export class ModelLocks {
  readonly #held = new Map<string, Held>();

  /** Takes the model's lock. Resolves to undefined while another tab holds it. */
  async take(model: string): Promise<Release | undefined> {
    const held = this.#held.get(model) ?? { users: 0, granted: request(`keywright:${model}`) };
    this.#held.set(model, held);
    held.users++;
    const release = await held.granted;
    const leave = (): void => {
      if (--held.users > 0) return;
      this.#held.delete(model);
      release?.();
    };
    if (release) return leave;
    leave();
    return undefined;
  }
}

function request(name: string): Promise<Release | undefined> {
  return new Promise((granted, failed) => {
    navigator.locks
      .request(name, { ifAvailable: true }, (lock) =>
        lock ? new Promise<void>((release) => granted(release)) : granted(undefined),
      )
      .catch(failed);
  });
}
