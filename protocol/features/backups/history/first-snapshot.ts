import type { WriteTarget } from '../../../firmware/driver';
import type { Keyboard } from '../../../hub/context';
import type { Layers, Layout } from '../../../layout/layout';
import { partsOf, readPart } from '../parts';
import { EarlyLayers } from './early-layers';
import { namesOn } from './kept-names';
import type { KeyboardHistory } from './keyboard-history';

/**
 * The snapshot of what a keyboard held when it was connected. Editing can begin before all of it is
 * read, so whatever a write is about to replace is read first. The caller holds the lock.
 */
export class FirstSnapshot {
  readonly #layers: (readonly number[])[] = [];
  readonly #early: EarlyLayers;

  constructor(
    private readonly keyboard: Keyboard,
    private readonly history: KeyboardHistory,
  ) {
    this.#early = new EarlyLayers(keyboard);
  }

  /** Only the end of a cut-off macro save comes before the macros are read, and it has a journal. */
  isResumedSave({ part }: WriteTarget): boolean {
    return part === 'macros' && !this.keyboard.state.macros;
  }

  /** The first `count` layers as they were found. For the first one that costs no report. */
  async layers(count: number): Promise<Layers> {
    const { keyboard } = this;
    for (let layer = this.#layers.length; layer < count; layer++) {
      const keys =
        keyboard.state.keymap?.[layer] ?? (await keyboard.services.keymap.readLayer(layer));
      if (!keyboard.state.keymap?.[layer]) keyboard.patch({ path: ['keymap', layer], value: keys });
      this.#layers.push(keys);
    }
    return this.#layers.slice(0, count);
  }

  /** Stores these layers in place of the snapshot, so that a remap need not wait for the rest. */
  keepLayers(layers: Layers): Promise<void> {
    return this.#early.keep(layers);
  }

  /** Stores the remaps that were made in those layers. */
  keepEdits(): Promise<void> {
    return this.#early.keepEdits();
  }

  /** Reads what the features have not read yet. */
  async read(): Promise<Layout> {
    const { keyboard } = this;
    const found: Record<string, unknown> = { keys: await this.layers(keyboard.state.layerCount) };
    for (const part of partsOf(keyboard)) {
      found[part.name] ??= part.known(keyboard) ?? (await readPart(keyboard, part));
    }
    return found;
  }

  /** Stores it, after what earlier connections that ended early have left. */
  async store(found: Layout): Promise<void> {
    const { history } = this;
    const visits = await this.#early.earlierVisits(found);
    const [first = { found, takenAt: undefined }] = visits;
    await history.begin(first.found, first.takenAt);
    const names = namesOn(this.keyboard);
    for (const [at, visit] of visits.entries()) {
      const next = visits[at + 1] ?? { found, takenAt: undefined };
      // If the edit's result was not stored, the edit was cut off. What the next connection found
      // then counts as its result.
      const edited = { ...(visit.edited ?? next.found), names };
      await history.store(edited, 'edit', (visit.edited ? visit : next).takenAt);
      await history.notice(edited, { ...next.found, names }, next.takenAt);
    }
    await this.#early.drop();
  }
}
