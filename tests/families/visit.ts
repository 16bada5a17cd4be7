import assert from 'node:assert/strict';
import type { Client } from '../../protocol/client/client';
import type { KeyboardState, ReadyKeyboard } from '../../protocol/contract/state';
import type { CommandName, InputOf, OutputOf } from '../../protocol/features/all';
import { hasCode, KeywrightError, messageOf } from '../../protocol/problem';
import { formatUsbIds } from '../../protocol/usb-id';
import type { VirtualKeyboard } from '../../protocol/virtual/keyboard';
import type { Place } from './places';
import type { FeatureName, Row } from './table';

/** Only a hang takes this long, also on a busy machine. */
const HANG_MS = 240_000;

/** Resolves if the feature works, or to a reason that only the page would give. */
export type Check = (visit: Visit) => Promise<string | undefined> | Promise<void>;

/** One keyboard in one place, on which the features are used one after the other. */
export class Visit {
  readonly client: Client;
  readonly id: string;
  /** Counts the edits, so that each writes other values than the one before. */
  edits = 0;
  #wasUnlocked = false;

  constructor(
    private readonly place: Place,
    readonly row: Row,
    readonly keyboard: VirtualKeyboard,
    /** A kiosk has no unlock dialog. */
    private readonly mayUnlock = true,
  ) {
    this.client = place.client;
    this.id = formatUsbIds(keyboard.board);
  }

  get state(): ReadyKeyboard {
    return this.client.state.keyboards[this.id] as ReadyKeyboard;
  }

  works(feature: FeatureName): boolean {
    return this.row.reasons?.[feature] === undefined;
  }

  /** Waits until the keyboard is fully read, or shows why it cannot be. */
  async plug(): Promise<void> {
    const isSettled = (state?: KeyboardState): boolean =>
      state?.status === 'ready' ? state.isLoaded : state?.problem !== undefined;
    this.place.adapter.plug(this.keyboard, { bare: true });
    await this.client.until(({ keyboards }) => isSettled(keyboards[this.id]) || undefined);
  }

  async unplug(): Promise<void> {
    this.place.adapter.unplug(this.keyboard);
    await this.client.until(({ keyboards }) => !keyboards[this.id] || undefined);
  }

  /** A refused command must have stored nothing. A locked keyboard is unlocked, as in the page. */
  async call<Name extends CommandName>(
    command: Name,
    input: Omit<InputOf<Name>, 'keyboard'>,
  ): Promise<OutputOf<Name>> {
    const { keyboard } = this;
    const before = keyboard.eeprom();
    try {
      return await this.client.call(command, { ...input, keyboard: this.id } as InputOf<Name>);
    } catch (error) {
      assert.deepEqual(keyboard.eeprom(), before, `${command} wrote: ${messageOf(error)}`);
      const lock = keyboard.vial?.lock;
      if (!this.mayUnlock || !hasCode(error, 'keyboard-locked') || lock?.isUnlocked) throw error;
      lock!.isUnlocked = this.#wasUnlocked = true;
      return this.call(command, input);
    }
  }

  /** `works`, the code of a reason, or else what went wrong. */
  async outcomeOf(check: Check): Promise<string> {
    let timer: NodeJS.Timeout | undefined;
    const hang = new Promise<string>((resolve) => (timer = setTimeout(resolve, HANG_MS, 'hangs')));
    this.#wasUnlocked = false;
    try {
      const reason = await Promise.race([check(this), hang]);
      if (this.#wasUnlocked) await this.call('lock.lock', {});
      return reason ?? (this.#wasUnlocked ? 'keyboard-locked' : 'works');
    } catch (error) {
      const isPlain = error instanceof KeywrightError && !/undefined|\{\{/.test(error.message);
      return isPlain && error.code !== 'unexpected' ? error.code : `fails: ${messageOf(error)}`;
    } finally {
      clearTimeout(timer);
    }
  }
}
