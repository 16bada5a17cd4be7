import type { Exchange } from '../link/link';

export const MAX_LOGGED_COMMANDS = 1000;

export interface LoggedCommand extends Exchange {
  /** ISO 8601; of the first, where it was repeated. */
  readonly timestamp: string;
  readonly keyboard: string;
  /** How often in a row it was sent, with this same reply. */
  readonly count: number;
}

/** The newest exchanges with keyboards. Their drivers have blanked all private bytes. */
export class CommandLog {
  readonly #entries: LoggedCommand[] = [];

  add(keyboard: string, { command, request, reply }: Exchange): void {
    const last = this.#entries.at(-1);
    // Polling the switch matrix would otherwise push out all else within seconds.
    if (last?.keyboard === keyboard && last.request === request && last.reply === reply) {
      this.#entries[this.#entries.length - 1] = { ...last, count: last.count + 1 };
      return;
    }
    const timestamp = new Date().toISOString();
    const entry = { timestamp, keyboard, command, request, reply, count: 1 };
    if (this.#entries.push(entry) > MAX_LOGGED_COMMANDS) this.#entries.shift();
  }

  /** Oldest first. */
  list(): LoggedCommand[] {
    return [...this.#entries];
  }
}
