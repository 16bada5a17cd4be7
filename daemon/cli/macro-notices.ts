import type { Client } from '../../protocol/client/client';
import type { ReadyKeyboard } from '../../protocol/contract/state';
import { macroProblems } from '../../protocol/features/macros/problems';
import { printError } from './output';

/**
 * Collects the notices about interrupted macro saves. Any command may finish such a save when it
 * connects, even while it is closing.
 */
export class MacroNotices {
  readonly #lastSeen = new Map<string, ReadyKeyboard>();
  #closed?: Promise<void>;

  watch(client: Client): void {
    const look = (): void => {
      for (const keyboard of Object.values(client.state.keyboards)) {
        if (keyboard.status === 'ready') this.#lastSeen.set(keyboard.id, keyboard);
      }
    };
    client.subscribe(look);
    look();
    this.#closed = client.closed;
  }

  /** Waits for the client to close. */
  async print(): Promise<void> {
    await this.#closed;
    for (const { id, notices } of this.#lastSeen.values()) {
      const whose = this.#lastSeen.size > 1 ? `${id}: ` : '';
      for (const { area, message } of notices) {
        if (area === macroProblems.area) printError(`note: ${whose}${message}`);
      }
    }
  }
}
