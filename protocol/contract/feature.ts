import type { Keyboard } from '../hub/connected-keyboard';
import type { Services } from '../hub/context';
import type { Command } from '../hub/command';

export interface Feature {
  readonly commands: Readonly<Record<string, Command>>;
  /** Reads what must be there before the first key can be edited. Every report here is waited for. */
  open?(keyboard: Keyboard): Promise<void>;
  /** Reads the rest while the keyboard is in use, so it takes the lock, and briefly. */
  load?(keyboard: Keyboard): Promise<void>;
  /** Runs under the lock before a connection is closed on purpose. It must not fail. */
  close?(keyboard: Keyboard): Promise<void>;
  /** Finishes what needs no keyboard, before the hub stops. It must not fail. */
  stop?(hub: Services): Promise<void>;
}
