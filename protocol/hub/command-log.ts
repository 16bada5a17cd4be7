import type { KeyboardIdentity } from '../contract/state';
import type { Exchange } from '../link/link';
import { formatUsbIds } from '../usb-id';

export const MAX_LOGGED_COMMANDS = 1000;

export interface LoggedCommand extends Exchange {
  /** ISO 8601; of the first, where it was repeated. */
  readonly timestamp: string;
  /** Its USB ids, and a number after the first keyboard that has them. */
  readonly keyboard: string;
  /** How often in a row it was sent, with this same reply. */
  readonly count: number;
}

/** The newest exchanges with keyboards. Their drivers have blanked all private bytes. */
export class CommandLog {
  readonly #entries: LoggedCommand[] = [];
  /** The ids of the keyboards that have been logged, for each pair of USB ids. */
  readonly #ids = new Map<string, string[]>();

  add(identity: KeyboardIdentity, { command, request, reply }: Exchange): void {
    const keyboard = this.#aliasOf(identity);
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

  /** The log goes into public bug reports, and a keyboard's id holds its serial number. */
  #aliasOf(identity: KeyboardIdentity): string {
    const usbIds = formatUsbIds(identity);
    const ids = this.#ids.get(usbIds) ?? [];
    this.#ids.set(usbIds, ids);
    const number = ids.indexOf(identity.id) + 1 || ids.push(identity.id);
    return number === 1 ? usbIds : `${usbIds}-${number}`;
  }
}
