import type { Keyboard } from '../../../hub/context';
import type { Contents, PartName } from '../../../layout/part';
import { PARTS } from '../../../layout/parts';

/**
 * What the hub has seen of a keyboard, without a report. It is asked for after every operation, so
 * a part is worked out again only when its state has changed.
 */
export class SeenContents {
  #contents: Contents = {};
  readonly #sources = new Map<PartName, unknown>();

  constructor(private readonly keyboard: Keyboard) {}

  /** A part stays as it is given here for as long as the hub does not know it better. */
  set(contents: Contents): void {
    this.#contents = contents;
  }

  now(): Contents {
    const { keyboard } = this;
    for (const part of PARTS) {
      const source = keyboard.state[part.shownAs];
      if (source === this.#sources.get(part.name)) continue;
      const value = part.known(keyboard);
      if (value === undefined) continue;
      this.#sources.set(part.name, source);
      this.#contents = { ...this.#contents, [part.name]: value };
    }
    return this.#contents;
  }
}
