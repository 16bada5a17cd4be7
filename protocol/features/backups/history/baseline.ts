import type { WriteTarget } from '../../../firmware/driver';
import type { Keyboard } from '../../../hub/context';
import { readLayer } from '../../keymap/keys';
import { readPart } from '../contents';
import type { Contents, Part } from '../../../layout/part';
import { PARTS } from '../../../layout/parts';
import type { Layers } from '../../../layout/parts/keys';

/**
 * What a keyboard held when it was connected. Editing can begin before all of it is read, so
 * whatever a write is about to overwrite is read first. For the first layer that costs nothing.
 */
export class Baseline {
  readonly #layers: (readonly number[])[] = [];
  readonly #values = new Map<string, unknown>();
  #isReading = false;

  constructor(private readonly keyboard: Keyboard) {}

  /** Whether the write changes something that has to be read first. */
  mustPrecede({ part }: WriteTarget): boolean {
    // Only the end of a cut-off save comes before the macros are read, and it has its journal.
    const isResuming = part === 'macros' && !this.keyboard.state.macros;
    return !this.#isReading && !isResuming;
  }

  /** The first `count` layers. */
  async layers(count: number): Promise<Layers> {
    const { keyboard } = this;
    for (let layer = this.#layers.length; layer < count; layer++) {
      this.#layers.push(keyboard.state.keymap?.[layer] ?? (await readLayer(keyboard, layer)));
    }
    return this.#layers.slice(0, count);
  }

  /** The caller holds the lock, as for `complete`. */
  async read(part: Part): Promise<void> {
    if (this.#values.has(part.name)) return;
    this.#isReading = true;
    try {
      this.#values.set(part.name, await this.#value(part));
    } finally {
      this.#isReading = false;
    }
  }

  async complete(): Promise<Contents> {
    for (const part of PARTS) await this.read(part);
    return Object.fromEntries(this.#values);
  }

  async #value(part: Part): Promise<unknown> {
    const { keyboard } = this;
    if (part.name === 'keys') return this.layers(keyboard.state.layerCount);
    return part.known(keyboard) ?? readPart(keyboard, part);
  }
}
