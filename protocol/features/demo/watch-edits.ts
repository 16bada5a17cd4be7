import type { Keyboard } from '../../hub/context';
import { diffLayouts } from '../../layout/diff';
import type { Layout } from '../../layout/layout';
import { knownLayout } from '../backups/parts';

/** Follows what one virtual keyboard holds, through all its connections. */
export class EditWatch {
  #loaded?: Keyboard;
  #hasWritten = false;

  /** `changed` runs before the edit is answered, so that an edit which is shown is stored. It must not fail. */
  constructor(
    private readonly changed: (layout: Layout, keyboard: Keyboard) => Promise<void>,
    private layout?: Layout,
  ) {}

  open(keyboard: Keyboard): void {
    const { observer } = keyboard;
    keyboard.observer = {
      beforeWrite: async (target) => {
        this.#hasWritten = true;
        await observer?.beforeWrite(target);
      },
      afterOperation: async (hasFailed) => {
        await observer?.afterOperation(hasFailed);
        if (this.#loaded === keyboard && !keyboard.ended.aborted) await this.#look(keyboard);
      },
    };
  }

  /** From here on all parts are known. The empty operation picks up the edits that came before. */
  load(keyboard: Keyboard): Promise<void> {
    return keyboard.exclusive(async () => void (this.#loaded = keyboard));
  }

  async #look(keyboard: Keyboard): Promise<void> {
    const before = this.layout;
    // In the middle of a paint stroke the lighting is not known.
    const known = Object.entries(knownLayout(keyboard)).filter(([, part]) => part !== undefined);
    const layout: Layout = { ...before, ...Object.fromEntries(known) };
    this.layout = layout;
    const isEdited = before
      ? diffLayouts(keyboard.state, before, layout).length > 0
      : this.#hasWritten;
    if (isEdited) await this.changed(layout, keyboard);
  }
}
