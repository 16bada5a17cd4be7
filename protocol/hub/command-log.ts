import { commandName, describeReport } from '../firmware/via/dialect';

export const MAX_LOGGED_COMMANDS = 1000;

export interface LoggedCommand {
  /** ISO 8601; of the first, where it was repeated. */
  readonly timestamp: string;
  readonly keyboard: string;
  readonly command: string;
  readonly request: string;
  /** Absent where the keyboard never answered. */
  readonly reply?: string;
  /** How often in a row it was sent, with this same reply. */
  readonly count: number;
}

/** The newest exchanges with keyboards. Private bytes are blanked on the way in, so none is kept. */
export class CommandLog {
  readonly #entries: LoggedCommand[] = [];

  add(keyboard: string, sent: Uint8Array, received: Uint8Array | undefined): void {
    const request = describeReport(sent);
    const reply = received && describeReport(received, sent);
    const last = this.#entries.at(-1);
    // Polling the switch matrix would otherwise push out all else within seconds.
    if (last?.keyboard === keyboard && last.request === request && last.reply === reply) {
      this.#entries[this.#entries.length - 1] = { ...last, count: last.count + 1 };
      return;
    }
    const timestamp = new Date().toISOString();
    const entry = { timestamp, keyboard, command: commandName(sent), request, reply, count: 1 };
    if (this.#entries.push(entry) > MAX_LOGGED_COMMANDS) this.#entries.shift();
  }

  /** Oldest first. */
  list(): LoggedCommand[] {
    return [...this.#entries];
  }
}
