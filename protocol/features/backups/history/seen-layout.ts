import type { Keyboard } from '../../../hub/context';
import type { Layout } from '../../../layout/layout';
import type { PartName } from '../../../layout/places';
import { partsOf } from '../parts';

/**
 * What the hub has seen of a keyboard, without a report. It is asked for after every operation, so
 * a part is worked out again only when its state has changed.
 */
export class SeenLayout {
  #layout: Layout = {};
  readonly #sources = new Map<PartName, unknown>();

  constructor(private readonly keyboard: Keyboard) {}

  /** A part stays as it is given here for as long as the hub does not know it better. */
  set(layout: Layout): void {
    this.#layout = layout;
  }

  now(): Layout {
    const { keyboard } = this;
    for (const part of partsOf(keyboard)) {
      const source = keyboard.state[part.shownAs];
      if (source === this.#sources.get(part.name)) continue;
      const value = part.known(keyboard);
      if (value === undefined) continue;
      this.#sources.set(part.name, source);
      this.#layout = { ...this.#layout, [part.name]: value };
    }
    return this.#layout;
  }
}
